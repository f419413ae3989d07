/** What Lords of Middle-earth adds to the view and the reference. */
import { useTable as useBaseTable } from "../../table/types.js";

/** @import { Character, Side } from "../../table/types.js" */

/**
 * @typedef {object} Lords
 * @property {Record<string, string>} versions
 * @property {string[]} hidden
 * @property {Record<string, string> | null} picks
 * @property {Record<string, number | null>} levels
 * @property {Record<string, Side | "gone">} rings
 * @property {Record<string, {status: string, face: string | null, remove: boolean, kept: boolean}>} dice
 * @property {Partial<Record<Side, string>>} unspent
 * @property {boolean} balrog_active
 * @property {Record<string, boolean>} may_enter
 * @property {string[] | null} looking_at
 *
 * @typedef {Character & {version_of: string, begins_in: string | null, move_level: number | null}} Version
 *
 * @typedef {object} Added To the reference.
 * @property {Record<string, Version>} versions
 * @property {Record<string, string>} rings
 * @property {Record<string, {name: string, side: Side, owner: string, faces: {face: string, remove: boolean}[]}>}
 *   special_dice
 *
 * @typedef {ReturnType<typeof useBaseTable> & {view: {lords?: Lords}, reference: Added}} Table
 */

export const useTable = /** @type {() => Table} */ (useBaseTable);

/** @type {(table: Table) => Lords | undefined} The reference has no game, and so no view. */
export const lordsOf = ({ view }) => view?.lords;
