/** The lesson on Lords of Middle-earth. What the coach says of the dice must agree with `chance`. */
import { readLesson } from "../../../shell/guide/index.js";

export default await readLesson(new URL("lesson", import.meta.url), {
  name: "lords",
  stored: "wotr-lesson-lords",
  options: { lords: true },
  seats: ["free", "shadow"],
  position: {
    turn: 3,
    at_war: ["sauron"],
    fellowship: { region: "hollin" },
    dice: { free: ["muster", "character"], shadow: ["muster", "army"] },
    hunt_box: { shadow: 2 },
    hands: { free: ["athelas"] },
    lords: { versions: [] },
    chance: {
      hunt: [6, 2],
      tile: ["smeagol-a"],
      "free-dice": ["character", "muster", "event", "muster-army"],
      "nenya-die": ["character-remove"],
      "vilya-die": ["card-draw"],
      "balrog-die": ["use-balrog"],
    },
  },
  steps: [
    { id: "welcome", look: "waiting" },
    { id: "elrond", keys: ["die:muster", "enter:elrond"] },
    { id: "vilya", keys: ["vilya:muster"], reply: ["die:muster", "enter:balrog", "recruit:sauron-elite"] },
    { id: "galadriel", keys: ["die:muster", "enter:galadriel"], reply: ["die:army", "skip"] },
    { id: "move", keys: ["die:character", "fellowship:move"] },
    { id: "smeagol", keys: ["done"], reply: ["hunt:1"] },
    { id: "keep", keys: ["special:nenya"] },
    { id: "kept", look: "dice" },
    { id: "end" },
  ],
});
