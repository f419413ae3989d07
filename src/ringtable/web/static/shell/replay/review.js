/** The review of a finished game: the chart of chances, the turning points and the luck. */
import { messageOf } from "../api.js";
import { language, t } from "../i18n.js";
import { Choices } from "../pieces/hint.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { ChanceChart } from "./chance-chart.js";

/** @import { Better, Luck, ReviewAnswer, TurningPoint } from "./requests.js" */

/**
 * @typedef {object} Props
 * @property {{value?: ReviewAnswer | null, failure?: unknown}} loaded
 * @property {{turn: number, moment: number}[]} turns
 * @property {(moment: number, better?: Better) => void} onShow
 * @property {() => void} onRetry
 * @property {() => void} onClose
 */

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

/** @param {Props} props */
export function Review({ loaded: { value: review, failure }, turns, onShow, onRetry, onClose }) {
  const [retried, setRetried] = useState(/** @type {unknown} */ (undefined));
  const failed = failure !== retried && failure !== undefined;
  const note = failed ? messageOf(failure) : t("The Wizard is going through the game…");
  function retry() {
    setRetried(failure);
    onRetry();
  }
  /** @param {boolean} turned */
  const points = (turned) =>
    (review?.turning_points ?? [])
      .filter((point) => point.turned === turned)
      .map((point) => html`<${Point} key=${point.moment} review=${review} point=${point} onShow=${onShow} />`);
  const [turning, missed] = [points(true), points(false)];
  return html`
    <${Modal} class="review" title=${t("Review")} onClose=${onClose}>
      ${!review && html`<p role="status">${note}</p>`}
      ${failed && html`<button class="primary" data-action="retry" onClick=${retry}>${t("Try again")}</button>`}
      ${
        review &&
        html`
        <${ChanceChart} review=${review} turns=${turns} onPick=${onShow} />
        <h3>${t("Turning points")}</h3>
        ${turning.length === 0 && html`<p>${t("No single step changed the chances much.")}</p>`}
        <ol class="review-points" data-part="turning-points">${turning}</ol>
        ${
          missed.length > 0 &&
          html`<h3>${t("Missed chances")}</h3><ol class="review-points" data-part="missed-chances">${missed}</ol>`
        }
        ${review.luck.length > 0 && html`<${Fortunes} review=${review} />`}
      `
      }
    <//>
  `;
}

const MOST_LINES = 4;

/** @param {{review: ReviewAnswer, point: TurningPoint, onShow: Props["onShow"]}} props */
function Point({ review, point: { moment, turn, side, turned, lines, better }, onShow }) {
  const { name, chances } = review.sides.find(({ id }) => id === side) ?? review.sides[0];
  const swing = { turn, side: name, from: percent(chances[moment]), to: percent(chances[moment + 1]) };
  const told = lines.length > MOST_LINES ? [...lines.slice(0, 2), "…", ...lines.slice(-2)] : lines;
  return html`
    <li>
      <b>${turned ? t("Turn {turn}. {side}: from {from}% to {to}%", swing) : t("Turn {n}", { n: turn })}</b>
      <p class="muted">${told.join(" ")}</p>
      ${
        better &&
        html`<div class="review-moves">
        <div><b>${t("Played")}</b><${Choices} choices=${better.played} /></div>
        <div>
          <b>${t("Better, by about {n} in 100", { n: percent(better.gain) })}</b>
          <${Choices} choices=${better.choices} />
        </div>
      </div>`
      }
      <div class="review-buttons">
        <button data-action="show-point" onClick=${() => onShow(moment)}>${t("Show the position")}</button>
        ${
          better &&
          html`
            <button data-action="show-better" onClick=${() => onShow(moment, better)}>
              ${t("Show the better move")}
            </button>
          `
        }
      </div>
    </li>
  `;
}

/** @param {{review: ReviewAnswer}} props */
function Fortunes({ review }) {
  /** @param {Luck} luck */
  const verdict = ({ share }) =>
    share >= 0.5
      ? t("luckier than {n}% of games", { n: Math.min(percent(share), 99) })
      : t("unluckier than {n}% of games", { n: Math.min(percent(1 - share), 99) });
  return html`
    <h3>${t("Luck")}</h3>
    <table class="review-luck" data-part="luck">
      <thead>
        <tr><td /><th scope="col">${t("Came up")}</th><th scope="col">${t("Expected")}</th><td /></tr>
      </thead>
      ${review.sides.map(
        ({ id, name }) => html`<tbody>
          <tr><th scope="rowgroup" colspan="4">${name}</th></tr>
          ${review.luck
            .filter(({ side }) => side === id)
            .map(
              (luck) => html`<tr>
                <th scope="row">${luck.what}</th>
                ${[luck.got, luck.expected].map((n) => html`<td class="is-number">${n.toLocaleString(language)}</td>`)}
                <td>${verdict(luck)}</td>
              </tr>`,
            )}
        </tbody>`,
      )}
    </table>
  `;
}
