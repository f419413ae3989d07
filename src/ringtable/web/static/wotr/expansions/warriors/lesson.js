/** The lesson on factions. What the coach says of the dice must agree with `chance`. */
import { readLesson } from "../../../shell/guide/index.js";

export default await readLesson(new URL("lesson", import.meta.url), {
  name: "factions",
  stored: "wotr-lesson-factions",
  options: { warriors: true },
  seats: ["free", "shadow"],
  position: {
    turn: 4,
    armies: { orthanc: "isengard 3r, saruman", fangorn: "meriadoc" },
    at_war: ["isengard"],
    fellowship: { region: "dimrill-dale" },
    dice: { free: ["muster", "faction-recruit", "character", "event"], shadow: ["muster", "army", "event", "muster"] },
    hunt_box: { shadow: 3 },
    hands: { free: ["athelas", "march-of-the-ents", "wraiths-of-fear"] },
    warriors: { figures: { eagles: { "eagles-eyrie": 2 } }, extra: { ents: 2 } },
    // The Ents' call, the Riders' roll and re-roll, and the attack on Orthanc.
    chance: { "free-roll": [[4, 2, 5], [1, 3], [2], [5, 1, 3]].flat(), "shadow-roll": [2, 3] },
  },
  steps: [
    { id: "welcome", look: "factions" },
    { id: "summon", keys: ["die:muster", "summon:ents"], reply: ["die:muster", "summon:dunlendings"] },
    {
      id: "die",
      keys: ["die:faction-recruit", "reinforce:ents"],
      reply: ["die:army", "army:orthanc", "attack:fords-of-isen"],
    },
    { id: "call", keys: ["card:with-doom-we-come"], reply: ["cease"] },
    { id: "march", keys: ["die:character", "card:march-of-the-ents"] },
    { id: "chain", keys: ["to:fords-of-isen"] },
    { id: "orthanc", keys: ["attack:orthanc", "done"] },
    { id: "end" },
  ],
});
