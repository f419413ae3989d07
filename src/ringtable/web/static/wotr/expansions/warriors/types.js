/** What Warriors adds to the view and the reference. */
import { useTable as useBaseTable } from "../../table/types.js";

/** @import { Side } from "../../table/types.js" */

/**
 * @typedef {object} Standing How a faction stands.
 * @property {"waiting" | "in-play" | "eliminated"} status
 * @property {boolean} may_enter
 * @property {Record<string, number>} figures By region.
 * @property {number} stock
 * @property {number} extra
 * @property {number} on_card
 * @property {number} lost
 */

/**
 * @typedef {object} Warriors
 * @property {Record<string, Standing>} factions
 * @property {string[]} entwoods
 * @property {string[]} with_the_dead
 * @property {boolean} at_sea
 * @property {Record<Side, boolean>} faction_die
 * @property {Record<Side, string[]>} calls
 * @property {(string | null)[]} deck_top
 * @property {(string | null)[]} deck_bottom
 */

/**
 * @typedef {object} Faction
 * @property {string} name
 * @property {string} one
 * @property {Side} side
 * @property {string} enters_if
 * @property {Record<string, number>} set_up
 * @property {string[]} rules
 */

/**
 * @typedef {ReturnType<typeof useBaseTable> & {view: {warriors?: Warriors}, reference: Added}} Table
 *
 * @typedef {object} Added To the reference.
 * @property {Record<string, Faction>} factions
 * @property {Record<string, {name: string, ports: string[]}>} sea_ways
 * @property {Record<string, {faction: string | null}>} cards
 */

export const useTable = /** @type {() => Table} */ (useBaseTable);
