/** The pieces on the map, in its coordinates. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Glyph, seatIcon } from "./art.js";
import { THE_DEAD } from "./bands.js";
import { useTable, useTip } from "./context.js";
import { marks } from "./controls.js";
import { AboutFigure, listed } from "./figures.js";
import { AboutRegion, TERMS } from "./glossary.js";
import { commandOf } from "./teams.js";

/** @import { Force, Reference, Side } from "./types.js" */

const PLATE = { height: 27, emblem: 22, digit: 15 };
const BADGE = { step: 21, offset: 22 };
const HEX = { radius: 16, step: 29, count: 11 };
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
  /** @type {[string, number][]} */
  const factions = [];
  for (const [name, count] of listed(reference, force)) {
    const { rank, nation } = reference.figures[name];
    if (rank in ranks) ranks[rank] += count;
    else if (name in reference.factions) factions.push([name, count]);
    else characters.push(name);
    if (nation && (rank === "regular" || rank === "elite")) units[nation] = (units[nation] ?? 0) + count;
  }
  // The Dead stand next to the Companions who lead them.
  factions.sort(([a], [b]) => Number(a === THE_DEAD) - Number(b === THE_DEAD));
  return { ranks, characters, factions, nations: Object.keys(units).sort((a, b) => units[b] - units[a]) };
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
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      event.stopPropagation();
      controls.press(offered, event);
    };
    return offered.length ? { ...marks(offered), onClick } : {};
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
  const { reference, view, seat, side: own } = useTable();
  const explain = useTip();
  const piece = usePiece(region, side);
  const { ranks, characters, factions, nations } = tally(reference, force);
  const about = explain(() => html`<${AboutRegion} id=${region} />`, MAP_TIP_MS);
  const wraiths = characters.filter((name) => name === "witch-king");
  /** @param {string} name */
  const medallion = (name) => ({
    icon: `who-${name}`,
    count: 0,
    rank: "character",
    tip: explain(() => html`<${AboutFigure} name=${name} />`, MAP_TIP_MS),
  });
  /** @param {string} rank */
  const counter = (rank) => (ranks[rank] ? [{ icon: `unit-${rank}`, count: ranks[rank], rank, tip: about }] : []);
  const groups = {
    follow: factions.map(([name, count]) => ({ ...medallion(name), icon: name, count, rank: "follower" })),
    lead: counter("leader"),
    fly: [...counter("nazgul"), ...wraiths.map(medallion)],
    walk: characters.filter((name) => name !== "witch-king").map(medallion),
  };
  const row = Object.values(groups).flat();
  const step = row.length > 4 ? BADGE.step * 0.7 : BADGE.step;
  const widths = row.map(({ rank, count }) => (rank === "follower" ? hexWidth(count) : count > 1 ? step + 11 : step));
  /** @param {number[]} some */
  const sum = (some) => some.reduce((total, width) => total + width, 0);
  /** @param {number} index */
  const place = (index) => sum(widths.slice(0, index)) + widths[index] / 2 - sum(widths) / 2;
  const both = nations.length > 0 && row.length > 0;
  const dead = row.findIndex(({ icon }) => icon === THE_DEAD);
  const command = commandOf(view, side, region, nations);
  const partners = side === own && command.commander && command.commander !== seat;

  return html`
    <g class="token is-${side}" data-region=${region} data-side=${side} data-commander=${nations.length ? command.commander : undefined}
      transform="translate(${at[0]} ${at[1] - (both ? away * 4 : 0)})">
      ${dead >= 0 &&
      html`<rect class="token-wraiths" x=${place(dead) - widths[dead] / 2 - 5} y="-20" rx="20" height="40"
        width=${sum(widths.slice(dead)) + 12} />`}
      ${nations.length > 0 &&
      html`
        <g class="token-army ${partners ? "is-partners" : ""}" ...${about} ...${piece("army")}>
          <${Plate} side=${side} nations=${nations} ranks=${ranks} walled=${view.sieges[region] === side} />
          <${Flag} ...${command} x=${measure({ nations, ranks }).width / 2} y=${-away * 14} />
        </g>
      `}
      ${Object.entries(groups).map(
        ([verb, badges]) =>
          badges.length > 0 &&
          html`
            <g class="token-row" ...${piece(verb)}>
              ${badges.map(
                (badge) => html`<${verb === "follow" ? Hex : Badge} ...${badge} x=${place(row.indexOf(badge))}
                  y=${both ? away * (BADGE.offset + (verb === "follow" ? 5 : 0)) : 0} />`,
              )}
            </g>
          `,
      )}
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

/**
 * @param {Reference} reference
 * @param {Force} force
 */
export function tokenWidth(reference, force) {
  const army = tally(reference, force);
  const { leader, nazgul } = army.ranks;
  const hexes = army.factions.reduce((total, [, count]) => total + hexWidth(count), 0);
  return Math.max(measure(army).width, (army.characters.length + Math.min(leader + nazgul, 1.5)) * BADGE.step + hexes);
}

/** @param {number} count */
const hexWidth = (count) => HEX.step + (count > 1 ? HEX.count : 0);

/** @param {{icon: string, count: number, tip: object, x: number, y: number}} props A faction's figures. */
function Hex({ icon: faction, count, tip, x, y }) {
  const [half, { radius }] = [hexWidth(count) / 2, HEX];
  const slope = radius / 2;
  return html`
    <g class="token-faction of-${faction}" data-faction=${faction} transform="translate(${x} ${y})" ...${tip}>
      <path d="M${-half - 2} 0l${slope} ${2 - radius}H${half + 2 - slope}L${half + 2} 0l${-slope} ${radius - 2}H${slope - half - 2}z" />
      <${Glyph} id="faction-${faction}" size="20" x=${count > 1 ? -6 : 0} />
      ${count > 1 && html`<text x="10" y="6.5">${count}</text>`}
    </g>
  `;
}

/** @param {ReturnType<typeof commandOf> & {x: number, y: number}} props On a mixed Army, or one that rests. */
function Flag({ commander, mixed, resting, x, y }) {
  if (!mixed && !resting) return null;
  const icon = resting ? "resting" : commander ? seatIcon(commander) : "apart";
  return html`
    <g class="token-flag by-${commander}" data-flag=${resting ? "resting" : (commander ?? "apart")} transform="translate(${x + 3} ${y})">
      <path d="M-10-11h20v15L0 12-10 4z" />
      <${Glyph} id=${icon} size="14" y="-1" />
    </g>
  `;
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
            ${index < nations.length - 1 &&
            html`<rect class="token-field" x=${index * emblem} width=${emblem + 1} rx=${rx / 2} ...${box} />`}
            <${Glyph} id="nation-${nation}" size=${emblem - 4} x=${(index + 0.5) * emblem + 1.5} />
          </g>
        `,
      )}
      ${regulars > 0 && html`<text x=${emblems + regulars / 2} y="7.5">${ranks.regular}</text>`}
      ${elites > 0 &&
      html`
        <rect class="token-elites" x=${width - elites - 1} width=${elites + 1} rx=${rx / 2} ...${box} />
        <text class="is-elite" x=${width - elites / 2 - 1} y="7.5">${ranks.elite}</text>
      `}
      <rect class="token-rim" width=${width} rx=${rx} ...${box} />
    </g>
  `;
}

/** @param {{icon: string, count: number, rank: string, tip: object, x: number, y: number}} props */
function Badge({ icon, count, rank, tip, x, y }) {
  const height = rank === "character" ? 24 : 20;
  const width = count > 1 ? height + 11 : height;
  return html`
    <g class="token-badge is-${rank}" transform="translate(${x} ${y})" ...${tip}>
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
  const offered = controls.at("fellowship");
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!offered.length) return;
    event.stopPropagation();
    controls.press(offered, event);
  };
  return html`
    <g class="ring-bearers ${hidden ? "" : "is-revealed"}" data-part="ring-bearers"
      data-region=${mordor === null ? region : undefined} data-offer=${marks(offered)["data-offer"]}
      style=${{ translate: `${at[0]}px ${at[1]}px` }} onClick=${onClick}
      ...${useTip()(() => html`<${AboutFigure} name="ring-bearers" /><p>${t(TERMS[hidden ? "hidden" : "revealed"])}</p>`, MAP_TIP_MS)}>
      <circle class="token-halo" r="16" />
      <circle class="ring-bearers-disc" r="16" />
      <${Glyph} id="fellowship" size="21" />
      ${progress > 0 && html`<circle class="ring-bearers-progress" cx="14" cy="13" r="10" /><text x="14" y="18.5">${progress}</text>`}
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
