/** A decision's options, sorted by the thing on the table that answers each. */

/** @import { Decision, Option } from "../../shell/types.js" */

/**
 * @typedef {object} Move One gesture.
 * @property {string[]} keys
 * @property {string} verb
 * @property {string} label
 * @property {string | null} warning
 * @property {string} [to] Where a card is put for it: a place, a wielder, `cycle` or `table`.
 *
 * @typedef {object} Offers
 * @property {Map<string, Move[]>} cards By card, or by location to activate.
 * @property {Move[]} places Those that only name a place.
 * @property {Move[]} loose
 */

const PLACE_VERBS = ["to", "on", "fight"];

/**
 * @param {Decision | null} decision
 * @returns {Offers}
 */
export function offersOf(decision) {
  /** @type {Offers} */
  const offers = { cards: new Map(), places: [], loose: [] };
  for (const option of decision?.options ?? []) {
    const [verb, name] = option.key.split(":");
    const move = { keys: [option.key], verb, label: option.label, warning: option.warning };
    if (verb === "forsake-top") offers.places.push({ ...move, to: "deck" });
    else if (!name || verb === "do") offers.loose.push(move);
    else if (PLACE_VERBS.includes(verb)) offers.places.push({ ...move, to: name });
    else offers.cards.set(name, [...(offers.cards.get(name) ?? []), ...gestures(decision, option, move)]);
  }
  return offers;
}

/** @type {(decision: Decision | null, option: Option, move: Move) => Move[]} */
function gestures(decision, { key }, move) {
  const places = Object.entries(decision?.places[key] ?? {});
  if (places.length) return places.map(([to, keys]) => ({ ...move, keys, to }));
  if (move.verb === "cycle") return [{ ...move, to: "cycle" }];
  return [move.verb === "play" ? { ...move, to: "table" } : move];
}

/**
 * Why a card cannot do all that such a card might.
 * @param {Decision | null} decision
 * @param {string} card
 * @returns {string[]}
 */
export const reasonsFor = (decision, card) =>
  ["play", "move", "use"].flatMap((verb) => decision?.why_not[`${verb}:${card}`] ?? []);
