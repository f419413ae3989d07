/** What a file with an owner's picture of a card may be called. */

/** @param {string} id `1C290` is also `1_290`, `01290`, `LOTR01290` and `LOTR-EN01290`. */
function codesOf(id) {
  const [set, number] = id.split(/\D+/);
  const padded = set.padStart(2, "0") + number.padStart(3, "0");
  return [`${set}_${number}`, padded, `LOTR${padded}`, `LOTR-EN${padded}`];
}

/**
 * @param {import("./types.js").Reference} reference
 * @returns {import("../shell/pictures/reading.js").Pictured[]}
 */
export default function pictured(reference) {
  const cards = Object.values(reference.cards);
  const reprints = cards.filter((card) => card.same_as);
  return cards.map(({ id, name }) => ({
    id,
    name,
    codes: codesOf(id),
    // A deck holds a reprint as its first printing.
    borrows: reprints.flatMap((card) => (card.same_as === id ? [card.id, ...codesOf(card.id)] : [])),
  }));
}
