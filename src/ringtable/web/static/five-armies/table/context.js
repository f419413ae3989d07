/** What every part of the table reads. The reference page supplies only `reference`. */
import { createContext, useContext } from "../../shell/preact.js";

/**
 * @typedef {object} Shared
 * @property {import("./types.js").View} view
 * @property {import("./types.js").Reference} reference
 * @property {import("../../shell/types.js").Decision | null} decision
 * @property {import("./types.js").Side | null} seat
 * @property {import("./controls.js").Controls} controls
 * @property {(drawer: string) => void} open
 */

export const TableContext = createContext(/** @type {Shared} */ ({}));
export const useTable = () => useContext(TableContext);
