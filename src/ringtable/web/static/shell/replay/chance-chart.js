/** Each side's chance of winning through a game, as bands that add up to the whole height. */
import { t } from "../i18n.js";
import { html } from "../preact.js";

/** @import { ReviewAnswer } from "./requests.js" */

const [WIDTH, HEIGHT, MARGIN] = [720, 200, 22];
const MOST_NUMBERS = 16;

/** @param {{review: ReviewAnswer, turns: {turn: number, moment: number}[], onPick: (moment: number) => void}} props */
export function ChanceChart({ review: { sides, turning_points: points }, turns, onPick }) {
  const last = Math.max(sides[0].chances.length - 1, 1);
  /** @param {number} moment */
  const x = (moment) => (WIDTH * moment) / last;
  /** @type {(count: number, moment: number) => number} The top of the first so many bands. */
  const y = (count, moment) =>
    HEIGHT * (1 - sides.slice(0, count).reduce((sum, { chances }) => sum + chances[moment], 0));
  /** @param {number} index */
  const band = (index) =>
    `M0 ${HEIGHT}L${sides[0].chances.map((_, n) => `${x(n)} ${y(index + 1, n)}`).join("L")}V${HEIGHT}z`;
  /** @param {MouseEvent & {currentTarget: SVGElement}} event */
  function pick(event) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onPick(Math.round((last * (event.clientX - left)) / width));
  }
  const every = Math.ceil(turns.length / MOST_NUMBERS);
  return html`
    <figure class="chance-chart" data-part="chance-chart">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT + MARGIN}" role="img"
        aria-label=${t("Each side’s chance of winning, by turn")} onClick=${pick}>
        ${sides.map((_, index) => html`<path class="band-${index}" d=${band(index)} />`).reverse()}
        <path class="chart-rule"
          d="M0 ${HEIGHT / 2}H${WIDTH}${turns.map(({ moment }) => `M${x(moment)} 0V${HEIGHT}`).join("")}" />
        ${turns.map(
          ({ turn, moment }, index) =>
            index % every === 0 && html`<text x=${x(moment) + 2} y=${HEIGHT + 16}>${turn}</text>`,
        )}
        ${points.map(({ moment }, index) => {
          const at = [Math.min(Math.max(x(moment), 11), WIDTH - 11), Math.min(Math.max(y(1, moment), 11), HEIGHT - 11)];
          return html`
            <g class="chart-point" transform="translate(${at})"><circle r="10" /><text y="5">${index + 1}</text></g>
          `;
        })}
      </svg>
      <figcaption>
        ${sides.map(({ name }, index) => html`<span class="band-${index}">${name}</span>`)}
        <small>${t("The bot’s estimate of each side’s chance, by turn. Choose a point to go to that position.")}</small>
      </figcaption>
    </figure>
  `;
}
