/** Where on the table each option of a decision is offered. */

/** @import { Decision, Option } from "../../shell/types.js" */
/** @import { View } from "../types.js" */

/**
 * @typedef {object} Offers
 * @property {Map<string, Option[]>} places By `card:ID` or `hand:CODE`.
 * @property {{key: string, ends: number[]}[]} pairs Assignments: a minion and a character.
 * @property {(Option & {code: string})[]} spread Cards that are not in sight, such as those of a draw deck.
 * @property {Option[]} buttons
 */

/** @type {(decision: Decision | null, view: View) => Offers} */
export function offersOf(decision, view) {
  /** @type {Offers} */
  const offers = { places: new Map(), pairs: [], spread: [], buttons: [] };
  if (!decision) return offers;
  const hand = view.players[decision.seat].hand ?? [];
  const inPlay = new Set(view.cards.map(({ id }) => String(id)));
  // A choice from another player's hand may name a card that is in this one too.
  const fromOwnHand = !view.shown.some(({ seat, zone }) => zone === "hand" && seat !== decision.seat);
  /** @type {(place: string, option: Option) => unknown} */
  const put = (place, option) => offers.places.set(place, [...(offers.places.get(place) ?? []), option]);
  for (const option of decision.options) {
    const [verb, name = ""] = option.key.split(":");
    const parts = name.split(".");
    const code = parts.find((part) => /^\d[A-Z]\d+$/.test(part));
    if (verb === "assign") offers.pairs.push({ key: option.key, ends: parts.map(Number) });
    else if (["card", "use", "transfer"].includes(verb) && inPlay.has(parts[0])) put(`card:${parts[0]}`, option);
    else if (hand.includes(name) && (verb === "hand" ? fromOwnHand : ["play", "heal"].includes(verb)))
      put(`hand:${name}`, option);
    else if (code) offers.spread.push({ ...option, code });
    else offers.buttons.push(option);
  }
  return offers;
}
