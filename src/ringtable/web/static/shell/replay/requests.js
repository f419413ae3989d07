/** The routes under "The past" in docs/http-api.md. */
import { callTable, keepTokens } from "../api.js";
import { saveFile } from "../pieces/save-file.js";

/** @import { GameEvent, Seating, TableAnswer } from "../types.js" */
/** @typedef {{events: GameEvent[], events_before: number[], turns: {turn: number, moment: number}[]}} History */
/** @typedef {{moment: number, event_count: number, view: any}} Position */

export const PUBLIC = "public";
export const EVERYONE = "all";

/**
 * @param {string} id
 * @param {string} route
 * @param {Record<string, string>} [query]
 */
const read = (id, route, query) => callTable("GET", id, route, { query });

/** @type {(id: string, seat: string) => Promise<History>} */
export const readHistory = (id, seat) => read(id, "history", { seat });

/** @type {(id: string, seat: string, moment: number) => Promise<Position>} */
export const readPosition = (id, seat, moment) => read(id, `history/${moment}`, { seat });

/**
 * Starts a game from a moment of another, keeps its tokens in this browser and returns its id.
 * @param {string} id
 * @param {Seating & {moment: number}} body
 * @returns {Promise<string>}
 */
export async function forkTable(id, body) {
  const issued = await callTable("POST", id, "fork", { body });
  await keepTokens(issued);
  return issued.id;
}

/** @param {TableAnswer} table */
export const saveRecord = async (table) => save(table, "", await read(table.id, "record"));

/**
 * @param {TableAnswer} table
 * @param {string} note
 */
export const saveReport = async (table, note) =>
  save(table, "-report", await read(table.id, "report", { seat: table.seat ?? PUBLIC, note }));

/**
 * @param {TableAnswer} table
 * @param {string} suffix
 * @param {unknown} data
 * @returns {string} The file's name.
 */
function save({ id, game, turn }, suffix, data) {
  const download = `${game}-${id.slice(0, 6)}-turn-${turn}${suffix}.json`;
  saveFile(JSON.stringify(data), download);
  return download;
}

/** @typedef {import("../pieces/hint.js").Choice} Choice */
/**
 * @typedef {{seat: string, gain: number, played: Choice[], choices: Choice[], view: any, events: GameEvent[]}} Better
 */
/**
 * @typedef {{moment: number, turn: number, side: string, turned: boolean, lines: string[], better: Better | null}}
 *   TurningPoint
 */
/** @typedef {{side: string, what: string, got: number, expected: number, share: number}} Luck */
/**
 * @typedef {{sides: {id: string, name: string, chances: number[]}[], turning_points: TurningPoint[],
 *   luck: Luck[]}} ReviewAnswer
 */

/** @type {(id: string) => Promise<ReviewAnswer>} */
export const readReview = (id) => read(id, "review");
