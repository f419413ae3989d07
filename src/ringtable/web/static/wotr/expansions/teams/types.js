/** What team play adds to the view and the reference. */
import { useTable as useBaseTable } from "../../table/types.js";

/** @import { Side } from "../../table/types.js" */

/**
 * @typedef {object} TeamSeat
 * @property {Side} side
 * @property {string[]} nations
 * @property {boolean} leads
 * @property {boolean} acts_next
 * @property {number} points
 * @property {string[] | null} hand
 * @property {Record<string, number>} hand_backs
 * @property {Record<string, number>} discard_backs
 */

/**
 * @typedef {object} Team
 * @property {Record<string, TeamSeat>} seats
 * @property {Record<Side, Record<string, string | null>>} commanders
 * @property {string[]} resting_nations
 * @property {string[]} resting_armies
 * @property {string[]} champions
 */

/**
 * @typedef {ReturnType<typeof useBaseTable> & {view: {team?: Team}, reference: Added}} Table
 *
 * @typedef {object} Added To the reference.
 * @property {Record<string, string>} card_seats
 */

export const useTable = /** @type {() => Table} */ (useBaseTable);
