/** The lesson's script: most of a round in defence of Dale. */
import { readLesson } from "../../shell/guide/index.js";

export default await readLesson(new URL("lesson", import.meta.url), {
  stored: "five-armies-lesson",
  options: {},
  seats: ["free", "shadow"],
  position: {
    phase: "generals",
    armies: { v8: "2 orcs, wargs", v9: "", v2: "2 lake-men" },
    hands: { free: ["blow-the-horns-1", "rescue"] },
    chance: {
      "fate-tile": ["two"],
      "free-dice": ["muster", "muster-army", "character", "event", "will"],
      "shadow-dice": ["army", "army", "muster", "event", "eye", "character"],
      "dwarves-and-men-token": ["dwarf-veterans", "dwarf-regulars"],
      "free-roll": [5, 2, 6, 5, 2, 3, 6, 1, 4],
      "shadow-roll": [2, 3, 5, 1],
    },
  },
  steps: [
    { id: "welcome", look: "place-ruins-of-dale" },
    { id: "points", look: "points" },
    { id: "fate", look: "fate" },
    { id: "general", keys: ["general:thranduil", "done"] },
    {
      id: "lead",
      keys: ["lead:ruins-of-dale"],
      reply: ["lead:v8", "lead:bl1", "lead:bl2", "lead:bl3", "lead:bl5", "bats:broken-lands"],
    },
    { id: "dice", look: "dice-free" },
    { id: "archery", keys: ["general:thranduil", "do:1", "aim:v8"], reply: ["done"] },
    { id: "muster", keys: ["die:muster", "recruit:ruins-of-dale", "recruit:camp"], reply: ["die:eye", "goblins"] },
    {
      id: "move",
      keys: ["die:muster-army", "army:v2", "to:ruins-of-dale", "done"],
      reply: ["die:army", "army:v8", "attack:ruins-of-dale", "maneuver:orcs"],
    },
    { id: "combat", look: "combat" },
    { id: "maneuver", keys: ["maneuver:lake-men"], reply: ["lose:orcs", "lose:orcs", "done"] },
    { id: "losses", keys: ["done"], reply: ["cease"] },
    { id: "cards", look: "hand" },
    { id: "bilbo", keys: ["die:character", "enter:bilbo", "at:ruins-of-dale"] },
    { id: "end" },
  ],
});
