/** What a file with an owner's picture of a card may be called. */
import { loadExpansions } from "../shell/index.js";

/** @type {(typeof pictured)[]} */
const ADDED = await loadExpansions("wotr", "pictures");

/**
 * @param {import("./table/types.js").Reference} reference
 * @returns {import("../shell/pictures/reading.js").Pictured[]}
 */
export default function pictured(reference) {
  const { cards, characters } = reference;
  return [
    ...Object.values(cards).map(({ id, name, side, deck, number, copy_of: original }) => ({
      id,
      name,
      codes: original ? [] : [`${side}-${deck}-${number}`],
      borrows: original ? [original, `${side}-${deck}-${cards[original].number}`] : [],
    })),
    ...Object.entries(characters).map(([id, { name }]) => ({ id, name })),
    ...ADDED.flatMap((more) => more(reference)),
  ];
}
