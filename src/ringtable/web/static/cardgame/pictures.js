/** What a file with an owner's picture of a card may be called. */

/**
 * @param {import("./table/types.js").Reference} reference
 * @returns {import("../shell/pictures/reading.js").Pictured[]}
 */
export default function pictured({ cards, locations }) {
  return [
    ...Object.values(cards).map(({ id, name, printed }) => ({ id, name, borrows: [printed] })),
    ...Object.entries(locations).map(([id, { name }]) => ({ id, name })),
  ];
}
