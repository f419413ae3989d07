/** An account's page: its ratings, its results, and its finished games to search. */
import { call, listGames, messageOf } from "../api.js";
import { language, t } from "../i18n.js";
import { listed } from "../online/people.js";
import { useLoaded } from "../pages.js";
import { Field, withValue } from "../pieces/form.js";
import { LanguageSwitch } from "../pieces/language-switch.js";
import { Failure, Loading } from "../pieces/notice.js";
import { html, useEffect, useState } from "../preact.js";
import { RatingChart } from "./rating-chart.js";

/**
 * @typedef {"won" | "lost" | "drawn"} Outcome
 * @typedef {{game: string, side: string, endings: {outcome: Outcome, text: string, count: number}[]}} SideResults
 * @typedef {{id: string | null, title: string, side: string | null, opponents: string[], outcome: Outcome | null,
 *   ending: string, turn: number, rated: boolean, ended: string}} Played
 * @typedef {{name: string, own: boolean, ratings: Record<string, import("./rating-chart.js").Point[]>,
 *   results: SideResults[], found: number, games: Played[]}} Profile
 */

const PAGE = 50;
const TYPING_MS = 200;
const DAY = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const OUTCOMES = { won: t("A win"), lost: t("A loss"), drawn: t("A draw") };
const TOTALS = { won: t("Wins"), lost: t("Losses"), drawn: t("Draws") };
const AGAINST = { "": t("Everyone"), people: t("People"), bots: t("Bots") };
const choices = (/** @type {Record<string, string>} */ titles) =>
  Object.entries(titles).map(([value, title]) => ({ value, title }));

export default function ProfilePage() {
  const name = new URLSearchParams(location.search).get("name") ?? "";
  const [query, setQuery] = useState({ against: "", search: "", outcome: "", skip: 0 });
  const [{ profile, failure }, setState] = useState(/** @type {{profile?: Profile, failure?: unknown}} */ ({}));
  const games = useLoaded(listGames, []).value ?? [];
  useEffect(() => {
    document.title = `${name} · Ringtable`;
    let wanted = true;
    const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
    const read = () =>
      call("GET", "profile", { query: { name, ...given } }).then(
        (found) => wanted && setState({ profile: found }),
        (error) => wanted && setState({ profile, failure: error }),
      );
    const timer = setTimeout(read, query.search ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  if (!profile) return failure ? html`<${Failure} message=${messageOf(failure)} />` : html`<${Loading} />`;

  const set = (/** @type {string} */ key) => withValue((value) => setQuery({ ...query, skip: 0, [key]: value }));
  const turn = (/** @type {number} */ by) => () => setQuery({ ...query, skip: query.skip + by });
  return html`
    <div class="records-page">
      <nav><a class="button" href="/">${t("Start page")}</a><${LanguageSwitch} /></nav>
      <main>
        <header class="parchment">
          <h1><bdi>${profile.name}</bdi></h1>
          <${Field} label=${t("Games against")} options=${choices(AGAINST)} value=${query.against}
            onChange=${set("against")} />
          ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
        </header>
        ${games.map(({ id, title }) => {
          const [course, sides] = [profile.ratings[id], profile.results.filter(({ game }) => game === id)];
          return (
            (course || sides.length > 0) &&
            html`<section key=${id} class="parchment" data-game=${id}>
              <h2>${title}</h2>
              ${course && html`<${RatingChart} course=${course} />`}
              ${sides.map((side) => html`<${Side} ...${side} />`)}
            </section>`
          );
        })}
        <section class="parchment" data-part="finished">
          <h2>${t("Finished games")}</h2>
          <div class="form">
            <${Field} label=${t("Opponent, game, side or ending")} type="search" maxlength="200" value=${query.search}
              onInput=${set("search")} />
            <${Field} label=${t("Result")} options=${choices({ "": t("Any result"), ...OUTCOMES })}
              value=${query.outcome} onChange=${set("outcome")} />
          </div>
          <p class="muted" aria-live="polite">
            ${t("Games found: {n}", { n: profile.found })}
            <small>${!profile.own && t("Only listed, rated and tournament games are shown one by one.")}</small>
          </p>
          <table><tbody>${profile.games.map((game) => html`<${Row} ...${game} />`)}</tbody></table>
          <div class="buttons">
            ${query.skip > 0 && html`<button onClick=${turn(-PAGE)}>${t("Newer")}</button>`}
            ${query.skip + PAGE < profile.found && html`<button onClick=${turn(PAGE)}>${t("Older")}</button>`}
          </div>
        </section>
      </main>
    </div>
  `;
}

/** @param {SideResults} props */
function Side({ side, endings }) {
  const groups = Object.entries(TOTALS).map(([outcome, title]) => {
    const own = endings.filter((one) => one.outcome === outcome);
    return (
      own.length > 0 &&
      html`<tbody data-outcome=${outcome}>
        <tr><th><b>${title}</b></th><td><b>${own.reduce((sum, { count }) => sum + count, 0)}</b></td></tr>
        ${own.map(({ text, count }) => html`<tr class="muted"><td>${text}</td><td>${count}</td></tr>`)}
      </tbody>`
    );
  });
  return html`<table class="side-results"><caption>${side}</caption>${groups}</table>`;
}

/** @param {Played} props */
function Row({ id, title, side, opponents, outcome, ending, turn, rated, ended }) {
  const facts = [title, side, rated && t("Rated game"), t("Turn {n}", { n: turn }), DAY.format(new Date(ended))];
  return html`<tr>
    <td>
      <b>${outcome ? OUTCOMES[outcome] : t("At one screen")}</b>${outcome && html` · <bdi>${listed(opponents)}</bdi>`}
      <small>${ending}</small>
      <small class="muted">${facts.filter(Boolean).join(" · ")}</small>
    </td>
    <td>${id && html`<a href="/tables/${id}">${t("View")}</a>`}</td>
  </tr>`;
}
