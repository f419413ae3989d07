/** Icons and dice, which need nothing of the table. */
import * as shell from "../../shell/art.js";
import { html } from "../../shell/preact.js";
import { lookUp } from "./expansions.js";

export { signed, sum, times } from "../../shell/art.js";

/** @import { Side } from "./types.js" */

/** @type {Record<string, string>} */
const BACKS = { character: "die-character", strategy: "die-army" };

/** @param {{id: string}} props */
export const Icon = ({ id }) => html`<${shell.Icon} id=${id} sheet=${lookUp("icons", id)} />`;

/** @param {{id: string}} props */
export const Glyph = (props) => html`<${shell.Glyph} ...${props} sheet=${lookUp("icons", props.id)} />`;

/** @param {{id: string}} props */
export const NationEmblem = ({ id }) => html`<span class="emblem of-${id}"><${Icon} id="nation-${id}" /></span>`;

/** @param {{side: Side, face: string}} props */
export function ActionDie({ side, face }) {
  return html`<span class="action-die is-${side} face-${face}"><${Icon} id="die-${face}" /></span>`;
}

/** @param {{side: Side, deck: string, count?: number}} props A count takes the icon's place. */
export function CardBack({ side, deck, count }) {
  return html`
    <span class="card-back is-${side} is-${deck}">
      ${count === undefined ? html`<${Icon} id=${BACKS[deck] ?? `deck-${deck}`} />` : html`<b>${count}</b>`}
    </span>
  `;
}

/** @param {{dice: number[], needs?: number}} props Those that reach `needs` are marked. */
export function Roll({ dice, needs = Infinity }) {
  return html`
    <span class="roll" role="img" aria-label=${dice.join(", ")}>
      ${dice.map(
        (value, order) => html`<${shell.D6} value=${value} order=${order} class=${value >= needs ? "is-hit" : ""} />`,
      )}
    </span>
  `;
}
