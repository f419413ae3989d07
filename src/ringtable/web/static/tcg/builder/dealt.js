/** The pool that a sealed table or tournament has dealt the player, and handing in its deck. */
import { call } from "../../shell/api.js";
import { t } from "../../shell/index.js";
import { leaveFor } from "../../shell/pieces/form.js";
import { tokensFor } from "../../shell/tokens.js";
import { freeName, keepDeck, newDeck, savedDecks, starterName } from "./shelf.js";

/** @import { Deck, Reference } from "../types.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof dealtInAddress>>>} Dealt */

/** @param {Reference} reference */
export async function dealtInAddress(reference) {
  const { sealed: place = "", seat } = Object.fromEntries(new URLSearchParams(location.search));
  const [, id] = /^(?:tables|tournaments)\/(\w+)$/.exec(place) ?? [];
  if (!id) return null;
  const request = { query: { seat }, tokens: tokensFor(id) };
  const { starter, deck, pool, rares, boosters, options, handed_in } = await call("GET", `${place}/pool`, request);
  const dealt_at = [place, seat].filter(Boolean).join("/");
  // Someone else may have built from their pool of the same tournament in this browser.
  const known = savedDecks().find(
    (one) => one.dealt_at === dealt_at && JSON.stringify(one.pool) === JSON.stringify(pool),
  );
  const name = freeName(t("Sealed: {name}", { name: starterName(reference.starters[starter]) }));
  const saved = known ?? { ...newDeck(name, options.format, handed_in?.draw_deck ? handed_in : deck), pool, dealt_at };
  keepDeck(saved);
  return {
    saved,
    isNew: !known,
    /** @type {string[][]} */
    packs: [rares, ...boosters],
    format: String(options.format),
    path: `/${place}`,
    /** @param {Deck} built */
    handIn: (built) =>
      call("PUT", `${place}/deck`, { ...request, body: { deck: built } }).then(() => leaveFor(`/${place}`)),
  };
}
