/** A map of regions: a picture of the terrain, and over it a shape to light and click for each. */
import { html } from "./preact.js";
import { Viewport } from "./viewport.js";

/** @import { Children } from "./preact.js" */

/**
 * @param {object} props
 * @param {{width: number, height: number, regions: Record<string, {path: string, army: number[]}>}} props.geometry
 * @param {string} props.terrain the picture's address
 * @param {Children} props.lettering SVG that takes no clicks
 * @param {Record<string, string>} [props.lit] region id → move, attack, muster, origin or selected
 * @param {(id: string, event: MouseEvent) => void} [props.onRegion]
 * @param {(id: string) => object} [props.explain] the props of a region's tooltip
 * @param {string | null} [props.focus] a region to bring into view
 * @param {string[]} [props.offered] regions to show with it, as far as they fit; by default the lit ones
 * @param {number} [props.closeScale] see `Viewport`
 * @param {Children} [props.children] SVG in map coordinates
 * @param {Children} [props.overlay] HTML over the sheet
 */
export function RegionMap(props) {
  const { geometry, terrain, lettering, lit = {}, onRegion, explain, focus, offered = Object.keys(lit) } = props;
  const { width, height } = geometry;
  const ids = Object.keys(geometry.regions);

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const id = regionOf(event.target);
    if (id) onRegion?.(id, event);
  };

  return html`
    <${Viewport}
      width=${width}
      height=${height}
      closeScale=${props.closeScale}
      reveal=${focus ? geometry.regions[focus]?.army : null}
      beside=${offered.flatMap((id) => (id in geometry.regions ? [geometry.regions[id].army] : []))}
    >
      <img class="map-terrain" src=${terrain} alt="" />
      <svg class="map-layer" viewBox="0 0 ${width} ${height}" onClick=${onClick}>
        <g>
          ${ids.map(
            (id) => html`
              <path
                key=${id}
                class=${lit[id] ? "map-region is-lit" : "map-region"}
                data-region=${id}
                data-lit=${lit[id]}
                d=${geometry.regions[id].path}
                ...${explain?.(id)}
              />
            `,
          )}
        </g>
        <g>
          ${ids.map((id) => lit[id] && html`<${Glow} key=${id} kind=${lit[id]} shape=${geometry.regions[id]} />`)}
        </g>
        ${lettering}
        <g class="map-pieces">${props.children}</g>
      </svg>
      ${props.overlay}
    <//>
  `;
}

/**
 * The region of a hit shape, or of a piece that names one in `data-region`.
 * @param {EventTarget | null} target
 */
function regionOf(target) {
  const marked = target instanceof Element ? target.closest("[data-region]") : null;
  return marked?.getAttribute("data-region") ?? null;
}

/** @param {{kind: string, shape: {path: string}}} props */
function Glow({ kind, shape }) {
  return html`
    <g class="map-glow map-lit-${kind}">
      <path class="map-glow-wash" d=${shape.path} />
      <path class="map-glow-edge" d=${shape.path} />
      <path class="map-glow-line" d=${shape.path} />
    </g>
  `;
}
