/** The pieces on the map, in its coordinates. */

import { t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Glyph, sum } from "./art.js";
import { Added, ask, lookUp } from "./expansions.js";
import { AboutFigure, listed } from "./figures.js";
import { AboutRegion, TERMS } from "./glossary.js";
import { useTable } from "./types.js";

/** @import { Force, Reference, Side } from "./types.js" */

/**
 * @typedef {object} BadgeProps One of the row beside an Army's plate.
 * @property {number} count
 * @property {string} [icon]
 * @property {string} [rank]
 * @property {string[]} [classes]
 * @property {string} [name] The figure that its tooltip explains, in place of the region.
 * @property {import("../../shell/types.js").Component} [Shape] It also gets `rest`, the width to the row's end.
 * @property {number} [width]
 * @property {number} [offset] How much further from the plate it stands.
 */

const PLATE = { height: 27, emblem: 22, digit: 15 };
const BADGE = { step: 21, offset: 22 };
/** Long enough that no tooltip opens over a destination on the way to it. */
export const MAP_TIP_MS = 550;

/**
 * @param {Reference} reference
 * @param {Force} force
 */
function tally(reference, force) {
  /** @type {Record<string, number>} */
  const ranks = { regular: 0, elite: 0, leader: 0, nazgul: 0 };
  /** @type {Record<string, number>} */
  const units = {};
  const characters = [];
  for (const [name, count] of listed(reference, force)) {
    const { rank, nation } = reference.figures[name];
    if (rank in ranks) ranks[rank] += count;
    else if (rank === "character") characters.push(name);
    if (nation && (rank === "regular" || rank === "elite")) units[nation] = (units[nation] ?? 0) + count;
  }
  return { ranks, characters, nations: Object.keys(units).sort((a, b) => units[b] - units[a]) };
}

/**
 * The props that let a piece answer to some verbs. Otherwise its click is its region's.
 * @param {string} region
 * @param {Side} side
 */
function usePiece(region, side) {
  const { controls, side: own } = useTable();
  /** @param {string} verb */
  return (verb) => {
    const here = own === side ? controls.at(`region:${region}`) : [];
    const offered = here.filter((choice) => choice.verb === verb && !choice.die);
    return controls.piece(offered, region);
  };
}

/**
 * A plate with the emblem and the numbers of Regulars and Elites, and a row of those who lead it.
 * @param {object} props
 * @param {string} props.region None for figures on the march.
 * @param {Side} props.side
 * @param {Force} props.force
 * @param {number[]} props.at
 * @param {number} props.away 1 puts the row below the plate, and -1 above it.
 */
export function ArmyToken({ region, side, force, at, away }) {
  const table = useTable();
  const { reference, view } = table;
  const explain = useTip();
  const piece = usePiece(region, side);
  const { ranks, characters, nations } = tally(reference, force);
  const about = explain(() => html`<${AboutRegion} id=${region} />`, MAP_TIP_MS);
  /** @param {string} name */
  const flies = (name) => name === "witch-king" || lookUp("fliers", name);
  /** @param {string} name */
  const medallion = (name) => {
    return { icon: `who-${name}`, count: 0, rank: "character", name, classes: ask("characterClasses", table, name) };
  };
  /** @param {string} rank */
  const counter = (rank) => (ranks[rank] ? [{ icon: `unit-${rank}`, count: ranks[rank], rank }] : []);
  /** @type {Record<string, BadgeProps[]>} By the verb that they answer to. */
  const groups = {
    follow: ask("badges", table, force),
    lead: counter("leader"),
    fly: [...counter("nazgul"), ...characters.filter(flies).map(medallion)],
    walk: characters.filter((name) => !flies(name)).map(medallion),
  };
  const row = Object.values(groups).flat();
  const step = row.length > 4 ? BADGE.step * 0.7 : BADGE.step;
  const widths = row.map(({ width, count }) => width ?? (count > 1 ? step + 11 : step));
  const both = nations.length > 0 && row.length > 0;
  const army = { region, side, nations };

  /** @param {BadgeProps} badge */
  function draw(badge) {
    const { Shape = Badge, name, offset = 0 } = badge;
    const index = row.indexOf(badge);
    const x = sum(widths.slice(0, index)) + widths[index] / 2 - sum(widths) / 2;
    const tip = name ? explain(() => html`<${AboutFigure} name=${name} />`, MAP_TIP_MS) : about;
    return html`
      <g transform="translate(${x} ${both ? away * (BADGE.offset + offset) : 0})" ...${tip}>
        <${Shape} ...${badge} rest=${sum(widths.slice(index))} />
      </g>
    `;
  }
  const plate = html`
    <g class="token-army" ...${about} ...${piece("army")}>
      <${Plate} side=${side} nations=${nations} ranks=${ranks} walled=${view.sieges[region] === side} />
      <${Added} at="onArmy" ...${army} x=${measure({ nations, ranks }).width / 2} y=${-away * 14} />
    </g>
  `;
  const rows = Object.entries(groups).filter(([, badges]) => badges.length);
  return html`
    <g class="token is-${side}" data-region=${region} data-side=${side}
      transform="translate(${at[0]} ${at[1] - (both ? away * 4 : 0)})"
      ...${Object.assign({}, ...ask("armyProps", table, army))}>
      ${nations.length > 0 && plate}
      ${rows.map(([verb, badges]) => html`<g class="token-row" ...${piece(verb)}>${badges.map(draw)}</g>`)}
    </g>
  `;
}

/** @param {{nations: string[], ranks: Record<string, number>}} army */
function measure({ nations, ranks }) {
  /** @param {number} count */
  const room = (count) => (count ? PLATE.digit + (count > 9 ? 10 : 0) : 0);
  const emblem = nations.length > 1 ? 18 : PLATE.emblem;
  const emblems = emblem * nations.length;
  const [regulars, elites] = [room(ranks.regular), room(ranks.elite) && room(ranks.elite) + 2];
  return { emblem, emblems, regulars, elites, width: emblems + regulars + elites + 2 };
}

/** @type {(table: {reference: Reference}, force: Force) => number} */
export function tokenWidth(table, force) {
  const army = tally(table.reference, force);
  const { leader, nazgul } = army.ranks;
  const added = sum(ask("badges", table, force).map(({ width = 0 }) => width));
  return Math.max(measure(army).width, (army.characters.length + Math.min(leader + nazgul, 1.5)) * BADGE.step + added);
}

/** @param {{side: Side, nations: string[], ranks: Record<string, number>, walled: boolean}} props */
function Plate({ side, nations, ranks, walled }) {
  const { emblem, emblems, regulars, elites, width } = measure({ nations, ranks });
  const box = { y: -PLATE.height / 2, height: PLATE.height };
  const rx = side === "free" ? 7 : 1.5;
  return html`
    <g transform="translate(${-width / 2} 0)">
      ${walled && html`<rect class="token-walls" x="-4" y=${box.y - 4} width=${width + 8} height=${box.height + 8} />`}
      <rect class="token-halo" width=${width} rx=${rx} ...${box} />
      <rect class="token-field of-${nations[0]}" width=${width} rx=${rx} ...${box} />
      ${nations.toReversed().map(
        (nation, index) => html`
          <g class="of-${nation}">
            ${
              index < nations.length - 1 &&
              html`<rect class="token-field" x=${index * emblem} width=${emblem + 1} rx=${rx / 2} ...${box} />`
            }
            <${Glyph} id="nation-${nation}" size=${emblem - 4} x=${(index + 0.5) * emblem + 1.5} />
          </g>
        `,
      )}
      ${regulars > 0 && html`<text x=${emblems + regulars / 2} y="7.5">${ranks.regular}</text>`}
      ${
        elites > 0 &&
        html`
        <rect class="token-elites" x=${width - elites - 1} width=${elites + 1} rx=${rx / 2} ...${box} />
        <text class="is-elite" x=${width - elites / 2 - 1} y="7.5">${ranks.elite}</text>
      `
      }
      <rect class="token-rim" width=${width} rx=${rx} ...${box} />
    </g>
  `;
}

/** @param {BadgeProps} props */
function Badge({ icon, count, rank, classes = [] }) {
  const height = rank === "character" ? 24 : 20;
  const width = count > 1 ? height + 11 : height;
  return html`
    <g class="token-badge is-${rank} ${classes.join(" ")}">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${height / 2} />
      <${Glyph} id=${icon} size=${height * 0.7} x=${count > 1 ? -5 : 0} />
      ${count > 1 && html`<text x="7.5" y="5.5">${count}</text>`}
    </g>
  `;
}

/** @param {{at: number[]}} props */
export function RingBearers({ at }) {
  const { view, controls } = useTable();
  const { hidden, progress, mordor, region } = view.fellowship;
  const standsIn = mordor === null ? region : undefined;
  return html`
    <g class="ring-bearers ${hidden ? "" : "is-revealed"}" data-part="ring-bearers"
      data-region=${standsIn} ...${controls.piece(controls.at("fellowship"), standsIn)} data-key=${undefined}
      style=${{ translate: `${at[0]}px ${at[1]}px` }}
      ...${useTip()(
        () => html`<${AboutFigure} name="ring-bearers" /><p>${t(TERMS[hidden ? "hidden" : "revealed"])}</p>`,
        MAP_TIP_MS,
      )}>
      <circle class="token-halo" r="16" />
      <circle class="ring-bearers-disc" r="16" />
      <${Glyph} id="fellowship" size="21" />
      ${
        progress > 0 &&
        html`<circle class="ring-bearers-progress" cx="14" cy="13" r="10" /><text x="14" y="18.5">${progress}</text>`
      }
    </g>
  `;
}

/** @param {{region: string, side: Side, at: number[]}} props The seal on a captured Settlement. */
export function Conquest({ region, side, at }) {
  return html`
    <g class="conquest is-${side}" data-region=${region} transform="translate(${at[0]} ${at[1]})">
      <circle class="conquest-ring" r="18" />
      <circle cy="4" r="11.5" />
      <${Glyph} id="side-${side}" size="15" y="4" />
    </g>
  `;
}
