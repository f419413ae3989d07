/** The server's answers (docs/http-api.md) and what a game's page is handed (docs/add-a-game.md). */

/** @typedef {{key: string, label: string} & Record<string, any>} Option */
/**
 * @typedef {{seat: string, kind: string, prompt: string, about: any, options: Option[]} & Record<string, any>} Decision
 */
/** @typedef {{n: number, kind: string, data: Record<string, any>, text: string}} GameEvent */
/** @typedef {{winners: string[], reason: string, text: string}} Result */
/**
 * @typedef {{name: string, called: string, player: string, open: boolean, sitter: string | null, has_account: boolean,
 *   challenged: string | null, declined: boolean}} Seat
 */
/** @typedef {{keys: string[], labels: string[], allows: string[]}} PlannedAction */
/**
 * @typedef {{actions: PlannedAction[], lapsed: {why: string, event: number | null, text: string} | null,
 *   battle_orders: string[]}} Plan
 */
/** @typedef {{n: number, seat: string, text: string, at: number}} ChatMessage */
/**
 * @typedef {{kind: "live", minutes: number, increment: number}
 *   | {kind: "days", days: number, leave?: number}} ClockTerms
 * @typedef {ClockTerms & {left: Record<string, number>, running: string | null, away?: Record<string, number>,
 *   leave_left?: Record<string, number>}} ClockReading
 */
/** @typedef {"listed" | "unlisted" | "private"} Visibility */
/**
 * @typedef {{seats: Record<string, string>, name?: string, visibility?: Visibility, rated?: boolean,
 *   names?: Record<string, string>, challenge?: Record<string, string>,
 *   clock?: ClockTerms | null}} Seating
 */

/**
 * @typedef {object} TableFacts
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {Record<string, any>} options
 * @property {boolean} arranged
 * @property {string | null} pack
 * @property {Visibility} visibility
 * @property {boolean} rated
 * @property {string | null} tournament
 * @property {string | null} rematch
 * @property {boolean} awaits_players No one may move until every seat is taken and has its deck.
 * @property {{terms: object, building: string[], due: string | null} | null} sealed
 * @property {boolean} sides_open The players are bidding for sides, and may yet change seats.
 * @property {Record<string, Seat>} seats
 * @property {string[]} held
 * @property {ClockReading | null} clock
 * @property {number} turn
 * @property {string | null} waiting_for
 * @property {Result | null} result
 */

/** @typedef {TableFacts & {updated: string, local: boolean, owned: boolean, hidden: boolean}} SavedGame */

/**
 * @typedef {object} TableNow
 * @property {number} version
 * @property {string | null} seat Whose view this is; null for a spectator and behind the curtain.
 * @property {any} view
 * @property {Decision | null} decision
 * @property {string} status
 * @property {string | null} trouble
 * @property {boolean} can_undo
 * @property {number} event_count
 * @property {number} events_from
 * @property {GameEvent[]} events
 * @property {boolean} notation Whether a line can hold its position.
 * @property {number} moments
 * @property {number | null} last_acted
 * @property {number} revision
 * @property {string[]} present
 * @property {number} watchers
 * @property {{seat: string, waits_for: string[]} | null} takeback
 * @property {number | null} lapsed_takeback
 * @property {Record<string, {orders: string[], email: string | null, email_confirmed: boolean}>} settings
 * @property {Record<string, Plan>} plans
 * @property {number | null} battle
 * @property {boolean} [rehearsed] Set by the page, while the position is one that a plan would reach.
 * @property {ChatMessage[]} chat
 * @property {number} chat_count
 */

/** @typedef {TableFacts & TableNow} TableAnswer */
/** @typedef {TableAnswer & {after: number | null}} Frame */

/** @typedef {number | boolean | string} Value */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {Record<string, any>} options
 * @property {Record<string, {name: string}>} seats
 * @property {Record<string, {label: string, hint: string, values: Value[], names?: Record<string, {label: string,
 *   hint: string}>}>} choices
 * @property {{options: Record<string, Value>, seats: Game["seats"]}[]} variants
 * @property {string | null} auction The one of `choices` that lets the players bid for sides.
 * @property {Record<string, {label: string, hint: string, most: number}>} handicaps
 * @property {string | null} brought The option that each player brings an item of.
 * @property {boolean} packs
 * @property {boolean} notation
 * @property {string[]} bots
 * @property {string[]} pages
 * @property {Record<string, {label: string, gives_away: string, group: string}>} orders
 * @property {string[]} battle_orders
 * @property {Record<string, string>} allowances
 */

/**
 * @typedef {object} TableProps
 * @property {Game} game
 * @property {TableAnswer} table
 * @property {any} reference
 * @property {GameEvent[]} events The whole log, as `table.seat` may know it.
 * @property {GameEvent[]} fresh What the last change added. The array is new only when it did.
 * @property {(keys: string[]) => Promise<TableAnswer | null>} choose Null if nothing was chosen.
 * @property {() => Promise<TableAnswer | null>} undo
 * @property {boolean} [hints] Whether the player may ask for one.
 * @property {boolean} busy
 * @property {boolean} online
 * @property {string | null} error Why the last choice failed. The shell has shown it already.
 * @property {(behind: boolean) => void} [onBehind] Told whether the page still shows an earlier position.
 * @property {string | null} handover The seat that the hot-seat curtain waits for.
 * @property {string} [look] The `data-part` that a lesson points at.
 * @property {{controls: import("./preact.js").Children}} [replay] Set while the position is a past one.
 */

/** @typedef {{game: Game, reference: any}} GuideProps */
/** @typedef {(props: any) => import("./preact.js").Children} Component */

export {};
