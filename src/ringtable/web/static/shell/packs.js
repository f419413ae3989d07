/** Content packs: having one checked, and the one that this browser keeps for each game. */
import { ApiError, call } from "./api.js";
import { recall, remember } from "./storage.js";

/** @typedef {{game: string, name: string, summary: string[], pack: object}} Pack */
/** @typedef {{path: string[], cause: string}} Fault */

/**
 * @param {Blob | object} pack A file, or the data of one.
 * @param {boolean} [sheet] Whether to ask for what the game's form shows, and for `faultsOf`.
 * @returns {Promise<Pack & {sheet?: any}>}
 */
export function checkPack(pack, sheet = false) {
  const body = pack instanceof Blob ? pack : new Blob([JSON.stringify(pack)]);
  return call("POST", "packs", { body, query: { sheet: sheet ? "true" : undefined } });
}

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

/**
 * @param {string} game
 * @param {Pack | null} kept
 */
export function keepPack(game, kept, wanted = true) {
  remember(`pack.${game}`, kept && { game, name: kept.name, summary: kept.summary, pack: kept.pack, wanted });
}
