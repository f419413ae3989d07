/** What stands in one place on the map. */

import { html } from "../../shell/preact.js";
import { centre } from "../map/sheet.js";
import { counted, Stamp } from "./art.js";
import { LIGHTS, verbOf } from "./controls.js";
import { heroesAt } from "./places.js";
import { useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */

const CHIP = { width: 52, height: 36, inRow: 3 };
const BADGE = { gap: 37, inRow: 4 };
/** @type {Record<string, number>} Clear of a ford. */
const SITE_SHIFTS = { "fallen-bridge": -12 };
/** These keys belong to a piece that is there already. */
const ON_PIECES = ["army", "recruit"];

/**
 * Centred rows, from the top.
 * @param {Children[]} items
 * @param {number} inRow
 * @param {number} width
 * @param {number} height
 */
function inRows(items, inRow, width, height) {
  return items.map((item, index) => {
    const row = Math.floor(index / inRow);
    const length = Math.min(inRow, items.length - row * inRow);
    return html`<g transform="translate(${((index % inRow) - (length - 1) / 2) * width} ${row * height})">${item}</g>`;
  });
}

/**
 * @param {{id: string, about: object, onPiece: (place: string, key: string) => void}} props
 *   `about` is the place's tooltip.
 */
export function Pieces({ id, about, onPiece }) {
  const { view, reference, controls, decision, compact } = useTable();
  const army = view.armies[id];
  const units = counted(army?.units ?? []);

  /** @param {string} key */
  function offered(key) {
    const option = controls.option(key);
    if (!option) return {};
    /** @param {Event} event */
    const act = (event) => {
      event.preventDefault();
      event.stopPropagation();
      onPiece(id, key);
    };
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) && act(event);
    // On a small screen, pieces are too small to tell apart: a tap on any lists all that can be done there.
    const mark = compact && controls.places[id].length > 1 ? "data-keys" : "data-key";
    return { [mark]: key, role: "button", tabindex: 0, "aria-label": option.label, onClick: act, onKeyDown };
  }

  const tokens = view.tokens[id] ?? [];
  const marks = (controls.places[id] ?? []).filter(
    ({ key }) => !ON_PIECES.includes(verbOf(key)) || (verbOf(key) === "army" && !army),
  );
  const badges = [
    ...heroesAt(view, id).map(
      (name) =>
        html`<${Badge} name=${name} kind="is-hero" count=${name === "beorn" && view.characters.beorn.counters} />`,
    ),
    army?.leaders > 0 && html`<${Badge} name="leader" count=${army.leaders > 1 && army.leaders} />`,
    army?.damage > 0 && html`<${Wound} count=${army.damage} />`,
    ...counted(tokens).map(
      ({ name, count }) => html`<g ...${offered(`recruit:${id}`)}><${Token} pool=${name} count=${count} /></g>`,
    ),
    ...marks.map(({ key }) => {
      const verb = verbOf(key);
      const dice = verb === "aim" && decision?.about.dice?.[id];
      return html`
        <g ...${offered(key)}><${Badge} name=${verb} kind="is-mark map-lit-${LIGHTS[verb]}" count=${dice} /></g>
      `;
    }),
  ].filter(Boolean);
  const chips = units.map(({ name, count }) => html`<${Chip} name=${name} count=${count} />`);
  const below = Math.ceil(units.length / CHIP.inRow) * CHIP.height + (units.length ? 3 : 0);
  const { points, mustering } = reference.places[id];
  return html`
    <g class="place" data-region=${id} data-part="place-${id}"
      transform="translate(${centre(id).join(" ")})" ...${about}>
      ${points && html`<${Site} id=${id} />`}
      ${mustering && html`<g class="mustering"><${Stamp} name="shadow" size=${24} x=${-26} y=${-33} /></g>`}
      ${
        id === "eyrie" &&
        view.eagles.eyrie > 0 &&
        html`<g transform="translate(42 0)"><${Badge} name="eagles" count=${view.eagles.eyrie} /></g>`
      }
      ${
        army &&
        html`
          <g class="army is-${army.side}" ...${offered(`army:${id}`)}>
            ${inRows(chips, CHIP.inRow, CHIP.width, CHIP.height)}
          </g>
        `
      }
      <g transform="translate(0 ${below})">${inRows(badges, BADGE.inRow, BADGE.gap, BADGE.gap)}</g>
    </g>
  `;
}

/** @param {{name: string, count: number}} props */
function Chip({ name, count }) {
  const { width, height } = CHIP;
  return html`
    <g class="chip of-${name}">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="6" />
      <${Stamp} name=${name} size=${25} x=${-9} /><text x="14" y="9">${count}</text>
    </g>
  `;
}

/** @param {{name: string, kind?: string, count?: number | false}} props */
function Badge({ name, kind = "", count }) {
  return html`
    <g class="badge of-${name} ${kind}"><circle r="17" /><${Stamp} name=${name} size=${22} /><${Count} n=${count} /></g>
  `;
}

/** @param {{n?: number | false}} props */
const Count = ({ n }) =>
  n ? html`<g class="count" transform="translate(12 13)"><circle r="11" /><text y="6">${n}</text></g>` : null;

/** @param {{count: number}} props */
const Wound = ({ count }) =>
  html`<g class="wound"><path d="M0-20Q15-3 15 4A15 15 0 0 1-15 4Q-15-3 0-20" /><text y="12">${count}</text></g>`;

/** @param {{pool: string, count: number}} props */
function Token({ pool, count }) {
  return html`
    <g class="badge is-token of-${pool}">
      <path d="M0-19 17-9.500V9.500L0 19-17 9.500V-9.500z" /><text y="8">?</text><${Count} n=${count > 1 && count} />
    </g>
  `;
}

/** @param {{id: string}} props A Settlement or Fortification: its worth, its holder and its walls. */
function Site({ id }) {
  const { view, reference } = useTable();
  const { points, defence = 0 } = reference.places[id];
  const walls = Array.from({ length: defence }, (_, index) => {
    const [x, y] = [20 + (index % 3) * 14, defence > 3 ? 2 - 13 * Math.floor(index / 3) : -4];
    return html`
      <rect class=${index < defence - view.breaches[id] ? "wall" : "wall is-broken"} x=${x} y=${y} width="12"
        height="11" />
    `;
  });
  return html`
    <g class="site is-${view.captured.includes(id) ? "shadow" : "free"}"
      transform="translate(${SITE_SHIFTS[id] ?? (defence ? -8 : 12)} -62)">
      <g class="site-outline"><${Stamp} name=${defence ? "fortification" : "settlement"} size=${34} /></g>
      <${Stamp} name=${defence ? "fortification" : "settlement"} size=${34} />
      <circle cx="-29" cy="3" r="12" /><text x="-29" y="9">${points}</text>
      ${walls}
    </g>
  `;
}
