/** The reference, the view (docs/tcg/view.md) and decks (docs/tcg/decks.md). */
import { useTable as useFrameContext } from "../shell/index.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} title
 * @property {string} subtitle
 * @property {string} text
 * @property {string[]} paragraphs
 * @property {string} kind
 * @property {string} side
 * @property {string} culture
 * @property {string} race
 * @property {string} item_class
 * @property {string} signet
 * @property {boolean} unique
 * @property {string} origin
 * @property {string | null} same_as
 * @property {number} twilight
 * @property {number} strength
 * @property {number} vitality
 * @property {number} resistance
 * @property {number} site_number
 * @property {number} shadow_number
 * @property {string} block
 * @property {string} arrow
 * @property {string[]} timing
 * @property {string[]} home
 * @property {number[]} sets
 * @property {Record<string, number>} keywords
 *
 * @typedef {object} Deck
 * @property {string | null} ring_bearer
 * @property {string | null} ring
 * @property {string[]} sites
 * @property {Record<string, number>} draw_deck
 * @property {string[]} starting
 *
 * @typedef {object} Reference
 * @property {Record<string, Card>} cards
 * @property {Record<string, string>} words
 * @property {Record<string, string>} phases
 * @property {Record<string, string>} seats
 * @property {Record<string, string>} sets
 * @property {Record<string, string>} formats
 * @property {Record<string, {sets: number[], block: string, banned: string[]}>} format_rules
 * @property {Record<string, Deck & {name: string, set: number, formats: string[], starting_origin: string}>} starters
 * @property {Record<string, Deck & {name: string, formats: string[]}>} samples
 *
 * @typedef {{card: string, change: number}} Reason
 *
 * @typedef {object} Thing A card in play. Only a character has the fields from `wounds` on.
 * @property {number} id
 * @property {string} card
 * @property {string} seat
 * @property {boolean} active
 * @property {number | null} bearer
 * @property {number} tokens
 * @property {string[]} stacked
 * @property {number} wounds
 * @property {number} strength
 * @property {number} vitality
 * @property {Reason[]} strength_from
 * @property {Reason[]} vitality_from
 * @property {Record<string, number>} keywords
 * @property {boolean} roaming
 *
 * @typedef {object} Player
 * @property {number} site
 * @property {number | null} ring_bearer
 * @property {number} burdens
 * @property {number | null} resistance
 * @property {{hand: number, deck: number, discard: number}} counts
 * @property {string[] | null} hand
 * @property {Record<string, number> | null} costs
 * @property {Record<string, string> | null} bars
 * @property {string[] | null} discard
 * @property {string | null} last_discard
 * @property {string[] | null} sites
 * @property {string[]} dead
 *
 * @typedef {object} Skirmish
 * @property {number} character
 * @property {number[]} minions
 * @property {boolean} now
 * @property {number} free
 * @property {number} shadow
 * @property {string} winner
 * @property {boolean} overwhelmed
 *
 * @typedef {object} View
 * @property {number} turn
 * @property {string} phase
 * @property {boolean} fierce
 * @property {string[]} order
 * @property {string} mover
 * @property {number} twilight
 * @property {number} moves
 * @property {number} move_limit
 * @property {number} last_site
 * @property {boolean} wearing
 * @property {{free: number, shadow: number}} archery
 * @property {Record<string, Player>} players
 * @property {Thing[]} cards
 * @property {{number: number, id: number, control: string | null}[]} path
 * @property {Skirmish[]} skirmishes
 * @property {{seat: string, card: string}[]} playing
 * @property {{seat: string, zone: string, card: string | null}[]} shown
 */

/**
 * @typedef {object} Shared What every part of the table reads, besides the frame.
 * @property {View} view
 * @property {Reference} reference
 * @property {string} near The seat at the bottom of the screen.
 * @property {(seat: string) => string} nameOf
 * @property {ReturnType<typeof import("./table/controls.js").cardControls>} controls
 * @property {Map<number, string>} marks By card in play, the last thing that the scene being told did to it.
 */

/** @type {() => Omit<import("../shell/frame/frame.js").Frame, "view" | "reference"> & Shared} */
export const useTable = useFrameContext;
