/** The end of the game. */
import { t } from "../i18n.js";
import { Rematch } from "../online/rematch.js";
import { Modal } from "../pieces/modal.js";
import { html } from "../preact.js";
import { useTable } from "./context.js";

/**
 * @param {object} props
 * @param {string} [props.title] For whoever holds no seat, or several.
 * @param {string} [props.close] The words of the button that closes it.
 * @param {import("../types.js").Component} [props.Body] It gets `result`.
 * @param {() => void} props.onClose
 */
export function Ending({ title = t("The game is over"), close = t("Look at the table"), Body = Plain, onClose }) {
  const { result, held } = useTable().table;
  const verdict = result.winners.includes(held[0]) ? t("Victory") : t("Defeat");
  return html`
    <${Modal} title=${held.length === 1 ? verdict : title} class="ending" onClose=${onClose}>
      <${Body} result=${result} />
      <${Rematch} />
      <div class="buttons">
        <button data-action="see-board" onClick=${onClose}>${close}</button>
        <a class="button" href="/">${t("New game")}</a>
      </div>
    <//>
  `;
}

/** @param {{result: import("../types.js").Result}} props */
const Plain = ({ result }) => html`<p data-part="ending">${result.text}</p>`;
