/** The exact odds that come with a decision. A player can fold or unfold them, and they stay so. */
import { useTable } from "../frame/context.js";
import { t } from "../i18n.js";
import { html, useState } from "../preact.js";
import { recall, remember } from "../storage.js";

/** @import { Decision } from "../types.js" */
/** @typedef {{rows: {label: string, chance: number, text: string}[], note: string}} Figures */

/** @param {{decision: Decision}} props */
export function Odds({ decision }) {
  const { compact } = useTable();
  const [open, setOpen] = useState(recall("odds") ?? !compact);
  /** @type {Figures | undefined} */
  const odds = decision.odds;
  if (!odds) return null;
  /** @param {{currentTarget: HTMLDetailsElement}} event */
  function onToggle({ currentTarget }) {
    if (currentTarget.open === open) return;
    setOpen(currentTarget.open);
    remember("odds", currentTarget.open);
  }
  return html`
    <details class="odds" data-part="odds" open=${open} onToggle=${onToggle}>
      <summary>${t("Odds")}</summary>
      <ul>
        ${odds.rows.map(
          ({ label, chance, text }) =>
            html`<li style=${{ "--chance": chance }}><b>${label}</b> <span>${text}</span></li>`,
        )}
      </ul>
      <small>${odds.note}</small>
    </details>
  `;
}
