/** The generated map (docs/map.md), and its lettering. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";

/** @import { Place } from "../table/types.js" */

export const TERRAIN = new URL("terrain.svg", import.meta.url).href;

/**
 * @type {{width: number, height: number, banners: Record<string, number[]>, regions: Record<string, {path: string,
 *   army: number[]}>}}
 */
export const geometry = await (await fetch(new URL("geometry.json", import.meta.url))).json();

/** @type {Record<string, string>} */
const BOXES = { "mustering-point": t("Goblins’ point"), pass: t("Goblins’ pass") };

/** @param {string} place */
export const centre = (place) => geometry.regions[place].army;

/** @param {{places: Record<string, Place>}} props A numbered region shows only its number. */
export function Lettering({ places }) {
  const names = Object.entries(places).map(([id, { name, kind, points }]) => {
    const [x, y] = centre(id);
    if (kind) {
      return html`
        <rect class="map-box" x=${x - 72} y=${y - 46} width="144" height="76" rx="9" />
        <text class="map-name is-box" x=${x} y=${y - 25}>${BOXES[kind] ?? name}</text>
      `;
    }
    const shown = points ? name : name.match(/\d+$/)?.[0];
    return html`<text class="map-name ${points ? "is-major" : "is-number"}" x=${x} y=${y - 25}>${shown ?? name}</text>`;
  });
  return html`<g class="map-lettering" aria-hidden="true">${names}</g>`;
}
