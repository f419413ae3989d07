/** Icons and landscapes for the card games. */
import { html } from "../preact.js";

const CARD_ICONS = new URL("../card-icons.svg", import.meta.url).href;
const EMBLEMS = new URL("../icons.svg", import.meta.url).href;
const IS_EMBLEM = /^(nation|side|who|unit|faction)-|^(ring|elven-ring|corruption|victory)$/;

/** @param {{id: string}} props */
export function Icon({ id }) {
  return html`<svg class="icon" aria-hidden="true"><use href="${IS_EMBLEM.test(id) ? EMBLEMS : CARD_ICONS}#${id}" /></svg>`;
}

/** @param {{id: string}} props Hills, forest, peaks, river, city, tower or doom. */
export const Landscape = ({ id }) => html`<svg class="scene" aria-hidden="true"><use href="${CARD_ICONS}#scene-${id}" /></svg>`;
