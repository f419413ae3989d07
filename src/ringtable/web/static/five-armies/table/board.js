/** The map with all that is on it, lit for the decision at hand. */

import { tip } from "../../shell/index.js";
import { html, useMemo } from "../../shell/preact.js";
import { RegionMap } from "../../shell/region-map.js";
import { centre, geometry, Lettering, TERRAIN } from "../map/sheet.js";
import { Stamp } from "./art.js";
import { AboutCharacter } from "./cards.js";
import { LIGHTS, verbOf } from "./controls.js";
import { Pieces } from "./pieces.js";
import { AboutPlace } from "./places.js";
import { UseButtons } from "./tray.js";
import { useTable } from "./types.js";

const PLACE_TIP_MS = 450;
/** The smallest lettering is then 12 pixels high. */
const CLOSE_SCALE = 0.6;
/** An arrow stops up to this far short of each centre, clear of the Armies. */
const ARROW_GAP = 52;

export function Board() {
  const shared = useTable();
  const { view, reference, decision, controls, news, viewer } = shared;
  // A spectator never chooses, and would else see ever more arrows.
  const trail = news.scenes.slice(viewer ? 0 : news.index, news.index + 1).flat();
  const lettering = useMemo(() => html`<${Lettering} places=${reference.places} />`, [reference]);
  const about = decision?.about ?? {};
  const subject = about.place ?? view.characters[about.character]?.at;
  const { combat } = view;

  /** @type {Record<string, string>} */
  const lit = {};
  for (const place of [subject, ...(about.shooters ?? []), combat?.attacker.place, combat?.defender.place]) {
    if (place in geometry.regions) lit[place] = "selected";
  }
  for (const [place, [first]] of Object.entries(controls.places)) lit[place] = LIGHTS[verbOf(first.key)];

  /** @param {string} place */
  function onRegion(place) {
    const uses = controls.places[place] ?? [];
    if (uses.length === 1) controls.takeKey(uses[0].key);
    else controls.select(uses.length ? { place } : {});
  }
  /** @type {(place: string, key: string) => void} A click on friends may as well mean marching to join them. */
  const onPiece = (place, key) =>
    shared.compact || (verbOf(key) === "army" && controls.option(`to:${place}`))
      ? onRegion(place)
      : controls.takeKey(key);
  /** @param {string} id */
  const explain = (id) => tip(() => !controls.place && html`<${AboutPlace} id=${id} ...${shared} />`, PLACE_TIP_MS);

  const told = news.scene?.findLast(({ data }) => data.place in geometry.regions)?.data.place;
  const focus = [controls.place, subject, combat?.defender.place, central(Object.keys(controls.places)), told].find(
    (place) => place in geometry.regions,
  );
  const marches = trail.filter(
    ({ kind, data }) =>
      ["move", "walk", "attack"].includes(kind) && data.origin in geometry.regions && data.origin !== data.place,
  );
  return html`
    <div class="board" data-part="map">
      <${RegionMap} geometry=${geometry} terrain=${TERRAIN} lettering=${lettering} lit=${lit} focus=${focus}
        closeScale=${CLOSE_SCALE} onRegion=${onRegion} explain=${explain}
        overlay=${controls.place && !shared.compact && html`<${Uses} place=${controls.place} />`}>
        ${about.shooters && html`<${Range} shooters=${about.shooters} />`}
        ${Object.keys(geometry.banners).map((id) => html`<${Banner} key=${id} id=${id} />`)}
        ${Object.keys(geometry.regions).map(
          (id) => html`<${Pieces} key=${id} id=${id} about=${explain(id)} onPiece=${onPiece} />`,
        )}
        ${marches.map(({ n, kind, data }) => {
          const side = data.side ?? reference.characters[data.character].side;
          return html`<${Arrow} key=${n} from=${data.origin} to=${data.place} kind="is-${side} is-${kind}" />`;
        })}
        ${
          combat &&
          html`
            <${Arrow} from=${combat.attacker.place} to=${combat.defender.place}
              kind="is-${combat.attacker.side} is-attack" />
          `
        }
      <//>
    </div>
  `;
}

/** @param {string[]} places The one nearest to the middle of the map, where the fronts meet. */
function central(places) {
  /** @param {string} place */
  const away = (place) => Math.hypot(centre(place)[0] - geometry.width / 2, centre(place)[1] - geometry.height / 2);
  return places.toSorted((a, b) => away(a) - away(b))[0];
}

/** @param {{shooters: string[]}} props Shades all that is out of range. */
function Range({ shooters }) {
  const { places } = useTable().reference;
  const reached = new Set(shooters.flatMap((place) => [place, ...places[place].range]));
  const beyond = Object.keys(geometry.regions).filter((id) => !reached.has(id) && !places[id].kind);
  return html`
    <g class="out-of-range" data-part="range">
      ${beyond.map((id) => html`<path data-beyond=${id} d=${geometry.regions[id].path} />`)}
    </g>
  `;
}

/** @param {{from: string, to: string, kind: string}} props */
function Arrow({ from, to, kind }) {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const length = Math.hypot(toX - x, toY - y);
  const tail = Math.min(ARROW_GAP, length / 4);
  const tipAt = length - tail;
  const neck = tipAt - 26;
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return html`<path class="arrow ${kind}" transform="translate(${x} ${y}) rotate(${turn})"
    d="M${tail}-2 ${neck}-8V-18L${tipAt} 0 ${neck} 18V8L${tail} 2z" />`;
}

/** @param {{id: string}} props A territory's name, with the Bats and Eagles over it. */
function Banner({ id }) {
  const { view, reference, controls } = useTable();
  const flyers = /** @type {const} */ (["bats", "eagles"]).filter((name) => view[name][id] > 0);
  const key = [`bats:${id}`, `eagles:${id}`].find(controls.option);
  return html`
    <g class="banner" transform="translate(${geometry.banners[id].join(" ")})" style=${{ "--tint": `var(--${id})` }}
      ...${key && controls.offer(key)}>
      <path d="M-86-14H86L79 0 86 14H-86L-79 0z" /><text y="6">${reference.territories[id]}</text>
      ${flyers.map(
        (name, index) => html`
          <g class="chip of-${name}" transform="translate(${(index - (flyers.length - 1) / 2) * 56} 31)"
            ...${tip(() => html`<${AboutCharacter} character=${reference.characters[name]} />`)}>
            <rect x="-27" y="-16" width="54" height="32" rx="16" />
            <${Stamp} name=${name} size=${26} x=${-8} /><text x="15" y="8">${view[name][id]}</text>
          </g>
        `,
      )}
    </g>
  `;
}

/** @param {{place: string}} props The menu for a place where several things can be done. */
function Uses({ place }) {
  const { controls } = useTable();
  const [x, y] = centre(place);
  const [across, down] = [x / geometry.width, y / geometry.height];
  const style = {
    left: `${100 * across}%`,
    top: `${100 * down}%`,
    translate: `${-100 * across}% ${down > 0.7 ? -110 : 10}%`,
  };
  return html`
    <div class="uses parchment" data-part="uses" style=${style} ref=${focusFirst}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && controls.select({})}>
      <${UseButtons} place=${place} />
    </div>
  `;
}

/** @param {HTMLElement | null} box */
const focusFirst = (box) => box?.querySelector("button")?.focus({ preventScroll: true });
