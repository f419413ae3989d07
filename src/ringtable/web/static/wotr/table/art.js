/** Icons and dice, which need nothing of the table. */
import { D6, Icon } from "../../shell/art.js";
import { html } from "../../shell/preact.js";

export { Glyph, Icon, ICONS, signed, times } from "../../shell/art.js";

/** @import { Side } from "./types.js" */

/** @type {Record<string, string>} */
const BACKS = { character: "die-character", strategy: "die-army", faction: "deck-faction" };
/** @type {Record<string, string>} */
const SEAT_ICONS = { gondor: "nation-gondor", rohan: "nation-rohan", "witch-king": "who-witch-king", saruman: "who-saruman" };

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
      ${dice.map((value, order) => html`<${D6} value=${value} order=${order} class=${value >= needs ? "is-hit" : ""} />`)}
    </span>
  `;
}
