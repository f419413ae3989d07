/** What the table's menu offers of the past. */
import { t } from "../i18n.js";
import { html, useContext, useState } from "../preact.js";
import { missedFrom, StartCatchUp } from "./catch-up.js";
import { PositionLineButton } from "./position-line.js";
import { Report } from "./report.js";

/** @import { TableAnswer } from "../types.js" */

/** @param {{table: TableAnswer}} props The menu must stay open when these are clicked. */
export function ReplayMenuItems({ table }) {
  const catchUp = useContext(StartCatchUp);
  const [reporting, setReporting] = useState(false);
  return html`
    <a class="button" data-action="replay" href="/tables/${table.id}/replay">${t("Watch the replay")}</a>
    ${
      catchUp &&
      table.seat &&
      html`<button data-action="since-last-turn" disabled=${missedFrom(table) === null} onClick=${catchUp}>
      ${t("Since your last turn")}
    </button>`
    }
    <button data-action="report" onClick=${() => setReporting(true)}>${t("Report a rules problem")}</button>
    <${PositionLineButton} table=${table} />
    ${reporting && html`<${Report} table=${table} onClose=${() => setReporting(false)} />`}
  `;
}
