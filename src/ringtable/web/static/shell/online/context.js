/** What the online pieces share. In a lesson or a replay there is none, and they draw nothing. */
import { createContext, useContext } from "../preact.js";

/** @import { Session } from "../table/session.js" */
/** @import { ChatMessage, Game, TableAnswer } from "../types.js" */
/**
 * @typedef {"players" | "invite" | "join" | "settings"
 *   | "battle-orders" | "take-back" | "resign" | "leave"} DialogName
 */

/**
 * @typedef {object} Room
 * @property {Game} game
 * @property {TableAnswer} table
 * @property {boolean} online
 * @property {ChatMessage[]} chat
 * @property {number} unread
 * @property {boolean} chatting Whether the chat is open.
 * @property {(open: boolean) => void} setChatting
 * @property {Session["request"]} request
 * @property {(dialog: DialogName | null) => void} show
 * @property {() => void} reopen Opens the table afresh, with the seats now held.
 */

export const RoomContext = createContext(/** @type {Room | null} */ (null));

export const useRoom = () => useContext(RoomContext);
