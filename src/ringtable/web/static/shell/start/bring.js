/** What players bring to a table, such as decks. The game's `bring.js` draws the fields. */
import { messageOf, readReference } from "../api.js";
import { loadPage, useLoaded } from "../pages.js";
import { html } from "../preact.js";

const FIELD = "brings.";

/**
 * @typedef {object} BringProps
 * @property {import("../types.js").Game} game
 * @property {Record<string, any>} options As far as they are public.
 * @property {Record<string, string>} seats The label for each seat's field, the player's own first.
 * @property {Record<string, string>} [players]
 * @property {string} [table] Its id, when sitting down at one. `/tables/ID?sit` leads back to the form.
 * @property {string} [tournament] Its id, when joining one.
 * @property {boolean} [sealable] The game may offer a field `sealed`, with JSON, in place of the others.
 * @property {any} [sealed] The terms of a sealed game, to which nothing is brought.
 */

/** @param {BringProps} props The game's fields are named `brings.SEAT`, and hold JSON. */
export function Bring(props) {
  const { game } = props;
  const { value, failure } = useLoaded(
    async () => (game.brought ? Promise.all([loadPage(game, "bring"), readReference(game.id)]) : null),
    [game.id],
  );
  if (failure) return html`<p class="fault" role="alert">${messageOf(failure)}</p>`;
  return value?.[0] ? html`<${value[0]} ...${props} reference=${value[1]} />` : null;
}

/**
 * @param {FormData} data
 * @returns {Record<string, unknown>} By seat.
 */
export function broughtIn(data) {
  const fields = [...data].filter(([name]) => name.startsWith(FIELD));
  return Object.fromEntries(fields.map(([name, value]) => [name.slice(FIELD.length), JSON.parse(String(value))]));
}

/** @type {(data: FormData) => object | undefined} */
export const sealedIn = (data) => (data.has("sealed") ? JSON.parse(String(data.get("sealed"))) : undefined);

/** @type {(game: string, place: string) => string} With the pool of `tables/ID` or `tournaments/ID`. */
export const builderFor = (game, place) => `/games/${game}/decks?sealed=${place}`;
