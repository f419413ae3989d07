/** What a file with an owner's picture of a card may be called. */

/**
 * @param {import("./table/types.js").Reference} reference
 * @returns {import("../shell/pictures/reading.js").Pictured[]}
 */
export default function pictured({ cards, characters }) {
  return [
    ...Object.values(cards).map(({ id, name, side, deck, number, copy_of: original }) => ({
      id,
      name,
      codes: original ? [] : [`${side}-${deck}-${number}`],
      borrows: original ? [original, `${side}-${deck}-${cards[original].number}`] : [],
    })),
    ...Object.entries(characters).map(([id, { name }]) => ({ id, name })),
  ];
}
