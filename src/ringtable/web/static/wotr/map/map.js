/** The map of Middle-earth: terrain, names, settlements, and a hit shape for each region. */
import { html, useMemo } from "../../shell/preact.js";
import { RegionMap } from "../../shell/region-map.js";
import { Name } from "./names.js";

/**
 * @typedef {object} Shape one region in geometry.json; points are [x, y], each a centre
 * @property {string} path
 * @property {number[]} label
 * @property {number[]} army
 * @property {number[]} second
 * @property {number[]} [site]
 * @property {number} lines the most lines that its name may take
 * @property {number} size of its name
 * @property {boolean} dark whether the ground is dark
 * @property {string} [hides] the water whose name it would cover
 *
 * @typedef {object} Water
 * @property {string} name
 * @property {string} name_cs
 * @property {number[]} label
 * @property {number} lines
 * @property {number} size of its name; 0 where there is no room for it
 *
 * @typedef {object} Geometry
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Shape>} regions
 * @property {number[][]} mordor_track
 * @property {Water[]} waters
 *
 * @typedef {object} Region
 * @property {string} id
 * @property {string} name in the reader's language
 * @property {string | null} nation
 * @property {string | null} settlement
 * @property {boolean} fortification
 */

const TERRAIN = new URL("terrain.svg", import.meta.url).href;
/** Of lettering that a phone can still show. */
const LEAST_SIZE = 16;
const ICONS = new URL("../../shell/icons.svg", import.meta.url).href;

/**
 * The size of each site's icon, and the size and centre of the emblem on its wall.
 * @type {Record<string, {size: number, emblem: number, y: number}>}
 */
const SITES = {
  stronghold: { size: 31, emblem: 15, y: 5.2 },
  city: { size: 27, emblem: 13, y: 4.6 },
  town: { size: 23, emblem: 11.5, y: 3 },
  fortification: { size: 23, emblem: 9, y: 3.6 },
};

/**
 * @param {object} props
 * @param {Geometry} props.geometry
 * @param {Region[]} props.regions
 * @param {string} props.lang picks the names of the seas
 * @param {Record<string, string>} [props.lit] region id → move, attack, muster, origin or selected
 * @param {(id: string, event: MouseEvent) => void} [props.onRegion]
 * @param {(id: string) => object} [props.explain] the props of a region's tooltip
 * @param {string | null} [props.focus] a region to bring into view
 * @param {import("../../shell/preact.js").Children} [props.children] SVG in map coordinates
 */
export function WotrMap(props) {
  const { geometry, regions, lang } = props;
  const lettering = useMemo(
    () => html`<${Lettering} geometry=${geometry} regions=${regions} lang=${lang} />`,
    [geometry, regions, lang],
  );

  return html`<${RegionMap} ...${props} terrain=${TERRAIN} lettering=${lettering} />`;
}

/** @param {{geometry: Geometry, regions: Region[], lang: string}} props */
function Lettering({ geometry, regions, lang }) {
  const seas = geometry.waters.filter((water) => water.size > 0);
  return html`
    <g class="map-lettering">
      ${seas.map((water) => {
        const name = lang === "cs" ? water.name_cs : water.name;
        const place = { ...water, size: Math.max(water.size, LEAST_SIZE) };
        return html`<${Name} name=${name} place=${place} kind="is-water" />`;
      })}
      <${MordorTrack} steps=${geometry.mordor_track} />
      ${regions.map((region) => {
        const shape = geometry.regions[region.id];
        const major = region.settlement === "city" || region.settlement === "stronghold";
        const kind = `${major ? "is-major" : ""} ${shape.dark ? "is-dark" : ""}`;
        return html`
          ${shape.site && html`<${Site} region=${region} at=${shape.site} />`}
          <${Name} name=${region.name} place=${shape} kind=${kind} />
        `;
      })}
    </g>
  `;
}

/** @param {{region: Region, at: number[]}} props */
function Site({ region, at }) {
  const kind = region.settlement ?? "fortification";
  const color = region.nation ? `var(--nation-${region.nation})` : "var(--stone-light)";
  const { size, emblem, y } = SITES[kind];
  return html`
    <g class="map-site" style=${{ color }} transform="translate(${at[0]} ${at[1]})">
      ${icon("map-site-outline", `site-${kind}`, size, 0)}
      ${icon("map-site-walls", `site-${kind}`, size, 0)}
      ${region.nation && icon("map-site-emblem", `nation-${region.nation}`, emblem, y)}
    </g>
  `;
}

/**
 * @param {string} className
 * @param {string} id in the shell's icons.svg
 * @param {number} size
 * @param {number} y of its centre
 */
function icon(className, id, size, y) {
  const box = { x: -size / 2, y: y - size / 2, width: size, height: size };
  return html`<use class=${className} href="${ICONS}#${id}" ...${box} />`;
}

/** @param {{steps: number[][]}} props */
function MordorTrack({ steps }) {
  return html`
    <polyline class="map-track-road" points=${steps.join(" ")} />
    ${steps.map(
      ([x, y], step) => html`
        <circle class="map-track-step" cx=${x} cy=${y} r="12" />
        <text class="map-track-number" x=${x} y=${y + 5}>${step}</text>
      `,
    )}
  `;
}
