/** Content packs: having one checked, and the one that this browser keeps for each game. */
import { ApiError, call, readReference } from "./api.js";
import { language } from "./i18n.js";
import { recall, remember, useStored } from "./storage.js";
import { tokensFor } from "./tokens.js";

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
export const keptPack = (game) => recall(`pack.${game}`);

/** @type {typeof keptPack} */
export const useKeptPack = (game) => useStored(`pack.${game}`);

/** @param {string} game The option with which a new game takes this browser's corrections, if it is to. */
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
 * @param {string} game
 * @param {Pack | null} kept
 */
export function keepPack(game, kept, wanted = true) {
  const { name, summary, pack, language } = kept ?? {};
  remember(`pack.${game}`, kept && { game, name, summary, pack, language, wanted });
}
