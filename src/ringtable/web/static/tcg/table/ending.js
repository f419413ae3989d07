/** The end of the game. */
import { Modal, Rematch, t } from "../../shell/index.js";
import { Icon, Landscape } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";
import { useTable } from "./context.js";

/** @param {{table: import("../../shell/types.js").TableAnswer, onClose: () => void}} props */
export function Ending({ table: { result, held }, onClose }) {
  const { view, nameOf } = useTable();
  if (!result) return null;
  const lost = held.length === 1 && !result.winners.includes(held[0]);
  return html`
    <${Modal} title=${held.length !== 1 ? t("The journey is over") : lost ? t("Defeat") : t("Victory")} class="narrow" onClose=${onClose}>
      <div class="ending ${lost ? "of-sauron" : "of-ring"}" data-part="ending">
        <span class="art"><${Landscape} id=${lost ? "doom" : "city"} /><${Icon} id="ring" /></span>
      </div>
      <p><b>${result.text}</b></p>
      ${Object.entries(view.players).map(
        ([seat, { site, burdens, dead }]) =>
          html`<p><bdi>${nameOf(seat)}</bdi>: ${t("site {site}, burdens {burdens}, fallen {dead}", { site, burdens, dead: dead.length })}</p>`,
      )}
      <${Rematch} />
      <div class="buttons">
        <button data-action="see-board" onClick=${onClose}>${t("Look at the table")}</button>
        <a class="button" href="/">${t("New game")}</a>
      </div>
    <//>
  `;
}
