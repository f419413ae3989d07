/** The view and the reference, as docs/cardgame/view.md describes them. */
import { useTable as useFrameContext } from "../../shell/index.js";

/** @typedef {"free" | "shadow"} Side */
/** @typedef {"hand" | "deck" | "cycle" | "eliminated" | "looked-at"} Pile */
/** @typedef {{card: string, icons: number, from_support: number}} Fighter */

/**
 * @typedef {object} Player
 * @property {string} seat
 * @property {Side} side
 * @property {Record<Pile, number>} counts
 * @property {Record<Pile, string[]> | null} piles
 * @property {string | null} top
 * @property {string[]} reserve
 * @property {number} carryover
 * @property {boolean} ring
 * @property {boolean} passed
 *
 * @typedef {object} Active
 * @property {string} id
 * @property {string} place
 * @property {boolean} razed
 * @property {{attack: number, defense: number}} tokens
 * @property {Fighter[]} attackers
 * @property {Fighter[]} defenders
 * @property {number} attack
 * @property {number} walls
 * @property {number} defense
 * @property {Side | null} winner
 * @property {number} points
 *
 * @typedef {object} View
 * @property {number} turn
 * @property {string} phase
 * @property {string[]} order
 * @property {number} start
 * @property {number | null} to_act
 * @property {Record<string, Player>} players
 * @property {Record<string, string[]>} items
 * @property {string[]} fresh
 * @property {string[]} resolving
 * @property {string[]} this_round
 * @property {Active | null} path
 * @property {Active[]} battlegrounds
 * @property {string[]} walked
 * @property {number} last_path
 * @property {Record<Side, string[]>} unused
 * @property {number} corruption
 * @property {Record<Side, {score: number, ring_points: number, scored: string[]}>} sides
 * @property {{place: string, losses: string[]} | null} combat
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {string} printed
 * @property {string} name
 * @property {string} text
 * @property {string[]} paragraphs
 * @property {string | null} wielders
 * @property {string} player
 * @property {Side} side
 * @property {string} faction
 * @property {string} kind
 * @property {string[]} keywords
 * @property {number} copies
 * @property {number[]} paths
 * @property {number} path_icons
 * @property {number} attack
 * @property {number} defense
 * @property {number} lead_attack
 * @property {number} lead_defense
 *
 * @typedef {object} Location
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {"path" | "battleground"} kind
 * @property {Side} side That defends it.
 * @property {number} number
 * @property {number} points
 * @property {number} defense
 * @property {string[]} defenders
 * @property {string[]} attackers
 *
 * @typedef {object} Reference
 * @property {Record<string, string>} names
 * @property {Record<string, {side: Side, seat: string, factions: string[], draws: number,
 *   ring: string | null}>} players
 * @property {Record<string, {name: string, side: Side}>} factions
 * @property {Record<string, string>} kinds
 * @property {Record<string, string>} keywords
 * @property {Record<string, Card>} cards
 * @property {Record<string, Location>} locations
 * @property {number} winning_lead
 */

/** @type {Side[]} */
export const SIDES = ["free", "shadow"];

/** @type {(side: Side) => Side} */
export const enemyOf = (side) => (side === "free" ? "shadow" : "free");

/**
 * @typedef {object} Shared What every part of the table reads, besides the frame.
 * @property {View} view
 * @property {Reference} reference
 * @property {Side} near The side at the bottom of the screen.
 * @property {ReturnType<typeof import("./controls.js").cardControls>} controls
 * @property {import("./story.js").Outcome | null} outcome Of the combat being told.
 */

/** @type {() => Omit<import("../../shell/frame/frame.js").Frame, "view" | "reference"> & Shared} */
export const useTable = useFrameContext;
