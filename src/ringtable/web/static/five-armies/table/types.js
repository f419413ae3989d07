/** The view and the reference, as docs/five-armies/view.md describes them. */
import { useTable as useFrameContext } from "../../shell/index.js";

/** @typedef {"free" | "shadow"} Side */
/** @typedef {{units: string[], characters: string[], leaders: number, damage: number}} Party */
/** @typedef {Party & {side: Side, strength: number, leadership: number}} Army */
/**
 * @typedef {{at: string, space: number | null, ready: boolean, active: boolean, silenced: boolean,
 *   counters: number}} Hero
 */
/** @typedef {{count: number, target: number, rerolls: number, black: number}} Throw */
/** @typedef {{dice: number[], again: number[], hit: boolean[], black: number, target: number}} Rolled */
/**
 * @typedef {{side: Side, place: string, used: string[], has_chosen: boolean, chosen: string | null,
 *   throw: Throw | null}} Force
 */
/** @typedef {{round: number, obstacle: string | null, armies: string[], attacker: Force, defender: Force}} Combat */
/**
 * @typedef {{dice: string[], next_dice: number, hand: string[] | null, backs: {event: number, story: number},
 *   discards: string[] | null}} Holdings
 */

/**
 * @typedef {object} View
 * @property {number} turn
 * @property {string} phase
 * @property {Record<string, Army>} armies
 * @property {Record<string, Hero>} characters
 * @property {Record<string, string[]>} tokens
 * @property {Record<string, {in_bag: number, unflipped: string[]}>} pools
 * @property {Record<string, number>} spare
 * @property {string[]} captured
 * @property {number} victory_points
 * @property {Record<string, number>} breaches
 * @property {string[]} open_passes
 * @property {Record<string, number>} eagles
 * @property {Record<string, number>} bats
 * @property {{space: number, tiles: string[], drawn: string[]}} fate
 * @property {Record<Side, Holdings>} sides
 * @property {string[]} played
 * @property {{card: string, names: string | null, counters: number}[]} table
 * @property {string | null} resolving
 * @property {Combat | null} combat
 */

/**
 * @typedef {{name: string, kind?: string, terrain: string, territory: string, settlement?: boolean, defence?: number,
 *   points?: number, mustering?: boolean, range: string[]}} Place
 */
/**
 * @typedef {{id: string, name: string, text: string, origin: string, deck: string, icon: string | null,
 *   character: string | null, paragraphs: string[], combat: {name: string, text: string} | null}} Card
 */
/**
 * @typedef {{id: string, name: string, maneuver: string, text: string, origin: string, side?: Side, strength?: number,
 *   terrains?: string[], anywhere_attacking?: boolean}} Maneuver
 */
/**
 * @typedef {{id: string, name: string, side: Side, origin: string, paragraphs: string[], movement?: number,
 *   leadership?: number, general?: boolean}} Character
 */

/**
 * @typedef {object} Reference
 * @property {Record<string, string>} sides
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} pools
 * @property {Record<string, string>} territories
 * @property {Record<string, string>} terrains
 * @property {Record<string, Place>} places
 * @property {Record<string, Card>} cards
 * @property {Record<string, Maneuver>} maneuvers
 * @property {Record<string, Character>} characters
 * @property {Record<string, {name: string, source: string, text: string}>} abilities
 * @property {Record<string, {name: string, value: number, fate_card: boolean, special: Side | null,
 *   origin: string}>} tiles
 * @property {Record<string, {unit: string, count: number, origin: string}>} tokens
 * @property {Record<string, {origin: string}>} set_up
 * @property {Record<string, string>} origins
 * @property {number} last_space
 * @property {{shadow_wins: number, beorn_wins_below: number}} points
 */

export const SIDES = /** @type {const} */ (["shadow", "free"]);

/**
 * @typedef {object} Shared What every part of the table reads, besides the frame.
 * @property {View} view
 * @property {Reference} reference
 * @property {Side | null} seat
 * @property {import("./controls.js").Controls} controls
 */

/** @type {() => Omit<import("../../shell/frame/frame.js").Frame, "view" | "reference"> & Shared} */
export const useTable = useFrameContext;
