/** The decks that this browser keeps, and a deck as a link. The formats are in docs/tcg/decks.md. */
import { call, persist } from "../../shell/api.js";
import { recall, remember } from "../../shell/index.js";

/** @import { Deck } from "../types.js" */
/**
 * @typedef {{id: string, name: string, format: string, deck: Deck, pool?: Record<string, number>, lines?: Line[]}}
 *   Saved `pool` is a sealed deck's cards.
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

/** @param {{name: string}} starter Its hero comes first, since a narrow field cuts the rest. */
export const starterName = ({ name }) => name.split(": ").reverse().join(" · ");

/** @param {import("../types.js").Reference} reference */
export const readyDecks = ({ starters, samples }) => ({ ...starters, ...samples });

/** @returns {Saved[]} The latest first. */
export const savedDecks = () => recall(SHELF)?.decks ?? [];

/** @param {Saved[]} decks */
const store = (decks) => remember(SHELF, { version: VERSION, decks });

/** @param {Saved} saved */
export const keepDeck = (saved) => store([saved, ...savedDecks().filter(({ id }) => id !== saved.id)]);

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
export const dropDeck = (id) => store(savedDecks().filter((saved) => saved.id !== id));

/** @type {(name: string, format: string, from?: Deck) => Saved} */
export function newDeck(name, format, from) {
  const { ring_bearer = null, ring = null, sites = [], draw_deck = {}, starting = [] } = from ?? {};
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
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
