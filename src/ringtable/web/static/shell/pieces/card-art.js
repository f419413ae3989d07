/** Icons and landscapes for the card games. */
import { Icon as FromSheet, ICONS } from "../art.js";
import { html, useLayoutEffect, useRef } from "../preact.js";

const CARD_ICONS = new URL("../card-icons.svg", import.meta.url).href;
const IS_EMBLEM = /^(nation|side|who|unit|faction)-|^(ring|elven-ring|corruption|victory)$/;

/** @param {{id: string}} props */
export const Icon = ({ id }) => html`<${FromSheet} id=${id} sheet=${IS_EMBLEM.test(id) ? ICONS : CARD_ICONS} />`;

/** @param {{id: string}} props Hills, forest, peaks, river, city, tower or doom. */
export const Landscape = ({ id }) =>
  html`<svg class="scene" aria-hidden="true"><use href="${CARD_ICONS}#scene-${id}" /></svg>`;

const textBoxes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const lines = Math.floor(contentRect.height / Number.parseFloat(getComputedStyle(target).lineHeight) + 0.05);
    if (target instanceof HTMLElement) target.style.setProperty("--lines", String(Math.max(lines, 1)));
  }
});

/**
 * A card's text. In a hand or the news, where a card has a fixed height, it ends with a whole line and an ellipsis.
 * @param {{class?: string, children?: import("../preact.js").Children}} props
 */
export function CardText({ class: extra = "", children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    textBoxes.observe(element);
    return () => textBoxes.unobserve(element);
  }, []);
  return html`<span class="card-text ${extra}" ref=${box}><span class="card-lines">${children}</span></span>`;
}
