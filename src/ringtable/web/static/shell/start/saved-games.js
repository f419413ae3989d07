/** The player's own games, those that wait for them first. */
import { askToClaim, isGuests } from "../account/claim.js";
import { useAccountName } from "../account/login.js";
import { callTable, deleteTable, messageOf, takeLocalSeats } from "../api.js";
import { language, t } from "../i18n.js";
import { Clock } from "../online/clock.js";
import {
  building,
  challenges,
  companyOf,
  isMyMove,
  isPerson,
  listed,
  otherPeople,
  termsOf,
  whoSits,
} from "../online/people.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { profileOf } from "../profile/link.js";
import { seatTokens } from "../tokens.js";
import { OpenRecord } from "./open-record.js";

/** @import { SavedGame } from "../types.js" */

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
const complain = (error) => toast(messageOf(error));

/** @param {{games?: SavedGame[], failure?: unknown, children?: unknown, onChange: () => void}} props */
export function SavedGames({ games, failure, onChange, children }) {
  const [doomed, setDoomed] = useState(/** @type {SavedGame | null} */ (null));
  const account = useAccountName();
  /** @type {(game: SavedGame) => string | false} */
  const offerIn = (game) =>
    challenges(game, account)
      ? t("Challenge")
      : Boolean(game.rematch) && !games?.some(({ id }) => id === game.rematch) && t("Rematch offered");
  const calls = (/** @type {SavedGame} */ game) => Number(waitsForMe(game) || Boolean(offerIn(game)));
  const [showingHidden, showHidden] = useState(false);
  const hidden = games?.filter((game) => game.hidden).length;
  const ordered = games?.filter((game) => showingHidden || !game.hidden).toSorted((a, b) => calls(b) - calls(a));

  /** @param {SavedGame} game */
  async function toggle(game) {
    await holdSeats(game);
    await callTable("PUT", game.id, "settings", { body: { hidden: !game.hidden } });
    onChange();
  }

  /** @param {SavedGame} game */
  async function remove({ id }) {
    setDoomed(null);
    await deleteTable(id).catch(complain);
    onChange();
  }

  return html`
    <section class="saved parchment framed" data-part="my-games">
      <header>
        <h2>${t("My games")}</h2>
        <div class="saved-openers">${children}<${OpenRecord} /></div>
      </header>
      ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
      ${
        games?.length === 0 &&
        html`
          <p class="muted">${t("None yet. Every move is saved, so a game that you leave will wait for you here.")}</p>
        `
      }
      <ul>
        ${ordered?.map(
          (game) => html`<${Row} key=${game.id} game=${game} offer=${offerIn(game)}
          onDelete=${() => setDoomed(game)} onHide=${() => toggle(game).catch(complain)} />`,
        )}
      </ul>
      <div class="saved-more">
        ${
          Boolean(hidden) &&
          html`<button class="link" data-action="show-hidden" aria-expanded=${showingHidden}
            onClick=${() => showHidden(!showingHidden)}>${t("Hidden games: {n}", { n: hidden })}</button>`
        }
        ${
          account &&
          games?.some(({ result }) => result) &&
          html`<a href=${profileOf(account)}>${t("Search my finished games")}</a>`
        }
        ${
          account &&
          games?.some(isGuests) &&
          html`
            <button class="link" data-action="ask-to-claim" onClick=${askToClaim}>
              ${t("Add guest games to my account…")}
            </button>
          `
        }
      </div>
      ${
        doomed &&
        html`
        <${Modal} title=${t("Delete this game?")} onClose=${() => setDoomed(null)}>
          <p><b>${doomed.title}</b><br />${standing(doomed)}</p>
          <p>${t("It cannot be brought back.")}</p>
          <div class="buttons">
            <button onClick=${() => setDoomed(null)}>${t("Keep it")}</button>
            <button class="danger" data-action="confirm" onClick=${() => remove(doomed)}>${t("Delete")}</button>
          </div>
        <//>
      `
      }
    </section>
  `;
}

/** @param {{game: SavedGame, offer: string | false, onDelete: () => void, onHide: () => void}} props */
function Row({ game, offer, onDelete, onHide }) {
  const { title, clock, result } = game;
  const mine = waitsForMe(game);
  const facts = [title, ...termsOf(game), WHEN.format(new Date(game.updated))];
  const shared = otherPeople(game).some((seat) => !game.seats[seat].open);
  return html`
    <li data-table=${game.id} data-mine=${String(mine)}>
      <div>
        <b>${offer && !result ? listed(Object.values(game.seats).filter(isPerson).map(whoSits)) : companyOf(game)}</b>
        <span>
          ${offer && html`<mark>${offer}</mark>${" "}`}
          ${mine && html`<mark>${t("Your move")}</mark>${" "}`}${standing(game)}${" "}
          ${clock?.running && html`<${Clock} clock=${clock} seat=${clock.running} />`}
        </span>
        <small>${facts.join(" · ")}</small>
      </div>
      <button class=${isMyMove(game) ? "primary" : ""} data-action="resume"
        onClick=${() => resume(game).catch(complain)}>
        ${result || offer ? t("View") : t("Resume")}
      </button>
      ${
        result &&
        game.held.length > 0 &&
        html`<button class="link" data-action="hide" onClick=${onHide}>
          ${game.hidden ? t("Unhide") : t("Hide")}
        </button>`
      }
      ${
        !shared &&
        html`
          <button class="quiet" data-action="delete" aria-label=${t("Delete")} title=${t("Delete")} onClick=${onDelete}>
            ×
          </button>
        `
      }
    </li>
  `;
}

/**
 * Whether another person is kept waiting. A bot is patient.
 * @param {SavedGame} game
 */
export const waitsForMe = (game) => isMyMove(game) && otherPeople(game).some((seat) => !game.seats[seat].open);

/** @param {SavedGame} game */
async function holdSeats({ id, local, held, seats }) {
  const inAccount = held.some((seat) => seats[seat].has_account);
  if (local && !inAccount && !seatTokens(id).length) await takeLocalSeats(id);
}

/** @param {SavedGame} game */
async function resume(game) {
  await holdSeats(game);
  location.assign(`/tables/${game.id}`);
}

/** @param {SavedGame} game */
function standing(game) {
  const { turn, result, seats, waiting_for: asked } = game;
  if (building(game).length) return t("Decks are being built");
  const now = result?.text ?? t("To move: {seat}", { seat: seats[asked ?? ""]?.called });
  return `${game.sides_open ? t("Bidding for sides") : t("Turn {n}", { n: turn })} · ${now}`;
}
