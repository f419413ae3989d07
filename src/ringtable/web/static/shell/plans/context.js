/** What the pieces of a plan share. There is none where a player has no one to wait for. */
import { createContext, useContext } from "../preact.js";

/** @import { Decision, PlannedAction } from "../types.js" */

/**
 * @typedef {object} Sketch A rehearsal, with what was sent for it.
 * @property {number} version
 * @property {string[]} keys
 * @property {number} turn
 * @property {any} view
 * @property {Decision | null} decision
 * @property {PlannedAction[]} actions
 * @property {string[]} unfinished
 * @property {string | null} end
 */

/** @typedef {{sketch: Sketch | null, count: number, open: () => void}} Planning `count` is of actions. */

export const PlanContext = createContext(/** @type {Planning | null} */ (null));

export const usePlanning = () => useContext(PlanContext);
