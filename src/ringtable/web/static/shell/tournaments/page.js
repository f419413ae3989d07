/** A tournament's public page. */
import { useAccountName } from "../account/login.js";
import { call, messageOf, statusOf } from "../api.js";
import { language, plural, t } from "../i18n.js";
import { listed, termsOf } from "../online/people.js";
import { findGame, useLoaded } from "../pages.js";
import { LanguageSwitch } from "../pieces/language-switch.js";
import { Failure, Loading } from "../pieces/notice.js";
import { html, useEffect, useRef, useState } from "../preact.js";
import { ProfileLink } from "../profile/link.js";
import { variantTerms } from "../start/variant.js";
import { Building, Entries, keepInvitation, WithdrawDialog } from "./entries.js";
import { Corrections, Rounds } from "./rounds.js";
import { STATUSES, systemOf } from "./terms.js";

/** @import { Act, Standing, Tournament } from "./terms.js" */

const REFRESH_MS = 4000;
const POINTS = new Intl.NumberFormat(language);
/** @type {Record<string, [string, string]>} */
const TIE_BREAKS = {
  buchholz: [t("Buchholz"), t("the points of all opponents")],
  head_to_head: [t("Head to head"), t("points won from those who are level")],
  sonneborn_berger: [t("Sonneborn–Berger"), t("the points of beaten opponents, and half for a draw")],
};

/** @param {string} id */
function useTournament(id) {
  const account = useAccountName();
  const [state, setState] = useState(/** @type {{tournament?: Tournament, failure?: unknown}} */ ({}));
  const latest = useRef(0);

  /** @type {Act} An answer is dropped if a later request has been sent. */
  async function act(method, route, body) {
    const mine = ++latest.current;
    const tournament = await call(method, `tournaments/${id}${route}`, { body });
    if (mine === latest.current && tournament) setState({ tournament });
  }

  useEffect(() => {
    keepInvitation(id);
    const look = () =>
      act("GET", "").catch((failure) =>
        setState((was) => (statusOf(failure) === 404 ? { failure } : { ...was, failure })),
      );
    look();
    const timer = setInterval(() => document.hidden || look(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [id, account]);
  return { ...state, act };
}

/** @param {{id: string}} props */
export default function TournamentPage({ id }) {
  const { tournament, failure, act } = useTournament(id);
  const { value: game } = useLoaded(async () => tournament && findGame(tournament.game), [tournament?.game]);
  useEffect(() => {
    if (tournament) document.title = `${tournament.name} · Ringtable`;
  }, [tournament?.name]);
  if (!tournament || !game) return failure ? html`<${Failure} message=${messageOf(failure)} />` : html`<${Loading} />`;

  const { name, status, rounds, standings, organiser, clock, rated, pack, sealed } = tournament;
  const terms = [
    tournament.title,
    ...variantTerms(game, tournament.options),
    systemOf(tournament).title,
    rounds && plural("{n} round", "{n} rounds", rounds),
    ...termsOf({ clock, rated, pack, sealed }),
    t("Organiser: {name}", { name: organiser }),
  ];
  const winners = standings.filter(({ rank }) => rank === 1).map((one) => one.name);
  const own = tournament.pairings.find(
    (one) => !one.result && !one.annulled && [one.first, one.second].includes(tournament.you ?? -1),
  );
  return html`
    <div class="records-page">
      <nav><a class="button" href="/">${t("Start page")}</a><${LanguageSwitch} /></nav>
      <main>
        <header class="parchment">
          <h1>${name}</h1>
          <p class="muted">${terms.filter(Boolean).join(" · ")}</p>
          <p class="tournament-status" data-part="status" aria-live="polite">
            ${
              status === "finished"
                ? plural("{names} wins!", "{names} share first place.", winners.length, { names: listed(winners) })
                : STATUSES[status]
            }
          </p>
          ${
            own &&
            html`<a class="button primary" data-action="play" href="/tables/${own.table}">${t("Play your game")}</a>`
          }
          ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
        </header>
        ${status === "open" && html`<${Entries} game=${game} tournament=${tournament} act=${act} />`}
        ${status === "building" && html`<${Building} tournament=${tournament} act=${act} />`}
        <${Standings} tournament=${tournament} act=${act} />
        <${Rounds} tournament=${tournament} act=${act} />
        <${Corrections} tournament=${tournament} />
      </main>
    </div>
  `;
}

/** @param {{tournament: Tournament, act: Act}} props */
function Standings({ tournament, act }) {
  const { standings, status, you, organises } = tournament;
  const [leaving, setLeaving] = useState(/** @type {Standing | null} */ (null));
  const begun = !["open", "building"].includes(status);
  const breaks = begun ? Object.keys(standings[0].tie_breaks) : [];

  /** @param {Standing} one */
  const row = (one) => html`<tr key=${one.number} data-own=${String(one.number === you)}>
    ${begun && html`<td>${one.rank}.</td>`}
    <th scope="row">
      ${one.has_account ? html`<${ProfileLink} name=${one.name} />` : one.name}${" "}
      ${one.withdrawn && html`<small class="muted">${t("withdrawn")}</small>`}
      ${
        status !== "finished" &&
        !one.withdrawn &&
        (organises || one.number === you) &&
        html`<button class="link" data-action="withdraw" onClick=${() => setLeaving(one)}>${t("Withdraw…")}</button>`
      }
    </th>
    ${begun && html`<td><b>${POINTS.format(one.points)}</b></td>`}
    ${breaks.map((name) => html`<td>${POINTS.format(one.tie_breaks[name])}</td>`)}
  </tr>`;

  return html`
    <section class="parchment" data-part="standings">
      <h2>${begun ? t("Standings") : t("Players")}</h2>
      ${!standings.length && html`<p class="muted">${t("No one has joined yet.")}</p>`}
      <table>
        ${
          begun &&
          html`<thead><tr>
            <th>#</th><th>${t("Player")}</th>
            <th>${tournament.system === "knockout" ? t("Rounds won") : t("Points")}</th>
            ${breaks.map((name) => html`<th>${TIE_BREAKS[name][0]}</th>`)}
          </tr></thead>`
        }
        <tbody>${standings.map(row)}</tbody>
      </table>
      ${breaks.map((name) => html`<small class="muted">${TIE_BREAKS[name].join(": ")}</small>`)}
      ${
        leaving &&
        html`<${WithdrawDialog} tournament=${tournament} player=${leaving} act=${act}
          onClose=${() => setLeaving(null)} />`
      }
    </section>
  `;
}
