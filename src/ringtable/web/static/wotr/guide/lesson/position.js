/** Where the guided game starts, and every card, die and tile that steps.js counts on. */

export const POSITION = {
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
    hunt: [[2, 5, 1], [3, 5, 2]].flat(),
    tile: ["2-reveal-a"],
    // The Fords, the assault and the relief. Each of the Free Peoples' lists ends with a re-roll.
    "free-roll": [[5, 2, 6], [5, 6, 2, 3], [4, 6, 2, 5]].flat(),
    "shadow-roll": [[6, 5, 2], [6, 5, 5, 3, 1], [1, 2, 4, 3]].flat(),
  },
};
