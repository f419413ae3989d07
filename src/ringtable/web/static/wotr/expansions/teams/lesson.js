/** The lesson on team play, from the seat of Gondor. */
import { readLesson } from "../../../shell/guide/index.js";

export default await readLesson(new URL("lesson", import.meta.url), {
  name: "teams",
  stored: "wotr-lesson-teams",
  options: { players: 4 },
  seats: ["gondor", "rohan", "witch-king", "saruman"],
  position: {
    turn: 2,
    armies: { "druadan-forest": "rohan 2r" },
    hands: {
      gondor: ["athelas", "riders-of-theoden"],
      rohan: ["elven-rope", "guards-of-the-citadel"],
      "witch-king": ["olog-hai"],
      saruman: ["wormtongue"],
    },
    chance: {
      "free-character": ["elven-cloaks", "axe-and-bow"],
      "free-dice": ["muster-army", "muster", "character", "event"],
      "shadow-dice": ["muster", "muster", "army", "army", "event", "eye"],
    },
  },
  steps: [
    { id: "welcome", look: "seats", reply: ["draw:character"] },
    { id: "draw", keys: ["draw:character"], reply: ["draw:strategy", "draw:strategy", "exchange"] },
    { id: "exchange", keys: ["exchange"], reply: ["give:guards-of-the-citadel"] },
    { id: "give", keys: ["give:riders-of-theoden"], reply: ["decline", "done", "hunt:1"] },
    { id: "order", look: "seats" },
    { id: "march", keys: ["die:muster-army", "army:minas-tirith", "to:druadan-forest", "done"] },
    {
      id: "unite",
      keys: ["unite"],
      reply: ["unite", "die:muster", "advance:sauron", "die:muster", "advance:rohan", "die:muster", "advance:isengard"],
    },
    { id: "end" },
  ],
});
