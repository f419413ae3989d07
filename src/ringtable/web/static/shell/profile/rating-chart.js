/** A rating after each rated game. */
import { language, plural } from "../i18n.js";
import { html } from "../preact.js";

/** @typedef {{games: number, rating: number, at: number | null}} Point */

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 130, 38, 10];
const NEWCOMER = { games: 0, rating: 1000, at: null };
const DAY = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {{course: Point[]}} props */
export function RatingChart({ course }) {
  const points = course[0].games === 1 ? [NEWCOMER, ...course] : course;
  const { games, rating } = course[course.length - 1];
  const ratings = points.map((point) => point.rating);
  const [low, high] = [Math.floor(Math.min(...ratings) / 50) * 50, Math.floor(Math.max(...ratings) / 50) * 50 + 50];
  const x = (/** @type {number} */ n) => LEFT + (n * (WIDTH - LEFT - EDGE)) / Math.max(points.length - 1, 1);
  const y = (/** @type {number} */ value) => EDGE + ((high - value) * (HEIGHT - 2 * EDGE)) / (high - low);
  const caption = plural("rated {rating} after {n} game", "rated {rating} after {n} games", games, { rating });
  return html`
    <figure class="rating-chart">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${ratings.slice(-20).join(", ")}>
        ${[low, (low + high) / 2, high].map(
          (value) => html`
            <line x1=${LEFT} x2=${WIDTH - EDGE} y1=${y(value)} y2=${y(value)} />
            <text x=${LEFT - 6} y=${y(value)}>${value}</text>
          `,
        )}
        <polyline points=${ratings.map((value, n) => `${x(n)},${y(value)}`).join(" ")} />
        ${points.map(
          (point, n) => html`<circle cx=${x(n)} cy=${y(point.rating)} r=${points.length > 40 ? 1 : 3}>
            <title>${point.rating}${point.at && ` · ${DAY.format(point.at * 1000)}`}</title>
          </circle>`,
        )}
      </svg>
      <figcaption>${caption}</figcaption>
    </figure>
  `;
}
