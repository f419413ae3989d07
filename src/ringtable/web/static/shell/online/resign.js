/** Giving up. */
import { messageOf } from "../api.js";
import { t } from "../i18n.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html } from "../preact.js";

/** @import { Room } from "./context.js" */

/** @param {Room & {onClose: () => void}} props */
export function ResignDialog({ table, request, onClose }) {
  function resign() {
    onClose();
    request("POST", "resign").catch((error) => toast(messageOf(error)));
  }
  return html`
    <${Modal} title=${t("Resign this game?")} class="narrow" onClose=${onClose}>
      <p>
        ${t("Your side ({seat}) loses at once. This cannot be undone.", { seat: table.seats[table.seat ?? ""]?.name })}
      </p>
      <div class="buttons">
        <button data-action="cancel" autofocus onClick=${onClose}>${t("Keep playing")}</button>
        <button class="danger" data-action="confirm" onClick=${resign}>${t("Resign")}</button>
      </div>
    <//>
  `;
}
