/** The game's view and reference (docs/wotr/view.md), as the table reads them. */
import { useTable as useFrameContext } from "../../shell/index.js";

/** @typedef {"free" | "shadow"} Side */
/** @typedef {Record<string, number>} Force How many there are of each figure. */

/**
 * @typedef {object} Holdings
 * @property {string[]} dice
 * @property {string[]} used_dice
 * @property {number} dice_pool
 * @property {number} hunt_box
 * @property {number} rings
 * @property {number} victory_points
 * @property {string[] | null} hand
 * @property {Record<string, number>} hand_backs
 * @property {string[] | null} discards
 * @property {Record<string, number>} discard_backs
 * @property {Record<string, number>} decks
 * @property {string[]} table
 * @property {string[]} played
 */

/**
 * @typedef {object} Fellowship
 * @property {string} region
 * @property {string[]} companions
 * @property {string} guide
 * @property {number} progress
 * @property {boolean} hidden
 * @property {number} corruption
 * @property {number | null} mordor
 */

/**
 * @typedef {object} Fighter
 * @property {Force} figures
 * @property {number} dice
 * @property {number} leadership
 * @property {number} needs
 */

/**
 * @typedef {object} View
 * @property {number} turn
 * @property {string} phase
 * @property {Record<string, Partial<Record<Side, Force>>>} forces
 * @property {Record<string, Side>} sieges
 * @property {string[]} captured
 * @property {Force} reinforcements
 * @property {Force} casualties
 * @property {Record<string, string>} characters
 * @property {Record<string, {steps_to_war: number, active: boolean}>} politics
 * @property {Record<Side, Holdings>} sides
 * @property {Fellowship} fellowship
 * @property {{dice: number, needs: number, rerolls: number}} next_hunt
 * @property {Record<"pool" | "drawn" | "waiting" | "lost", string[]>} tiles
 * @property {string[]} resolving
 * @property {{tile: string, damage: number, reveals: boolean} | null} hunt
 * @property {{origin: string, region: string, between_rounds: boolean, sides: Record<Side, Fighter>} | null} battle
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {Side} side
 * @property {string} deck
 * @property {number} number
 * @property {string | null} copy_of
 * @property {string | null} icon
 * @property {string} back
 * @property {string} origin `pack` if a content pack has added or changed it.
 * @property {{condition: string, text: string} | null} event
 * @property {{name: string, initiative: number[], condition: string, text: string} | null} combat
 */

/**
 * @typedef {object} Character
 * @property {string} [id] Of a card that is not the character's usual one.
 * @property {string} name
 * @property {string} title
 * @property {Side} side
 * @property {string} kind
 * @property {number | null} level
 * @property {number} leadership
 * @property {string[]} activates
 * @property {boolean} extra_die
 * @property {{name: string, as_guide: boolean, text: string}[]} abilities
 */

/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {string} kind
 * @property {number | null} value
 * @property {boolean} eye
 * @property {boolean} die
 * @property {boolean} reveal
 * @property {boolean} stop
 */

/**
 * @typedef {object} Reference
 * @property {Record<Side, {name: string, points_to_win: number, faces: string[]}>} sides
 * @property {Record<string, {name: string, side: Side}>} seats
 * @property {Reference["regions"]} places Those that expansions add.
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} decks
 * @property {Record<string, {name: string, side: Side}>} nations
 * @property {(import("../map/map.js").Region & {points: number, neighbours: string[]})[]} regions
 * @property {Record<string, {one: string, side: Side, nation: string | null, rank: string}>} figures
 * @property {Record<string, Character>} characters
 * @property {Record<string, Card>} cards
 * @property {Record<string, Tile>} tiles
 * @property {Record<"progress" | "corruption" | "mordor" | "steps_to_war" | "hand", number>} limits
 */

/** @type {Side[]} */
export const SIDES = ["free", "shadow"];

/** @param {Side} side */
export const enemyOf = (side) => (side === "free" ? "shadow" : "free");

/**
 * @typedef {object} Shared What every part of the table reads, besides the frame.
 * @property {View} view
 * @property {Reference} reference
 * @property {Record<string, Reference["regions"][number]>} regions
 * @property {Side | null} side The seat's.
 * @property {ReturnType<typeof import("./controls.js").mapControls>} controls
 */

/** @type {() => Omit<import("../../shell/frame/frame.js").Frame, "view" | "reference"> & Shared} */
export const useTable = useFrameContext;
