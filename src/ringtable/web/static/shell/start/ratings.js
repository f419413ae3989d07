/** A game's best players. */
import { call, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { ProfileLink } from "../profile/link.js";

/** @import { Game } from "../types.js" */

/** @param {{game: Game}} props */
export function RatingsButton({ game }) {
  const [open, setOpen] = useState(false);
  return html`
    <button data-action="ratings" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${t("Ratings")}</button>
    ${open && html`<${Ratings} game=${game} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{game: Game, onClose: () => void}} props */
function Ratings({ game, onClose }) {
  /** @type {{value?: {name: string, games: number, rating: number}[], failure?: unknown}} */
  const { value: rows, failure } = useLoaded(() => call("GET", `games/${game.id}/ratings`), [game.id]);
  return html`
    <${Modal} title=${t("Ratings: {game}", { game: game.title })} class="narrow" onClose=${onClose}>
      ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
      ${rows?.length === 0 && html`<p>${t("No rated game has been finished here yet.")}</p>`}
      ${
        rows?.length
          ? html`<table class="ratings" tabindex="0">
            <thead><tr><th>#</th><th>${t("Player")}</th><th>${t("Games")}</th><th>${t("Rating")}</th></tr></thead>
            <tbody>
              ${rows.map(
                ({ name, games, rating }, index) =>
                  html`
                    <tr>
                      <td>${index + 1}</td><td><${ProfileLink} name=${name} /></td>
                      <td>${games}</td><td><b>${rating}</b></td>
                    </tr>
                  `,
              )}
            </tbody>
          </table>`
          : null
      }
      <p class="muted">${t("Everyone starts at 1000. Only rated games between accounts count.")}</p>
    <//>
  `;
}
