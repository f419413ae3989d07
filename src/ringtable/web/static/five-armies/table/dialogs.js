/** A second thought before a costly choice, and the end of the game. */
import { Modal, Rematch, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Picture } from "./art.js";
import { useTable } from "./context.js";

/** @import { Option, Result } from "../../shell/types.js" */

/** @param {{option: Option}} props */
export function Doubt({ option: { key, label, warning } }) {
  const { send, hold } = useTable().controls;
  return html`
    <${Modal} title=${label} onClose=${() => hold({})}>
      <p>${warning}</p>
      <div class="buttons">
        <button onClick=${() => hold({})}>${t("Back")}</button>
        <button class="danger" data-action="confirm" onClick=${() => send(key)}>${t("Do it anyway")}</button>
      </div>
    <//>
  `;
}

/** @param {{result: Result, player: string | null, onClose: () => void}} props `player` holds one seat. */
export function Ending({ result: { winners, text }, player, onClose }) {
  const { view, reference } = useTable();
  const verdict = winners.includes(player ?? "") ? t("Victory") : t("Defeat");
  const score = { round: view.turn, fate: view.fate.space, last: reference.last_space, points: view.victory_points };
  return html`
    <${Modal} title=${player ? verdict : t("The battle is over")} onClose=${onClose}>
      <p class="ending is-${winners[0]}" data-part="ending"><${Picture} name=${winners[0]} />${text}</p>
      <p>${t("Round {round}. Fate: {fate} of {last}. The Shadow’s victory points: {points}.", score)}</p>
      <${Rematch} />
      <div class="buttons">
        <a class="button" href="/">${t("New game")}</a>
        <button data-action="see-board" onClick=${onClose}>${t("Look at the board")}</button>
      </div>
    <//>
  `;
}
