/** The one line that says who is to act and what is asked. */
import { t } from "../i18n.js";
import { ChatButton, OnlineMenuItems, Players } from "../online/bar.js";
import { PlanButton } from "../plans/button.js";
import { usePlanning } from "../plans/context.js";
import { html, useEffect } from "../preact.js";
import { Hint } from "./hint.js";
import { Menu } from "./menu.js";

/** @import { Children } from "../preact.js" */
/** @import { TableProps } from "../types.js" */

/**
 * `text` replaces the prompt and `turn` the words for the turn, `children` stand beside it,
 *   and `menu` adds to the menu.
 * In a replay the time line takes its place.
 * @param {TableProps & {text?: Children, turn?: string, children?: Children, menu?: Children}} props
 */
export function StatusLine(props) {
  return props.replay ? props.replay.controls : html`<${LiveLine} ...${props} />`;
}

/** @param {Parameters<typeof StatusLine>[0]} props */
function LiveLine({ game, table, choose, undo, hints, busy, online, text, turn, children, menu }) {
  const { decision, can_undo: canUndo } = table;
  const planning = usePlanning();
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (canUndo && !typing && !event.repeat && event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [canUndo, undo]);

  const state = table.result ? "over" : decision ? "asked" : "waiting";
  return html`
    <header class="status-line" data-state=${state} data-version=${table.version} data-busy=${String(busy)}
      data-planning=${table.rehearsed}>
      <span class="status-turn">${table.rehearsed ? t("Planning") : (turn ?? t("Turn {n}", { n: table.turn }))}</span>
      <p class="status-text" role="status">
        ${decision && html`<b>${table.seats[decision.seat]?.called}:</b>${" "}`}
        ${text ?? decision?.prompt ?? table.status}
      </p>
      ${!online && html`<span class="status-alarm" role="alert">${t("Reconnecting…")}</span>`}
      ${table.trouble && html`<span class="status-alarm" title=${table.trouble}>${t("Bot trouble")}</span>`}
      <${Players} />
      <${ChatButton} />
      ${children}
      ${planning && html`<${PlanButton} ...${planning} />`}
      ${hints && !planning && html`<${Hint} table=${table} choose=${choose} busy=${busy} />`}
      ${
        table.result &&
        html`<a class="button" data-action="review" href="/tables/${table.id}/replay#review">${t("Review")}</a>`
      }
      <button data-action="undo" disabled=${!canUndo || busy} onClick=${() => undo()}
        title=${t("Takes back your last choice, as far as the last roll, draw or opponent’s decision.")}>
        ${t("Undo")}
      </button>
      <${Menu} game=${game} table=${table}>${menu}<${OnlineMenuItems} /><//>
    </header>
  `;
}
