/** The whole page of a game that has no `table.js`. */
import { t } from "../i18n.js";
import { useSounds } from "../personal/sounds.js";
import { Log } from "../pieces/log.js";
import { OptionList } from "../pieces/option-list.js";
import { StatusLine } from "../pieces/status-line.js";
import { html } from "../preact.js";

/** @import { Children } from "../preact.js" */
/** @import { TableProps } from "../types.js" */

/** @param {TableProps} props */
export function PlainTable(props) {
  useSounds(props, props.events.length, Boolean(props.table.decision));
  return html`
    <div class="plain-table">
      <${StatusLine} ...${props} />
      <main>
        <section class="parchment">
          <h1>${props.table.title}</h1>
          <${OptionList} ...${props} />
          <div class="outline">${outline(props.table.view)}</div>
        </section>
        <section class="parchment">
          <h2>${t("Log")}</h2>
          <${Log} events=${props.events} />
        </section>
      </main>
    </div>
  `;
}

/**
 * @param {unknown} data
 * @returns {Children}
 */
function outline(data) {
  if (data === null || typeof data !== "object") return String(data ?? "–");
  if (Array.isArray(data) && data.every((item) => typeof item !== "object")) return data.join(", ");
  const rows = Object.entries(data).map(([name, value]) => html`<dt>${name}</dt><dd>${outline(value)}</dd>`);
  return html`<dl>${rows}</dl>`;
}
