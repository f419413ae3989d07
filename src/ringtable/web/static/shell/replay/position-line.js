/** The position on one line, to paste into a message or another program. */
import { callTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { copyFrom } from "../online/share.js";
import { useLoaded } from "../pages.js";
import { Modal } from "../pieces/modal.js";
import { html, useRef, useState } from "../preact.js";

/** @import { TableAnswer } from "../types.js" */

/**
 * The record of a running game shows every hand, and so does a line.
 * @param {TableAnswer} table
 */
export const maySeeEveryHand = ({ result, seats, held }) =>
  Boolean(result) || Object.entries(seats).every(([id, { player }]) => player !== "human" || held.includes(id));

/** @param {{table: TableAnswer, moment?: number}} props An item of a menu, which must stay open. */
export function PositionLineButton({ table, moment }) {
  const [open, setOpen] = useState(false);
  if (!table.notation || !maySeeEveryHand(table)) return null;
  return html`
    <button data-action="notation" onClick=${() => setOpen(true)}>${t("The position on one line")}</button>
    ${open && html`<${Dialog} table=${table} moment=${moment} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{table: TableAnswer, moment?: number, onClose: () => void}} props */
function Dialog({ table, moment, onClose }) {
  const { value, failure } = useLoaded(() => callTable("GET", table.id, "notation", { query: { moment } }), [moment]);
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState("");
  const title = t("The position on one line");

  async function copy() {
    const done = box.current && (await copyFrom(box.current));
    setCopied(done ? t("Copied.") : t("The line is selected. Copy it yourself."));
  }

  return html`
    <${Modal} title=${title} class="position-dialog" onClose=${onClose}>
      <p>${t("It shows both hands, and leaves out an action that is under way. The start page takes it back.")}</p>
      ${Boolean(failure) && html`<p class="fault" role="alert">${messageOf(failure)}</p>`}
      <textarea class="position-line" rows="8" readonly aria-label=${title} ref=${box} value=${value?.notation} />
      <div class="buttons">
        <b aria-live="polite">${copied}</b>
        <button onClick=${onClose}>${t("Close")}</button>
        <button class="primary" data-action="copy" disabled=${!value} onClick=${copy}>${t("Copy")}</button>
      </div>
    <//>
  `;
}
