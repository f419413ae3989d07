/** What every part of the table needs. */
import { createContext, useContext } from "../../shell/preact.js";

/**
 * @typedef {object} Shared
 * @property {import("../types.js").View} view
 * @property {import("../types.js").Reference} reference
 * @property {string} near The seat at the bottom of the screen.
 * @property {(seat: string) => string} nameOf
 * @property {ReturnType<typeof import("./controls.js").useControls>} controls
 * @property {Map<number, string>} marks By card in play, the last thing that the scene being told did to it.
 */

export const TableContext = createContext(/** @type {Shared} */ ({}));
export const useTable = () => useContext(TableContext);
