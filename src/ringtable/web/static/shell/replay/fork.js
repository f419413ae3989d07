/** "Play on from here": a new table that starts at a moment of a finished game. */
import { t } from "../i18n.js";
import { leaveFor } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html } from "../preact.js";
import { SeatingForm } from "../start/seating-form.js";
import { forkTable } from "./requests.js";

/** @import { Game, Seating, TableAnswer } from "../types.js" */

/** @param {{game: Game, table: TableAnswer, moment: number, turn: number, onClose: () => void}} props */
export function Fork({ game, table, moment, turn, onClose }) {
  /** @param {Seating} seating */
  const start = async (seating) => leaveFor(`/tables/${await forkTable(table.id, { ...seating, moment })}`);
  return html`
    <${Modal} title=${t("Play on from here")} class="replay-dialog" onClose=${onClose}>
      <p>${t(
        "A new game begins at this position in turn {n}, with new dice and draws. The finished " +
          "game stays as it is.",
        { n: turn },
      )}</p>
      <${SeatingForm} game=${game} seats=${table.seats} submit=${t("Play on")} onSubmit=${start} />
    <//>
  `;
}
