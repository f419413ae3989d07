/** "Report a rules problem": a note, saved with the position in a file. */
import { messageOf } from "../api.js";
import { t } from "../i18n.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { saveReport } from "./requests.js";

/** @import { TableAnswer } from "../types.js" */

/** The server takes no longer one. */
const LONGEST_NOTE = 2000;

/** @param {{table: TableAnswer, onClose: () => void}} props */
export function Report({ table, onClose }) {
  const [busy, setBusy] = useState(false);
  const [file, setFile] = useState("");

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function save(event) {
    event.preventDefault();
    setBusy(true);
    try {
      setFile(await saveReport(table, String(new FormData(event.currentTarget).get("note"))));
    } catch (error) {
      toast(messageOf(error));
    }
    setBusy(false);
  }

  return html`
    <${Modal} title=${t("Report a rules problem")} class="replay-dialog" onClose=${onClose}>
      <form class="report" onSubmit=${save}>
        <label>
          ${t("What happened, and what should have happened?")}
          <textarea name="note" rows="5" maxlength=${LONGEST_NOTE} autofocus />
        </label>
        <p>
          ${
            table.result
              ? t("The file holds your note and the whole game.")
              : t(
                  "The file holds your note, the log and the position as you see it. It holds no " +
                    "secret of the other seats: their hidden cards are made up. It does show your own " +
                    "hand, so keep it from your opponents.",
                )
          }
        </p>
        <p>${t(
          "Nothing is sent. Give the file to your host, or attach it to a bug report for Ringtable. " +
            "Opened as a record, it brings back this position.",
        )}</p>
        <p role="status">${file && html`<b>${t("Saved as {file}.", { file })}</b>`}</p>
        <div class="buttons">
          <button type="button" onClick=${onClose}>${t("Close")}</button>
          <button class="primary" data-action="save-report" disabled=${busy}>${t("Save the file")}</button>
        </div>
      </form>
    <//>
  `;
}
