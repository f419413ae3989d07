/** Games to resume. */
import { deleteTable, listTables, messageOf, takeLocalSeats } from "../api.js";
import { language, t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { tokensFor } from "../tokens.js";

/** @import { SavedGame } from "../types.js" */

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
const complain = (error) => toast(messageOf(error));

export function SavedGames() {
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState(/** @type {SavedGame | null} */ (null));
  const { value: games, failure } = useLoaded(listTables, [deletions]);

  /** @param {SavedGame} game */
  async function remove({ id }) {
    setDoomed(null);
    await deleteTable(id).catch(complain);
    setDeletions((count) => count + 1);
  }

  return html`
    <section class="saved parchment framed">
      <h2>${t("Games to resume")}</h2>
      ${failure ? html`<p role="alert">${messageOf(failure)}</p>` : null}
      ${games?.length === 0 &&
      html`<p class="muted">${t("None yet. Every move is saved, so a game that you leave will wait for you here.")}</p>`}
      <ul>
        ${games?.map((game) => html`<${Row} key=${game.id} game=${game} onDelete=${() => setDoomed(game)} />`)}
      </ul>
      ${doomed &&
      html`
        <${Modal} title=${t("Delete this game?")} onClose=${() => setDoomed(null)}>
          <p><b>${doomed.title}</b><br />${standing(doomed)}</p>
          <p>${t("It cannot be brought back.")}</p>
          <div class="buttons">
            <button onClick=${() => setDoomed(null)}>${t("Keep it")}</button>
            <button class="danger" data-action="confirm" onClick=${() => remove(doomed)}>${t("Delete")}</button>
          </div>
        <//>
      `}
    </section>
  `;
}

/** @param {{game: SavedGame, onDelete: () => void}} props */
function Row({ game, onDelete }) {
  const facts = [company(game), game.arranged && t("from a set position"), WHEN.format(new Date(game.updated))];
  return html`
    <li data-table=${game.id}>
      <div>
        <b>${game.title}</b>
        <span>${standing(game)}</span>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </div>
      <button class=${game.result ? "" : "primary"} data-action="resume" onClick=${() => resume(game).catch(complain)}>
        ${game.result ? t("View") : t("Resume")}
      </button>
      <button class="quiet" data-action="delete" aria-label=${t("Delete")} title=${t("Delete")} onClick=${onDelete}>×</button>
    </li>
  `;
}

/** @param {SavedGame} game */
async function resume({ id, local }) {
  if (local && !tokensFor(id).length) await takeLocalSeats(id);
  location.assign(`/tables/${id}`);
}

/** @param {SavedGame} game */
function standing({ turn, result, seats, waiting_for: asked }) {
  const now = result?.text ?? t("To move: {seat}", { seat: seats[asked ?? ""]?.name });
  return `${t("Turn {n}", { n: turn })} · ${now}`;
}

/** @param {SavedGame} game */
function company({ seats }) {
  const [first, second] = Object.values(seats).filter(({ player }) => player === "human");
  if (second) return t("At one screen");
  return first ? t("{seat} against a bot", { seat: first.name }) : t("Bots only");
}
