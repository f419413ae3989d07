/** Content packs: having one checked, and those that are kept. A browser keeps one for each game: its corrections. */
import { belongings, keepInAccount, newId, useBelongings } from "./account/belongings.js";
import { ApiError, call, readReference } from "./api.js";
import { language } from "./i18n.js";
import { recall, remember, useStored } from "./storage.js";
import { currentLogin, tokensFor } from "./tokens.js";

/** @typedef {{game: string, name: string, summary: string[], pack: object, language?: string}} Pack */
/** @typedef {{path: string[], cause: string}} Fault */

/**
 * @param {Blob | object} pack A file, or the data of one.
 * @param {boolean} [sheet] Whether to ask for what the game's form shows, and for `faultsOf`.
 * @returns {Promise<Pack & {sheet?: any}>}
 */
export async function checkPack(pack, sheet = false) {
  const answer = await call("POST", "packs", { body: asFile(pack), query: { sheet: sheet ? "true" : undefined } });
  return { ...answer, language };
}

/** @param {Blob | object} pack */
const asFile = (pack) => (pack instanceof Blob ? pack : new Blob([JSON.stringify(pack)]));

/**
 * Why `checkPack` refused, field by field. Empty for any other failure.
 * @param {unknown} error
 * @returns {Fault[]}
 */
export const faultsOf = (error) => (error instanceof ApiError && error.answer?.faults) || [];

/**
 * @param {string} game
 * @returns {(Pack & {wanted: boolean}) | null} A new game starts with it while it is `wanted`.
 */
export const keptPack = (game) => correctionsIn(game)?.content ?? browsersPack(game);

/** @param {string} game The account's. */
export const correctionsIn = (game) => belongings("packs", game).find(({ content }) => content.corrections);

/** @type {typeof keptPack} */
export const browsersPack = (game) => recall(`pack.${game}`);

/** @type {typeof keptPack} */
export function useKeptPack(game) {
  useStored(`pack.${game}`);
  useBelongings();
  return keptPack(game);
}

/** @param {string} game The option with which a new game takes the corrections, if it is to. */
export function packOption(game) {
  const kept = keptPack(game);
  return kept?.wanted ? { pack: kept.pack } : {};
}

/** @param {{id: string, game: string}} table The page of its rules and cards. */
export const rulesOf = ({ id, game }) => `/games/${game}/reference?table=${id}`;

/**
 * For the page of rules and cards: under the pack of the table that the address names, or else, for the
 * default options, under the one that a new game would take.
 * @param {string} game
 * @param {Record<string, unknown>} [options]
 */
export async function readCorrectedReference(game, options) {
  const table = new URLSearchParams(location.search).get("table");
  if (table) {
    const query = { table, options: JSON.stringify(options) };
    return call("GET", `games/${game}/reference`, { query, tokens: tokensFor(table) });
  }
  const { pack } = packOption(game);
  if (!pack || options) return readReference(game, options);
  return (await call("POST", "packs", { body: asFile(pack), query: { reference: "true" } })).reference;
}

/**
 * Keeps the corrections. Those that are in the browser stay there until they are carried over.
 * @param {string} game
 * @param {Pack | null} kept
 */
export function keepPack(game, kept, wanted = true) {
  const id = correctionsIn(game)?.id ?? (currentLogin() && !browsersPack(game) && newId());
  if (id) keepInAccount("packs", game, id, kept && { ...contentOf(kept), wanted, corrections: true });
  else remember(`pack.${game}`, kept && { game, ...contentOf(kept), wanted });
}

/** @param {Pack} pack */
const contentOf = ({ name, summary, pack, language }) => ({ name, summary, pack, language });

/** @param {Pack} opened A guest's is not kept. */
export function keepPackFile(opened) {
  const { game, pack } = opened;
  const known = belongings("packs", game).some(({ content }) => JSON.stringify(content.pack) === JSON.stringify(pack));
  if (currentLogin() && !known) keepInAccount("packs", game, newId(), contentOf(opened));
}

/** @param {string} game If the account has corrections already, the browser's become one of its other packs. */
export function carryPackOver(game) {
  const kept = browsersPack(game);
  if (!kept) return;
  const role = correctionsIn(game) ? {} : { wanted: kept.wanted, corrections: true };
  keepInAccount("packs", game, newId(), { ...contentOf(kept), ...role });
  remember(`pack.${game}`, null);
}
