/** A tournament's games, and correcting their results. */
import { language, t } from "../i18n.js";
import { Field, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { nameAt, scoreOf } from "./terms.js";

/** @import { Act, Pairing, Tournament } from "./terms.js" */

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
/** @type {Record<string, string>} */
const REASONS = {
  withdrawal: t("after a withdrawal"),
  corrected: t("set by the organiser"),
  resigned: t("by resignation"),
  "out-of-time": t("on time"),
};

/** @type {(tournament: Tournament, pairing: Pairing) => string} */
const bothOf = (tournament, { first, second }) => `${nameAt(tournament, first)} – ${nameAt(tournament, second)}`;

/** @param {{tournament: Tournament, act: Act}} props The latest round comes first. */
export function Rounds({ tournament, act }) {
  const { pairings, you, organises, seats } = tournament;
  const [correcting, setCorrecting] = useState(/** @type {Pairing | null} */ (null));
  const rounds = [...new Set(pairings.map(({ round }) => round))].sort((a, b) => b - a);

  /** @param {Pairing} pairing */
  function row(pairing) {
    const { n, first, second, table, result, reason, annulled } = pairing;
    const note = annulled ? t("no longer counts") : REASONS[reason ?? ""];
    return html`<tr key=${n} data-pairing=${n} data-annulled=${String(annulled)}
      data-own=${String([first, second].includes(you ?? -1))}>
      <td data-won=${String(result === "first")}><bdi>${nameAt(tournament, first)}</bdi></td>
      <td data-won=${String(result === "second")}>
        <bdi>${second === null ? t("a bye") : nameAt(tournament, second)}</bdi>
      </td>
      <td>
        ${second !== null && html`<b>${scoreOf(result)}</b>`}
        ${note && html`<small class="muted">${note}</small>`}
      </td>
      <td>
        ${table && html`<a href="/tables/${table}">${result ? t("View") : t("Watch")}</a>`}${" "}
        ${
          organises &&
          second !== null &&
          !annulled &&
          html`<button class="link" data-action="correct" onClick=${() => setCorrecting(pairing)}>
            ${t("Correct…")}
          </button>`
        }
      </td>
    </tr>`;
  }

  return html`
    ${rounds.map(
      (round) => html`<section key=${round} class="parchment" data-round=${round}>
        <h2>${t("Round {n} of the tournament", { n: round })}</h2>
        <table>
          <thead><tr><th>${seats[0]}</th><th>${seats[1]}</th><th>${t("Result")}</th><th>${t("Game")}</th></tr></thead>
          <tbody>${pairings.filter((one) => one.round === round).map(row)}</tbody>
        </table>
      </section>`,
    )}
    ${
      correcting &&
      html`<${CorrectDialog} tournament=${tournament} pairing=${correcting} act=${act}
        onClose=${() => setCorrecting(null)} />`
    }
  `;
}

/** @param {{tournament: Tournament, pairing: Pairing, act: Act, onClose: () => void}} props */
function CorrectDialog({ tournament, pairing, act, onClose }) {
  const knockout = tournament.system === "knockout";
  const results = [
    { value: "first", title: t("Won by {name}", { name: nameAt(tournament, pairing.first) }) },
    { value: "second", title: t("Won by {name}", { name: nameAt(tournament, pairing.second) }) },
    { value: "draw", title: t("A draw") },
    { value: "neither", title: t("Lost by both") },
  ].filter(({ value }) => value !== pairing.result);
  /** @param {FormData} data */
  const correct = (data) =>
    act("PUT", `/pairings/${pairing.n}`, { result: textOf(data, "result"), note: textOf(data, "note") }).then(onClose);
  return html`
    <${Modal} title=${bothOf(tournament, pairing)} class="narrow" onClose=${onClose}>
      <${Form} action="confirm" submit=${t("Set the result")} onSubmit=${correct}>
        <${Field} label=${t("Result")} name="result" options=${results}
          hint=${knockout && t("Later games that it changes no longer count, and are paired again.")} />
        <${Field} label=${t("Reason")} name="note" required maxlength="500" pattern=".*\\S.*"
          hint=${t("Everyone sees the correction and its reason.")} />
      <//>
    <//>
  `;
}

/** @param {{tournament: Tournament}} props */
export function Corrections({ tournament }) {
  if (!tournament.corrections.length) return null;
  return html`
    <section class="parchment" data-part="corrections">
      <h2>${t("The organiser’s corrections")}</h2>
      ${tournament.corrections.map(({ pairing: n, was, result, note, at }) => {
        const pairing = tournament.pairings[n];
        const values = {
          n: pairing.round,
          players: bothOf(tournament, pairing),
          was: scoreOf(was),
          now: scoreOf(result),
        };
        const line = was
          ? t("Round {n}, {players}: {now} instead of {was}.", values)
          : t("Round {n}, {players}: {now}, before the game had ended.", values);
        return html`<p>
          ${line}${" "}
          <q>${note}</q>
          <small class="muted">${WHEN.format(new Date(at))}</small>
        </p>`;
      })}
    </section>
  `;
}
