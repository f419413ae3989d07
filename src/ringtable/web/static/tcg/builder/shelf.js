/** The decks that the account and this browser keep, and a deck as a link. The formats are in docs/tcg/decks.md. */
import { belongings, keepInAccount, newId, troubleWith, useBelongings } from "../../shell/account/belongings.js";
import { call, persist } from "../../shell/api.js";
import { recall, remember, useStored } from "../../shell/index.js";
import { currentLogin } from "../../shell/tokens.js";

/** @import { Deck } from "../types.js" */
/**
 * @typedef {{id: string, name: string, format: string, deck: Deck, pool?: Record<string, number>, lines?: Line[],
 *   dealt_at?: string}} Saved `pool` is a sealed deck's cards, and `dealt_at` the table or tournament that dealt them.
 */
/** @typedef {{kind: string, card: string | null, text: string}} Fault */

/**
 * @typedef {object} Line One of an import, which waits for an answer.
 * @property {number} line
 * @property {string} kind
 * @property {string} name
 * @property {number} copies
 * @property {string[]} candidates
 * @property {string} text
 * @property {Record<string, string>} [texts] The same in the other languages.
 * @property {boolean} [starting]
 * @property {boolean} [ring_bearer]
 * @property {boolean} [notice] It leaves the deck legal.
 */

/**
 * @typedef {object} Verdict
 * @property {string | null} name
 * @property {string} checked_for
 * @property {boolean} legal
 * @property {Fault[]} faults
 * @property {Line[]} problems
 * @property {{line: number | null, kind: string, text: string}[]} notices
 * @property {string[]} legal_in
 * @property {string} list
 */

export const SHELF = "tcg.decks";
/** The id of the deck that the player takes to a table. */
export const PICKED = "tcg.picked";
const VERSION = 1;
const GAME = "tcg";

/** @param {{name: string}} starter Its hero comes first, since a narrow field cuts the rest. */
export const starterName = ({ name }) => name.split(": ").reverse().join(" · ");

/** @param {import("../types.js").Reference} reference */
export const readyDecks = ({ starters, samples }) => ({ ...starters, ...samples });

/** @returns {Saved[]} The latest first. */
export const browsersDecks = () => recall(SHELF)?.decks ?? [];

const accountsDecks = () => belongings("decks", GAME);

/** @returns {Saved[]} */
export const savedDecks = () => [...accountsDecks().map(({ id, content }) => ({ id, ...content })), ...browsersDecks()];

/** `savedDecks`, drawn again whenever they change. */
export function useSavedDecks() {
  useStored(SHELF);
  useBelongings();
  return savedDecks();
}

/** @param {string} id A deck in the browser stays there until it is carried over. */
export const belongsToBrowser = (id) => !currentLogin() || browsersDecks().some((saved) => saved.id === id);

/** @param {string} id */
export const troubleWithDeck = (id) => troubleWith(accountsDecks().find((one) => one.id === id));

/** @param {Saved[]} decks */
const store = (decks) => remember(SHELF, { version: VERSION, decks });

/** @param {Saved} saved */
export function keepDeck(saved) {
  const { id, ...content } = saved;
  if (belongsToBrowser(id)) store([saved, ...browsersDecks().filter((other) => other.id !== id)]);
  else keepInAccount("decks", GAME, id, content);
}

/** @param {Saved} saved Moves it from the browser to the account, and returns it under its new id. */
export function carryOver(saved) {
  const moved = { ...saved, id: newId() };
  keepDeck(moved);
  dropDeck(saved.id);
  if (recall(PICKED) === saved.id) remember(PICKED, moved.id);
  return moved;
}

/** @param {Saved} saved How many of its lines keep it from being legal. */
export const unreadIn = ({ lines = [] }) => lines.filter(({ notice }) => !notice).length;

/** @param {string} name With a number, if a deck has it already. */
export function freeName(name) {
  const taken = savedDecks().map((saved) => saved.name);
  let free = name;
  for (let n = 2; taken.includes(free); n += 1) free = `${name} ${n}`;
  return free;
}

/** @param {string} id */
export function dropDeck(id) {
  if (belongsToBrowser(id)) store(browsersDecks().filter((saved) => saved.id !== id));
  else keepInAccount("decks", GAME, id, null);
}

/** @type {(name: string, format: string, from?: Deck) => Saved} */
export function newDeck(name, format, from) {
  const { ring_bearer = null, ring = null, sites = [], draw_deck = {}, starting = [] } = from ?? {};
  return {
    id: newId(),
    name,
    format,
    deck: { ring_bearer, ring, sites, draw_deck, starting },
  };
}

/** @type {(deck: Deck, format?: string, name?: string) => Promise<Deck & Verdict>} */
export const checkDeck = (deck, format, name) =>
  persist(() => call("POST", "decks/check", { body: { ...deck, name }, query: { format } }));

/** @param {Saved} saved The deck is after the `#`, so opening the link tells no server of it by itself. */
export function linkTo({ name, format, deck }) {
  const cards = Object.entries(deck.draw_deck).map(([code, count]) => `${count}x${code}`);
  const frame = [deck.ring_bearer, deck.ring, ...deck.sites].filter(Boolean);
  const fields = { name, format, frame: frame.join("."), cards: cards.join("."), starting: deck.starting.join(".") };
  return `${location.origin}${location.pathname}#${new URLSearchParams(fields)}`;
}

/** @param {string} hash As a plain list, or null if it is no deck's. */
export function listIn(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("cards")) return null;
  /** @param {string} name */
  const items = (name) => (fields.get(name) ?? "").split(".").filter(Boolean);
  const facts = [`Name: ${(fields.get("name") ?? "").replace(/\s+/g, " ")}`, `Format: ${fields.get("format")}`];
  const cards = items("cards").map((item) => item.replace("x", "x "));
  return [...facts, ...items("frame"), ...cards, ...items("starting").map((code) => `0x ${code} (starting)`)].join(
    "\n",
  );
}
