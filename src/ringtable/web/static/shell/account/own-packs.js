/** The account's packs in a form. */
import { plural, t } from "../i18n.js";
import { browsersPack, carryPackOver, correctionsIn, useKeptPack } from "../packs.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { currentLogin } from "../tokens.js";
import { belongings, keepInAccount, troubleWith } from "./belongings.js";

/** @param {{game: string}} props What the account lacks: the browser's corrections, or a change that is unsent. */
export function NotInAccount({ game }) {
  useKeptPack(game);
  const kept = currentLogin() && browsersPack(game);
  const trouble = belongings("packs", game).map(troubleWith).find(Boolean);
  function move() {
    carryPackOver(game);
    toast(t("Moved to your account, for every device."), "news");
  }
  return html`
    ${
      kept &&
      html`<p data-part="in-browser">
        <small>${t("“{name}” is kept in this browser only.", kept)}</small>${" "}
        <button type="button" class="link" data-action="carry-over" onClick=${move}>
          ${t("Move it to my account")}
        </button>
      </p>`
    }
    ${trouble && html`<p class="fault" role="alert">${trouble}</p>`}
  `;
}

/** @param {{game: string, onPick: (pack: import("../packs.js").Pack) => void}} props All but the corrections. */
export function OwnPacks({ game, onPick }) {
  const [doomed, setDoomed] = useState(/** @type {import("./belongings.js").Item | null} */ (null));
  const corrections = correctionsIn(game)?.id;
  function remove() {
    if (doomed) keepInAccount("packs", game, doomed.id, null);
    setDoomed(null);
  }
  return html`
    ${belongings("packs", game)
      .filter(({ id }) => id !== corrections)
      .map(
        (one) => html`<div class="pack" key=${one.id} data-part="own-pack">
          <button type="button" class="link" data-action="own-pack" onClick=${() => onPick({ game, ...one.content })}>
            ${t("Play with my pack: {name}", one.content)}${" · "}
            ${plural("{n} change", "{n} changes", one.content.summary.length)}
          </button>
          <button type="button" class="link" data-action="delete-pack" onClick=${() => setDoomed(one)}>
            ${t("Delete")}
          </button>
        </div>`,
      )}
    ${
      doomed &&
      html`<${Modal} title=${t("Delete this pack?")} class="narrow" onClose=${() => setDoomed(null)}>
        <p><b>${doomed.content.name}</b></p>
        <p>${t("Games already begun keep theirs.")}</p>
        <button type="button" class="danger" data-action="confirm" onClick=${remove}>${t("Delete")}</button>
      <//>`
    }
  `;
}
