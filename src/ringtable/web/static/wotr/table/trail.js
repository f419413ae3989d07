/** Arrows and numbers on the map for what has happened since the viewer's last action began. */

import { UNDOINGS } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { sum } from "./art.js";
import { shapeOf } from "./placement.js";
import { ArmyToken } from "./tokens.js";
import { useTable } from "./types.js";

/** @import { GameEvent } from "../../shell/types.js" */

const ACTIONS = ["use-die", "skip", "pass"];
/** How far from a token's centre an arrow stops. */
const CLEARANCE = 21;

export function Arrows() {
  const moves = useRecentEvents().filter(
    ({ kind, data }) => ["move", "battle"].includes(kind) && data.origin !== data.region && !data.noArrow,
  );
  return html`
    <g class="trail">
      ${moves.map(({ n, kind, data }) => {
        const [from, to] = [data.origin, data.region].map((id) => shapeOf(id).army);
        return html`<${Arrow} key=${n} from=${from} to=${to} look="is-${data.side} is-${kind}" />`;
      })}
    </g>
  `;
}

export function Changes() {
  /** @type {Map<string, {region: string, kind: string, count: number}>} */
  const changes = new Map();
  for (const { kind, data } of useRecentEvents()) {
    if (!["recruit", "loss", "enter"].includes(kind)) continue;
    const key = `${data.region} ${kind}`;
    const count = (changes.get(key)?.count ?? 0) + (data.figures ? sum(Object.values(data.figures)) : 1);
    changes.set(key, { region: data.region, kind, count });
  }
  return html`
    <g class="trail">
      ${[...changes].map(([key, { region, kind, count }]) => {
        const [x, y] = shapeOf(region).army;
        return html`
          <g key=${key} class="trail-change is-${kind}" transform="translate(${x + 32} ${y - 23})">
            <circle r="13" />
            <text y="5.5">${kind === "loss" ? "−" : "+"}${count}</text>
          </g>
        `;
      })}
    </g>
  `;
}

/** @param {{move: GameEvent["data"]}} props Figures on their way along an arrow. */
export function March({ move: { origin, region, side, figures } }) {
  const [from, to] = [origin, region].map((id) => shapeOf(id).army);
  return html`
    <g class="trail trail-march" style=${{ "--from": `${from[0] - to[0]}px ${from[1] - to[1]}px` }}>
      <${ArmyToken} side=${side} force=${figures} at=${to} away=${1} />
    </g>
  `;
}

function useRecentEvents() {
  const { events, replay, viewer } = useTable();
  const start = events.findLastIndex(
    ({ kind, data }) =>
      UNDOINGS.includes(kind) || (ACTIONS.includes(kind) && (replay || !viewer || data.seat === viewer)),
  );
  return events.slice(Math.max(start, 0));
}

/** @param {{from: number[], to: number[], look: string}} props */
function Arrow({ from, to, look }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.max(Math.hypot(dx, dy) - CLEARANCE, 26);
  const [neck, bow] = [tip - 17, -tip / 7];
  const head = `l2 -8L${tip} 0L${neck - 2} 10l1 -7`;
  const outline = `M0 0Q${neck / 2} ${bow - 4} ${neck} -7${head}Q${neck / 2} ${bow + 3} 0 0z`;
  return html`
    <g transform="translate(${from[0]} ${from[1]}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})">
      <path class="trail-arrow ${look}" d=${outline} />
    </g>
  `;
}
