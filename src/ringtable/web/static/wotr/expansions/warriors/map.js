/** On the map: the Free Peoples' factions, which go with no Army, the chain of Ents and the way by sea. */
import { html } from "../../../shell/preact.js";
import { Glyph } from "../../table/art.js";
import { listed } from "../../table/figures.js";
import { tokensIn } from "../../table/placement.js";
import { useTable } from "./types.js";

/** @import { Shape } from "../../map/map.js" */
/** @import { Force, Side } from "../../table/types.js" */
/** @import { Table } from "./types.js" */

const HEX = { radius: 16, step: 29, count: 11, offset: 5 };
const THE_DEAD = "dead-men";
export const ENTS = "ents";

/** @type {Record<string, Shape>} */
export const SEA_SHAPES = {
  "the-western-way": {
    path: "M386 934a52 44 0 1 0 104 0a52 44 0 1 0-104 0z",
    label: [438, 919],
    army: [438, 955],
    second: [466, 955],
    lines: 2,
    size: 16,
    dark: false,
    hides: "Western Sea",
  },
};

/** The course to each port. @type {Record<string, string>} */
const COURSES = {
  "grey-havens": "M386 934C310 925 330 800 280 745S60 640 35 490 30 335 112 308",
  anfalas: "M484 912Q540 905 562 866",
  "dol-amroth": "M490 925Q600 900 664 896",
  lamedon: "M484 956C600 985 800 990 826 850",
  pelargir: "M484 956C600 990 840 1000 886 896",
};

/** @param {Table} table By region, the figures of the Free Peoples' factions, and the Companions who lead the Dead. */
export function freeFactions({ view: { warriors }, reference }) {
  /** @type {Record<string, Force>} */
  const forces = {};
  for (const [id, { figures }] of Object.entries(warriors?.factions ?? {})) {
    if (reference.factions[id].side !== "free") continue;
    for (const [region, count] of Object.entries(figures)) {
      if (!count) continue;
      forces[region] = { ...forces[region], [id]: count };
      if (id === THE_DEAD) for (const name of warriors?.with_the_dead ?? []) forces[region][name] = 1;
    }
  }
  const side = /** @type {Side} */ ("free");
  return Object.entries(forces).map(([region, force]) => ({ id: "factions", region, side, force }));
}

/** @param {Table} table The ways by sea that are open. */
export const openSeas = ({ view, reference }) =>
  reference.places.filter(
    ({ id }) => id in SEA_SHAPES && (view.sides.free.table.includes(id) || view.fellowship.region === id),
  );

/** @type {(table: Table, force: Force) => import("../../table/tokens.js").BadgeProps[]} */
export function factionBadges({ reference }, force) {
  const factions = listed(reference, force).filter(([name]) => name in reference.factions);
  // The Dead stand next to the Companions who lead them.
  factions.sort(([a], [b]) => Number(a === THE_DEAD) - Number(b === THE_DEAD));
  return factions.map(([name, count]) => {
    return { name, count, Shape: Hex, width: HEX.step + (count > 1 ? HEX.count : 0), offset: HEX.offset };
  });
}

/** @param {{name: string, count: number, width: number, rest: number}} props A faction's figures. */
function Hex({ name, count, width, rest }) {
  const [tip, slope, rise] = [width / 2 + 2, HEX.radius / 2, HEX.radius - 2];
  const around = { x: -width / 2 - 5, y: -20, rx: 20, height: 40, width: rest + 12 };
  return html`
    ${name === THE_DEAD && html`<rect class="token-wraiths" ...${around} />`}
    <g class="token-faction of-${name}" data-faction=${name}>
      <path d="M${-tip} 0l${slope} ${-rise}H${tip - slope}L${tip} 0l${-slope} ${rise}H${slope - tip}z" />
      <${Glyph} id="faction-${name}" size="20" x=${count > 1 ? -6 : 0} />
      ${count > 1 && html`<text x="10" y="6.5">${count}</text>`}
    </g>
  `;
}

export function MapLayer() {
  const table = useTable();
  const seas = openSeas(table).map((sea) => html`<${SeaWay} key=${sea.id} sea=${sea} />`);
  return html`<g>${seas}</g>${table.view.warriors && html`<${EntChain} />`}`;
}

/** Roots that run from each Entwood to the Ents beyond it. */
function EntChain() {
  const table = useTable();
  const { view, regions } = table;
  /** @param {string} region */
  const placeOf = (region) => tokensIn(table, region).at(-1)?.at;
  const woods = view.warriors?.entwoods ?? [];
  const ents = view.warriors?.factions[ENTS].figures ?? {};
  const reached = [...woods];
  const links = [];
  for (const from of reached) {
    for (const to of regions[from].neighbours.filter((id) => ents[id] && !reached.includes(id))) {
      reached.push(to);
      links.push({ to, path: `M${placeOf(from)}L${placeOf(to)}` });
    }
  }
  return html`
    <g class="ent-chain" data-part="ent-chain">
      ${links.map(
        ({ to, path }) => html`<g key=${to} data-link=${to}><path d=${path} /><path class="is-leaves" d=${path} /></g>`,
      )}
      ${woods.map((id) => html`<circle key=${id} r="24" transform="translate(${placeOf(id)})" />`)}
    </g>
  `;
}

/** @param {{sea: {id: string, neighbours: string[]}}} props */
function SeaWay({ sea: { id, neighbours } }) {
  return html`
    <g class="sea-way" data-part="sea-way">
      <path class="sea-way-place" d=${SEA_SHAPES[id].path} />
      ${neighbours.map((port) => html`<path d=${COURSES[port]} />`)}
    </g>
  `;
}
