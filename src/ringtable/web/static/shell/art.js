/** Icons and dice for any game. Their styles are in `art.css`. */
import { html } from "./preact.js";

export const ICONS = new URL("icons.svg", import.meta.url).href;

/** For each number, its pips on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{id: string, sheet?: string}} props `sheet` is the address of a game's own icons. */
export function Icon({ id, sheet = ICONS }) {
  return html`<svg class="icon" aria-hidden="true"><use href="${sheet}#${id}" /></svg>`;
}

/**
 * An icon inside SVG, by its centre.
 * @param {{id: string, size: number, x?: number, y?: number, sheet?: string}} props
 */
export function Glyph({ id, size, x = 0, y = 0, sheet = ICONS }) {
  return html`<use href="${sheet}#${id}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;
}

/** @param {{value: number, order: number, class?: string}} props A `value` of 0 is a die not yet rolled. */
export function D6({ value, order, class: extra = "" }) {
  return html`
    <svg class="d6 ${extra}" viewBox="0 0 24 24" style=${{ "--order": order }}>
      ${PIPS[value].map((pip) => html`<circle cx=${6 + (pip % 3) * 6} cy=${6 + Math.floor(pip / 3) * 6} r="2.3" />`)}
    </svg>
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

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
