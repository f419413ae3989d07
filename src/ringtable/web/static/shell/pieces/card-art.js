/** Icons and landscapes for the card games. */
import { Icon as FromSheet, ICONS } from "../art.js";
import { html } from "../preact.js";

const CARD_ICONS = new URL("../card-icons.svg", import.meta.url).href;
const IS_EMBLEM = /^(nation|side|who|unit|faction)-|^(ring|elven-ring|corruption|victory)$/;

/** @param {{id: string}} props */
export const Icon = ({ id }) => html`<${FromSheet} id=${id} sheet=${IS_EMBLEM.test(id) ? ICONS : CARD_ICONS} />`;

/** @param {{id: string}} props Hills, forest, peaks, river, city, tower or doom. */
export const Landscape = ({ id }) =>
  html`<svg class="scene" aria-hidden="true"><use href="${CARD_ICONS}#scene-${id}" /></svg>`;
