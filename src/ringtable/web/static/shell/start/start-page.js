/** The start page. */
import { AccountButton } from "../account/account.js";
import { listGames, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { loadPage, useLoaded } from "../pages.js";
import { PreferencesButton } from "../personal/preferences.js";
import { LanguageSwitch } from "../pieces/language-switch.js";
import { Failure, Loading } from "../pieces/notice.js";
import { html, useEffect, useState } from "../preact.js";
import { recall, remember } from "../storage.js";
import { Tournaments } from "../tournaments/list.js";
import { useLists } from "./lists.js";
import { Lobby } from "./lobby.js";
import { NewGame } from "./new-game.js";
import { RatingsButton } from "./ratings.js";
import { SavedGames, waitsForMe } from "./saved-games.js";
import { SetUpPosition } from "./set-up-position.js";

/** @import { Game } from "../types.js" */

/** What a newcomer is offered. Afterwards it is the game that they chose last. */
const FIRST_GAME = "wotr";

export function StartPage() {
  const { value: games, failure } = useLoaded(listGames, []);
  const [chosen, setChosen] = useState(() => recall("game") ?? FIRST_GAME);
  const lists = useLists();
  const waiting = lists.mine?.filter(waitsForMe).length;
  useEffect(() => {
    document.title = waiting ? `● ${t("Your move")} (${waiting}) · Ringtable` : "Ringtable";
  }, [waiting]);
  if (failure) return html`<${Failure} message=${messageOf(failure)} />`;
  if (!games) return html`<${Loading} />`;
  const game = games.find(({ id }) => id === chosen) ?? games[0];

  /** @param {string} id */
  function choose(id) {
    remember("game", id);
    setChosen(id);
  }

  return html`
    <div class="start">
      <header class="start-head">
        <div class="start-bar">
          <${AccountButton} games=${games} />
          ${game && html`<${RatingsButton} game=${game} />`}
          <${LanguageSwitch} />
        </div>
        <div class="start-title">
          <h1>Ringtable</h1>
          <p>${t("A table for Middle-earth board games that knows their rules")}</p>
        </div>
      </header>
      <main data-waiting=${String(Boolean(waiting))}>
        <section class="parchment framed" aria-label=${t("New game")}>
          ${
            games.length > 1 &&
            html`<div class="game-tabs" role="group" aria-label=${t("Game")}>
            ${games
              .toSorted((a, b) => Number(b.id === FIRST_GAME) - Number(a.id === FIRST_GAME))
              .map(
                ({ id, title }) =>
                  html`
                    <button data-game=${id} aria-pressed=${id === game.id} onClick=${() => choose(id)}>${title}</button>
                  `,
              )}
          </div>`
          }
          ${game && html`<${NewGame} key=${game.id} game=${game} />`}
        </section>
        <div class="start-side">
          ${game && html`<${Guides} game=${game} />`}
          <${SavedGames} games=${lists.mine} failure=${lists.failure} onChange=${lists.refresh}>
            ${game?.notation && html`<${SetUpPosition} game=${game} />`}
          <//>
          ${game && html`<${Tournaments} game=${game} />`}
          <${Lobby} tables=${lists.lobby} />
          ${game && html`<${PreferencesButton} game=${game} />`}
        </div>
      </main>
      <footer>
        ${t(
          "An unofficial fan project, not affiliated with or endorsed by the games’ publishers or the " +
            "holders of the rights to Middle-earth.",
        )}
      </footer>
    </div>
  `;
}

/** @param {{game: Game}} props */
function Guides({ game }) {
  const { value: own } = useLoaded(async () => ({ Links: await loadPage(game, "start") }), [game]);
  const guides = [
    ["lesson", t("Guided first game"), t("Learn by playing, one step at a time.")],
    ["reference", t("Rules and cards"), t("Look up any rule or card.")],
    ["decks", t("Deck builder"), t("Build, import or open a sealed deck.")],
    ["correct", t("Correct from my box"), t("Own the game? Enter what is printed, and play with that.")],
  ].filter(([name]) => game.pages.includes(`${name}.js`));
  if (!guides.length) return null;
  return html`
    <nav class="guides" aria-label=${t("Learn")}>
      ${guides.map(
        ([name, title, line]) => html`<a href="/games/${game.id}/${name}"><b>${title}</b><span>${line}</span></a>`,
      )}
      ${own?.Links && html`<${own.Links} game=${game} />`}
    </nav>
  `;
}
