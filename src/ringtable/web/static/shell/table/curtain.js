/** What stands between a person and a seat. The board stays in sight and in reach behind it. */
import { listTables, messageOf, takeLocalSeats } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { toast } from "../pieces/toast.js";
import { html, useLayoutEffect, useRef } from "../preact.js";

/** @import { Children } from "../preact.js" */
/** @import { TableProps } from "../types.js" */

/** @param {{title: string, busy?: boolean, onLift: () => void, children?: Children}} props */
export function Curtain({ title, busy, onLift, children }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  // Not the button: the Enter that ended one player's move must not open the other's hand.
  useLayoutEffect(() => card.current?.focus(), [title]);
  return html`
    <section class="curtain parchment" role="dialog" aria-labelledby="curtain-title" tabindex="-1" ref=${card}>
      <div>
        <h2 id="curtain-title">${title}</h2>
        <p>${t("The cards stay hidden until the other player looks away.")}</p>
      </div>
      <button class="primary" data-action="lift-curtain" disabled=${busy} onClick=${onLift}>
        ${t("Show my cards")}
      </button>
      ${children}
    </section>
  `;
}

/** @param {TableProps & {onLift: () => void}} props */
export function Handover({ table, handover, busy, undo, onLift }) {
  return html`
    <${Curtain} title=${t("To move: {seat}", { seat: table.seats[handover ?? ""]?.called })}
      busy=${busy} onLift=${onLift}>
      ${table.can_undo && html`<button disabled=${busy} onClick=${undo}>${t("Undo")}</button>`}
    <//>
  `;
}

/**
 * For the person at the server's computer whose browser has lost its tokens.
 * @param {{id: string}} props
 */
export function SeatOffer({ id }) {
  const saved = useLoaded(listTables, [id]).value;
  if (!saved?.some((game) => game.id === id && game.local)) return null;
  const sit = () =>
    takeLocalSeats(id).then(
      () => location.reload(),
      (error) => toast(messageOf(error)),
    );
  return html`
    <aside class="curtain parchment" aria-label=${t("Watching")}>
      <p>${t("You are watching a game that was started on this computer.")}</p>
      <button class="primary" data-action="take-seat" onClick=${sit}>${t("Resume")}</button>
    </aside>
  `;
}
