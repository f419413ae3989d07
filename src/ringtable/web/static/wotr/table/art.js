/** Icons and dice, which need nothing of the table. */
import { html } from "../../shell/preact.js";

/** @import { Side } from "./types.js" */

export const ICONS = new URL("../../shell/icons.svg", import.meta.url).href;

/** For each number, its pips on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {Record<string, string>} */
const BACKS = { character: "die-character", strategy: "die-army", faction: "deck-faction" };
/** @type {Record<string, string>} */
const SEAT_ICONS = { gondor: "nation-gondor", rohan: "nation-rohan", "witch-king": "who-witch-king", saruman: "who-saruman" };

/** @param {{id: string}} props */
export function Icon({ id }) {
  return html`<svg class="icon" aria-hidden="true"><use href="${ICONS}#${id}" /></svg>`;
}

/**
 * An icon inside SVG, by its centre.
 * @param {{id: string, size: number, x?: number, y?: number}} props
 */
export function Glyph({ id, size, x = 0, y = 0 }) {
  return html`<use href="${ICONS}#${id}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;
}

/** @param {{side: Side, face: string}} props */
export function ActionDie({ side, face }) {
  const own = face.startsWith("faction-") ? "is-faction-die" : "";
  return html`<span class="action-die is-${side} ${own}"><${Icon} id="die-${face}" /></span>`;
}

/** @param {{side: Side, deck: string, count?: number}} props A count takes the icon's place. */
export function CardBack({ side, deck, count }) {
  return html`
    <span class="card-back is-${side} is-${deck}">
      ${count === undefined ? html`<${Icon} id=${BACKS[deck]} />` : html`<b>${count}</b>`}
    </span>
  `;
}

/** @param {{id: string}} props */
export function FactionEmblem({ id }) {
  return html`<span class="figure is-follower of-${id}"><${Icon} id="faction-${id}" /></span>`;
}

/** @param {{seat: string}} props */
export function SeatEmblem({ seat }) {
  return html`<span class="seat-emblem by-${seat}"><${Icon} id=${seatIcon(seat)} /></span>`;
}

/** @param {string} seat */
export const seatIcon = (seat) => SEAT_ICONS[seat] ?? `side-${seat}`;

/** @param {{dice: number[], needs?: number}} props Those that reach `needs` are marked. */
export function Roll({ dice, needs = Infinity }) {
  return html`
    <span class="roll" role="img" aria-label=${dice.join(", ")}>
      ${dice.map(
        (value, order) => html`
          <svg class=${value >= needs ? "d6 is-hit" : "d6"} viewBox="0 0 24 24" style=${{ "--order": order }}>
            ${PIPS[value].map(
              (pip) => html`<circle cx=${6 + (pip % 3) * 6} cy=${6 + Math.floor(pip / 3) * 6} r="2.3" />`,
            )}
          </svg>
        `,
      )}
    </span>
  `;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {number} n */
export const signed = (n) => String(n).replace("-", "−");
