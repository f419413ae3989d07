/** Changing a deck. Each function returns a new one. */

/** @import { Card, Deck, Reference } from "../types.js" */

const MOST_COPIES = 99;

/** @type {(deck: Deck, code: string) => number} */
export const copiesOf = (deck, code) =>
  (deck.draw_deck[code] ?? 0) + [deck.ring_bearer, deck.ring, ...deck.sites].filter((one) => one === code).length;

/**
 * @type {(deck: Deck, card: Card, cards: Reference["cards"]) => Deck} A site or a Ring replaces the one in its place.
 */
export function withCard(deck, card, cards) {
  if (card.kind === "ring") return { ...deck, ring: card.id };
  if (card.title === "Frodo" && !deck.ring_bearer) return { ...deck, ring_bearer: card.id };
  if (card.kind !== "site") return withCopies(deck, card.id, (deck.draw_deck[card.id] ?? 0) + 1);
  const sites = [...deck.sites.filter((code) => cards[code].site_number !== card.site_number), card.id];
  return { ...deck, sites: sites.sort((a, b) => cards[a].site_number - cards[b].site_number) };
}

/**
 * With the card that an unread line meant, as many times as it says and with its marks.
 * @type {(deck: Deck, line: import("./shelf.js").Line, card: Card, cards: Reference["cards"]) => Deck}
 */
export function withLine(deck, line, card, cards) {
  const bears = card.title === "Frodo" && (line.ring_bearer || !deck.ring_bearer);
  const displaced = bears && line.copies > 0 && deck.ring_bearer;
  let mended = displaced ? { ...withCard(deck, cards[displaced], cards), ring_bearer: null } : deck;
  for (let copy = 0; copy < line.copies; copy += 1) mended = withCard(mended, card, cards);
  const starts = line.starting && !bears && card.kind === "companion" && !mended.starting.includes(card.id);
  return starts ? togglingStart(mended, card.id) : mended;
}

/** @type {(deck: Deck, code: string, count: number) => Deck} */
export function withCopies(deck, code, count) {
  const { [code]: _, ...others } = deck.draw_deck;
  if (count > 0) return { ...deck, draw_deck: { ...others, [code]: Math.min(count, MOST_COPIES) } };
  return { ...deck, draw_deck: others, starting: deck.starting.filter((one) => one !== code) };
}

/** @type {(deck: Deck, code: string) => Deck} Of the Ring-bearer, the Ring or a site. */
export const withoutFrame = (deck, code) => ({
  ...deck,
  ring_bearer: deck.ring_bearer === code ? null : deck.ring_bearer,
  ring: deck.ring === code ? null : deck.ring,
  sites: deck.sites.filter((one) => one !== code),
});

/** @type {(deck: Deck, code: string) => Deck} */
export const togglingStart = (deck, code) => ({
  ...deck,
  starting: deck.starting.includes(code)
    ? deck.starting.filter((one) => one !== code)
    : [...deck.starting, code].slice(-8),
});

/** @param {Deck} deck A code for each copy. */
export const drawDeck = (deck) => Object.entries(deck.draw_deck).flatMap(([code, count]) => Array(count).fill(code));
