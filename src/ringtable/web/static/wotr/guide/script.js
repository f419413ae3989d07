/** The guided game. What the coach says of the dice must agree with `chance`. */
import { readLesson } from "../../shell/guide/index.js";

const LOSE_ONE = "lose:isengard-regular";

export default await readLesson(new URL("lesson", import.meta.url), {
  stored: "wotr-lesson",
  options: {},
  seats: ["free", "shadow"],
  position: {
    armies: { orthanc: "isengard 6r 1e" },
    steps_to_war: { rohan: 2 },
    chance: {
      "free-character": ["elven-cloaks", "elven-rope"],
      "free-strategy": ["riders-of-theoden", "celeborns-galadhrim", "eomer-son-of-eomund"],
      "free-dice": [
        ["character", "character", "event", "will-of-the-west"],
        ["muster", "muster", "muster-army", "character"],
      ].flat(),
      "shadow-dice": [
        ["eye", "eye", "muster", "muster", "muster", "army"],
        ["eye", "muster", "army", "army", "event"],
      ].flat(),
      hunt: [
        [2, 5, 1],
        [3, 5, 2],
      ].flat(),
      tile: ["2-reveal-a"],
      // The Fords, the assault and the relief. Each of the Free Peoples' lists ends with a re-roll.
      "free-roll": [
        [5, 2, 6],
        [5, 6, 2, 3],
        [4, 6, 2, 5],
      ].flat(),
      "shadow-roll": [
        [6, 5, 2],
        [6, 5, 5, 3, 1],
        [1, 2, 4, 3],
      ].flat(),
    },
  },
  steps: [
    { id: "welcome", look: "fellowship" },
    { id: "turn", keys: ["done"], reply: ["hunt:1"] },
    { id: "dice", look: "dice" },
    { id: "hunt-box", look: "hunt-box" },
    { id: "first-step", keys: ["die:character", "fellowship:move"], reply: ["die:muster", "advance:isengard"] },
    { id: "second-step", keys: ["die:character", "fellowship:move"] },
    { id: "damage", keys: ["ring"] },
    { id: "revealed", keys: ["to:hollin"], reply: ["die:muster", "muster:orthanc", "recruit:isengard-elite"] },
    { id: "hide", keys: ["die:will-of-the-west", "fellowship:hide"], reply: ["die:muster", "advance:sauron"] },
    { id: "card", keys: ["die:event", "card:riders-of-theoden"] },
    { id: "elite", keys: ["recruit:rohan-elite"] },
    { id: "guide", keys: ["draw:strategy"], reply: ["die:army", "army:orthanc", "attack:fords-of-isen", "none"] },
    { id: "combat-card", keys: ["card:celeborns-galadhrim"], reply: [LOSE_ONE, LOSE_ONE, "continue"] },
    { id: "retreat", keys: ["retreat:helms-deep"], reply: ["to:fords-of-isen"] },
    { id: "turn-two", keys: ["done"], reply: ["hunt:2"] },
    { id: "politics", keys: ["die:muster", "advance:rohan"], reply: ["die:muster", "advance:southrons"] },
    {
      id: "muster",
      keys: ["die:muster", "muster:helms-deep", "recruit:rohan-elite"],
      reply: ["die:army", "army:fords-of-isen", "attack:helms-deep"],
    },
    { id: "withdraw", keys: ["withdraw"], reply: ["to:helms-deep"] },
    { id: "march", keys: ["die:muster-army", "army:edoras", "to:westemnet"] },
    { id: "enough", keys: ["done"], reply: ["die:army", "army:helms-deep", "attack:helms-deep", "none"] },
    { id: "assault", keys: ["none"], reply: [LOSE_ONE, LOSE_ONE] },
    { id: "losses", keys: ["reduce:rohan-elite"], reply: ["cease"] },
    { id: "relief", keys: ["die:character", "army:westemnet", "attack:helms-deep"] },
    { id: "valour", keys: ["card:eomer-son-of-eomund"], reply: ["none", LOSE_ONE, LOSE_ONE] },
    { id: "press-on", keys: ["continue"], reply: ["retreat:fords-of-isen"] },
    { id: "advance", keys: ["to:helms-deep"] },
    { id: "end" },
  ],
});
