/** What every part of the table reads. */
import { tip } from "../../shell/index.js";
import { createContext, html, useContext } from "../../shell/preact.js";

/**
 * @typedef {object} Shared The reference page gives only `reference`.
 * @property {import("./types.js").Reference} reference
 * @property {import("./types.js").View} view
 * @property {import("./types.js").Side} near The side at the bottom of the screen.
 * @property {import("./controls.js").Controls} controls
 * @property {import("./story.js").Outcome | null} outcome Of the combat being told.
 */

export const TableContext = createContext(/** @type {Shared} */ ({}));

export const useTable = () => useContext(TableContext);

/** Like the shell's `tip`, for content that reads the table: a tooltip is a tree of its own. */
export function useTip() {
  const value = useTable();
  /** @param {() => import("../../shell/preact.js").Children} content */
  return (content) => tip(() => html`<${TableContext.Provider} value=${value}><div class="about">${content()}</div><//>`);
}
