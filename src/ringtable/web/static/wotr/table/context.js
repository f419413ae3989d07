/** What every part of the table reads. */
import { tip } from "../../shell/index.js";
import { createContext, html, useContext } from "../../shell/preact.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Decision, GameEvent } from "../../shell/types.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Reference, Side, View } from "./types.js" */

/**
 * @typedef {object} Shared
 * @property {View} view
 * @property {Reference} reference
 * @property {Record<string, Reference["regions"][number]>} regions
 * @property {Decision | null} decision
 * @property {GameEvent[]} events
 * @property {string | null} seat
 * @property {Side | null} side The seat's.
 * @property {Controls} controls
 */

export const TableContext = createContext(/** @type {Shared} */ ({}));

export const useTable = () => useContext(TableContext);

/** Like the shell's `tip`, for content that reads the table: a tooltip is a tree of its own. */
export function useTip() {
  const value = useTable();
  /**
   * @param {() => Children} content
   * @param {number} [delay]
   */
  return (content, delay) =>
    tip(() => html`<${TableContext.Provider} value=${value}><div class="explanation">${content()}</div><//>`, delay);
}
