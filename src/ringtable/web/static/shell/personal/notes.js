/** A player's own notes on a game. They never leave this browser, and each seat has its own. */
import { t } from "../i18n.js";
import { withValue } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { Unsaved } from "../pieces/notice.js";
import { html } from "../preact.js";
import { remember, useStored } from "../storage.js";

/** @param {{table: import("../types.js").TableAnswer, onClose: () => void}} props */
export function NotesDialog({ table, onClose }) {
  const [name, seat] = [`notes.${table.id}`, table.seat ?? "public"];
  const notes = useStored(name);
  return html`
    <${Modal} title=${t("My notes")} class="narrow" onClose=${onClose}>
      <textarea class="own-notes" name="notes" rows="12" autofocus aria-label=${t("My notes")}
        value=${notes?.[seat] ?? ""} onInput=${withValue((text) => remember(name, { ...notes, [seat]: text }))} />
      <${Unsaved} name=${name} />
      <p class="muted">${t("Saved in this browser as you type, and sent to no one. Each seat has its own.")}</p>
    <//>
  `;
}
