/** What every part of a table reads: the frame, and what the game adds to it. */
import { tip } from "../pieces/tooltip.js";
import { createContext, html, useContext } from "../preact.js";

export const TableContext = createContext(/** @type {any} */ ({}));

export const useTable = () => useContext(TableContext);

/** Like `tip`, for content that reads the table: a tooltip is a tree of its own. */
export function useTip() {
  const value = useTable();
  /**
   * @param {() => import("../preact.js").Children} content
   * @param {number} [delay]
   */
  return (content, delay) =>
    tip(() => html`<${TableContext.Provider} value=${value}><div class="about">${content()}</div><//>`, delay);
}
