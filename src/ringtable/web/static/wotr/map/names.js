/** Names on the map. */
import { html } from "../../shell/preact.js";

const LEADING = 0.92;
/** From the middle of a line down to its baseline, as a part of the font size. */
const BASELINE = 0.27;

/**
 * Breaks a name into at most `count` lines, the longest as short as can be. The generator's
 * `lettering.wrap` breaks it the same way when it makes room for it.
 * @param {string} name
 * @param {number} count
 * @returns {string[]}
 */
export function wrapName(name, count) {
  const words = name.split(" ");
  if (count >= words.length) return words;
  /** @param {string[]} lines */
  const longest = (lines) => Math.max(...lines.map((line) => line.length));
  let best = [name];
  for (let cut = 1; count > 1 && cut <= words.length - count + 1; cut++) {
    const rest = wrapName(words.slice(cut).join(" "), count - 1);
    const lines = [words.slice(0, cut).join(" "), ...rest];
    if (longest(lines) < longest(best)) best = lines;
  }
  return best;
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {{label: number[], lines: number, size: number}} props.place
 * @param {string} props.kind further classes
 */
export function Name({ name, place, kind }) {
  const [x, y] = place.label;
  const lines = wrapName(name, place.lines);
  const first = y + place.size * (BASELINE - (LEADING * (lines.length - 1)) / 2);
  return html`
    <text class="map-name ${kind}" font-size=${place.size}>
      ${lines.map((line, row) => html`<tspan x=${x} y=${first + row * LEADING * place.size}>${line}</tspan>`)}
    </text>
  `;
}
