/** The end of the game. */
import { Modal, Rematch, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Emblem, Scene } from "./art.js";
import { useTable } from "./context.js";
import { Tally } from "./score.js";

/** @param {import("../../shell/types.js").TableProps & {onClose: () => void}} props */
export function Ending({ table: { result, held, seat }, events, onClose }) {
  const { view } = useTable();
  if (!result) return null;
  const winner = Object.values(view.players).find((player) => result.winners.includes(player.seat))?.side;
  const title = held.length !== 1 ? t("The war is over") : result.winners.includes(seat ?? "") ? t("Victory") : t("Defeat");
  return html`
    <${Modal} title=${title} class="ending" onClose=${onClose}>
      <div class="ending-banner sky-${winner}" data-part="ending">
        <${Scene} of=${winner === "free" ? "dunedain" : "mordor"} />
        ${winner && html`<${Emblem} of=${winner} />`}
        <p>${result.text}</p>
      </div>
      <${Tally} totals=${events.findLast(({ kind }) => kind === "game-over")?.data ?? {}} />
      <${Rematch} />
      <div class="buttons">
        <button data-action="see-board" onClick=${onClose}>${t("Look at the table")}</button>
        <a class="button" href="/">${t("New game")}</a>
      </div>
    <//>
  `;
}
