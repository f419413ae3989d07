/** The guided game: the opening of the starter game, Aragorn's deck against Gandalf's. */
import { readLesson } from "../../shell/guide/index.js";
import { t } from "../../shell/index.js";

/** Cards in play are numbered in the order that they arrive. */
const [ARAGORN, BOROMIR, MARKSMAN, SNEAK] = [5, 9, 11, 12];

export default await readLesson(new URL("lesson", import.meta.url), {
  stored: "tcg-lesson",
  options: { format: "starter", decks: ["fotr-aragorn", "fotr-gandalf"] },
  seats: ["p1", "p2"],
  names: { p1: t("Pupil"), p2: t("Tutor") },
  sameSides: true,
  position: {
    path: ["1C326", "1C331"],
    seats: {
      p1: { table: ["1P365"], hand: ["1U97", "1C299", "1C117", "1C106", "1C150", "1C151", "1C121", "1C158"] },
      p2: { table: ["1P364"], hand: ["1C176", "1U181", "1C168", "1U12", "1C26", "1C37", "1C304", "1C187"] },
    },
  },
  steps: [
    { id: "welcome", look: "path" },
    { id: "fellowship", look: "fellowship" },
    { id: "play", keys: ["play:1U97", "play:1C299"] },
    { id: "move", keys: ["pass"], reply: ["play:1C176", "play:1U181", "pass"] },
    { id: "maneuver", keys: ["pass"], reply: ["pass"] },
    { id: "archery", keys: ["pass"], reply: ["pass"] },
    { id: "arrow", keys: [`card:${ARAGORN}`] },
    { id: "respond", keys: ["pass", "pass"], reply: ["pass"] },
    { id: "assign", keys: [`assign:${MARKSMAN}.${ARAGORN}`, `assign:${SNEAK}.${BOROMIR}`] },
    { id: "skirmish", keys: [`card:${ARAGORN}`, "pass"], reply: ["play:1C168"] },
    { id: "drums", keys: ["pass"], reply: [`card:${MARKSMAN}`] },
    { id: "event", keys: ["play:1C117", "pass"], reply: ["pass"] },
    { id: "win", keys: ["pass"] },
    { id: "second", keys: ["pass", "pass"], reply: ["pass"] },
    { id: "regroup", keys: ["pass", "pass"], reply: ["pass", "done"] },
    { id: "stay", keys: ["stay", "done"], reply: ["play:1U12", "pass"] },
    { id: "shadow", keys: ["play:1C150"] },
    { id: "end" },
  ],
});
