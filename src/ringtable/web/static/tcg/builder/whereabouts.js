/** Where a deck is saved, if that is not where its owner would expect. */
import { t, toast, Unsaved } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { currentLogin } from "../../shell/tokens.js";
import { belongsToBrowser, browsersDecks, carryOver, SHELF, troubleWithDeck } from "./shelf.js";

/** @import { Saved } from "./shelf.js" */

/** @param {{saved: Saved, onOpen?: (saved: Saved) => void}} props Without `onOpen` it only warns. */
export function Whereabouts({ saved, onOpen }) {
  const left = onOpen && currentLogin() ? browsersDecks() : [];
  const here = belongsToBrowser(saved.id);
  const trouble = troubleWithDeck(saved.id);

  /** @type {(action: string, label: string, decks: Saved[]) => unknown} */
  function button(action, label, decks) {
    function move() {
      const moved = new Map(decks.map((one) => [one.id, carryOver(one)]));
      onOpen?.(moved.get(saved.id) ?? saved);
      toast(t("Moved to your account, for every device."), "news");
    }
    return html`${" "}<button class="link" data-action=${action} onClick=${move}>${label}</button>`;
  }

  return html`
    ${here && html`<${Unsaved} name=${SHELF} />`}
    ${trouble && html`<p class="fault" role="alert">${trouble}</p>`}
    ${
      left.length > 0 &&
      html`<p data-part="in-browser">
        ${here && html`<small>${t("“{name}” is kept in this browser only.", saved)}</small>`}
        ${here && button("carry-over", t("Move it to my account"), [saved])}
        ${
          left.length > Number(here) &&
          button("carry-all", t("Move this browser’s decks to my account ({n})", { n: left.length }), left)
        }
      </p>`
    }
  `;
}
