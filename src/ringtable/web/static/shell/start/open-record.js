/** Opening a record's file. For a game that is still running, the player says who sits where. */
import { call, keepTokens, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { findGame } from "../pages.js";
import { FileButton, leaveFor } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { SeatingForm } from "./seating-form.js";

/** @import { Game, Seating } from "../types.js" */
/** @typedef {{file: File, game: Game, seats: Record<string, {name: string}>, asked: string}} Running */

/** @type {(file: File, seating?: Seating) => Promise<void>} */
async function upload(file, seating) {
  const query = { seating: seating && JSON.stringify({ visibility: "private", ...seating }) };
  const issued = await call("POST", "records", { body: file, query });
  await keepTokens(issued);
  await leaveFor(`/tables/${issued.id}`);
}

export function OpenRecord() {
  const [running, setRunning] = useState(/** @type {Running | null} */ (null));

  /** @param {File} file */
  async function look(file) {
    const { game, seats, waiting_for: asked } = await call("POST", "records", { body: file, query: { preview: 1 } });
    if (asked) setRunning({ file, game: await findGame(game), seats, asked });
    else await upload(file);
  }

  return html`
    <${FileButton} name="upload" class="link" accept=".json"
      onFile=${(/** @type {File} */ file) => look(file).catch((error) => toast(messageOf(error)))}>
      ${t("Open a record…")}
    <//>
    ${
      running &&
      html`<${Modal} title=${running.game.title} class="narrow" onClose=${() => setRunning(null)}>
        <p>${t("This game is not over. To move: {seat}", { seat: running.seats[running.asked].name })}</p>
        <${SeatingForm} game=${running.game} seats=${running.seats} side=${running.asked} submit=${t("Play on")}
          onSubmit=${(/** @type {Seating} */ seating) => upload(running.file, seating)} />
      <//>`
    }
  `;
}
