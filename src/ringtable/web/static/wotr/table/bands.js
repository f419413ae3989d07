/** On the map: the Free Peoples' factions, which go with no Army, the chain of Ents and the way by sea. */
import { html } from "../../shell/preact.js";
import { useTable } from "./context.js";

/** @import { Shape } from "../map/map.js" */
/** @import { Force, Reference, View } from "./types.js" */

export const THE_DEAD = "dead-men";
export const ENTS = "ents";

/** @type {Record<string, Shape>} */
export const SEA_SHAPES = {
  "the-western-way": {
    path: "M386 934a52 44 0 1 0 104 0a52 44 0 1 0-104 0z",
    label: [438, 919],
    army: [438, 955],
    second: [466, 955],
    lines: 2,
    size: 15,
    dark: false,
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

/**
 * The figures of the Free Peoples' factions in a region, with the Companions who lead the Dead.
 * @param {View} view
 * @param {Reference} reference
 * @param {string} region
 * @returns {Force}
 */
export function bandIn({ warriors }, reference, region) {
  /** @type {Force} */
  const band = {};
  for (const [id, { figures }] of Object.entries(warriors?.factions ?? {})) {
    if (figures[region] && reference.factions[id].side === "free") band[id] = figures[region];
  }
  if (band[THE_DEAD]) for (const name of warriors?.with_the_dead ?? []) band[name] = 1;
  return band;
}

/** @param {{placeOf: (region: string) => number[]}} props Roots that run from each Entwood to the Ents beyond it. */
export function EntChain({ placeOf }) {
  const { view, regions } = useTable();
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
      ${links.map(({ to, path }) => html`<g key=${to} data-link=${to}><path d=${path} /><path class="is-leaves" d=${path} /></g>`)}
      ${woods.map((id) => html`<circle key=${id} r="24" transform="translate(${placeOf(id)})" />`)}
    </g>
  `;
}

/** @param {{sea: Reference["seas"][number]}} props */
export function SeaWay({ sea: { id, neighbours } }) {
  return html`
    <g class="sea-way" data-part="sea-way">
      <path class="sea-way-place" d=${SEA_SHAPES[id].path} />
      ${neighbours.map((port) => html`<path d=${COURSES[port]} />`)}
    </g>
  `;
}
