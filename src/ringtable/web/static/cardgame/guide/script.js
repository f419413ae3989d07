/** The guided game: two rounds of the Fellowship scenario. What the coach says must agree with the draws. */
import { readLesson } from "../../shell/guide/index.js";

/** Each deck in the order drawn: the first hand, the first round, the second. */
const CHANCE = {
  path: ["path-bucklebury-ferry", "path-the-inn-of-the-prancing-pony", "path-imladris"],
  gandalf: [
    ["frodo-baggins", "sam-gamgee", "high-elves", "elrond", "mithril-coat", "lembas", "mirror-of-galadriel"],
    ["dwarven-axe"],
    ["strider", "merry-brandybuck", "blade-of-westernesse", "fatty-bolger", "sting"],
  ].flat(),
  balrog: [
    [
      "the-hunter",
      "barrow-wights",
      "goblins-of-the-misty-mountains",
      "hill-troll",
      "mordor-orcs",
      "ugluk",
      "grishnakh",
    ],
    ["mordor-orcs-2", "the-reaver", "sarumans-staff", "palantir-of-orthanc", "nazguls-mantle", "flocks-of-crebain"],
    ["mordor-orcs-3", "cave-troll", "the-warrior", "morgul-blade", "black-breath", "saruman"],
  ].flat(),
};

export default await readLesson(new URL("lesson", import.meta.url), {
  stored: "cardgame-lesson",
  options: { scenario: "fellowship" },
  seats: ["free", "shadow"],
  position: { chance: CHANCE },
  steps: [
    { id: "welcome", look: "score", reply: ["cycle:ugluk", "cycle:grishnakh"] },
    {
      id: "opening",
      keys: ["cycle:mirror-of-galadriel", "cycle:lembas"],
      reply: ["play:the-reaver", "play:the-hunter", "to:path", "cycle:mordor-orcs"],
    },
    { id: "path", look: "path" },
    { id: "battleground", look: "battleground" },
    {
      id: "reserve",
      keys: ["play:high-elves", "cycle:dwarven-axe"],
      reply: ["play:barrow-wights", "to:path", "cycle:flocks-of-crebain"],
    },
    { id: "defend", keys: ["play:frodo-baggins", "to:path", "cycle:sam-gamgee"], reply: ["pass"] },
    { id: "pass", keys: ["pass"], reply: ["in-order"] },
    { id: "combat", look: "score" },
    { id: "second-round", keys: ["cycle:mithril-coat"] },
    {
      id: "merry",
      keys: ["play:merry-brandybuck", "to:path", "cycle:fatty-bolger"],
      reply: ["play:hill-troll", "to:rivendell", "cycle:saruman"],
    },
    {
      id: "item",
      keys: ["play:blade-of-westernesse", "cycle:elrond"],
      reply: ["play:goblins-of-the-misty-mountains", "to:rivendell", "cycle:black-breath"],
    },
    { id: "wait", keys: ["pass"], reply: ["play:cave-troll", "to:rivendell", "cycle:morgul-blade"] },
    { id: "move", keys: ["move:high-elves"], reply: ["use:the-reaver"] },
    { id: "forsake", keys: ["forsake-top"] },
    { id: "fight", keys: ["pass"], reply: ["pass"] },
    { id: "order", keys: ["in-order"] },
    { id: "end", look: "score" },
  ],
});
