/** The map with the position on it, lit for the decision. */
import { language, t } from "../../shell/index.js";
import { html, useMemo } from "../../shell/preact.js";
import { WotrMap } from "../map/map.js";
import { Glyph } from "./art.js";
import { bandIn, EntChain, SEA_SHAPES, SeaWay } from "./bands.js";
import { regionOf } from "./choices.js";
import { TableContext, useTable, useTip } from "./context.js";
import { marks } from "./controls.js";
import { AboutRegion } from "./glossary.js";
import { add } from "./story.js";
import { ArmyToken, Conquest, MAP_TIP_MS, RingBearers, tokenWidth } from "./tokens.js";
import { Arrows, Changes, March } from "./trail.js";
import { enemyOf, SIDES } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Geometry, Shape } from "../map/map.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Force, Reference, Side, View } from "./types.js" */

/** @type {Geometry} */
const LAND = await (await fetch(new URL("../map/geometry.json", import.meta.url))).json();
export const geometry = { ...LAND, regions: { ...LAND.regions, ...SEA_SHAPES } };
/** The way's courses run where the sea has its name. */
const WITH_SEA_WAY = { ...geometry, waters: geometry.waters.slice(1) };

const TOKEN_GAP = 10;
const TOKEN_HEIGHT = 50;
const LABELS = { map: t("Map"), zoomIn: t("Zoom in"), zoomOut: t("Zoom out"), fit: t("Show the whole map") };

/**
 * How a region is lit for each verb. The other verbs of a region light its pieces instead.
 * @type {Record<string, string>}
 */
const LIGHTS = {
  to: "move",
  retreat: "move",
  declare: "move",
  attack: "attack",
  region: "attack",
  muster: "muster",
  bring: "muster",
  from: "origin",
  spend: "origin",
};

/**
 * @param {Choice} choice
 * @param {string | undefined} kind Of the decision.
 */
const lightOf = ({ verb }, kind) => (kind === "entwood" ? "origin" : LIGHTS[verb]);

/**
 * While the map is behind the game it offers nothing, and a click on it skips to the present.
 * @param {object} props
 * @param {string | null} props.viewer
 * @param {string | null} props.scene The region being told of.
 * @param {ReturnType<typeof import("./following.js").useFollowing>} props.following
 * @param {(() => void) | null} props.onSkip
 */
export function Board({ viewer, scene, following: { view, events, marches, behind }, onSkip }) {
  const now = useTable();
  const idle = { choices: [], at: () => [], whyNot: () => undefined, click: () => onSkip?.() };
  const shown = behind ? { ...now, view, events, decision: null, controls: { ...now.controls, ...idle } } : now;
  return html`
    <${TableContext.Provider} value=${shown}>
      <${Position} viewer=${viewer} scene=${scene} marches=${marches}>
        ${behind && onSkip && now.decision &&
        html`<button class="board-behind" data-action="skip-to-now" onClick=${onSkip}>${t("Skip to now")} »</button>`}
      <//>
    <//>
  `;
}

/** @param {{viewer: string | null, scene: string | null, marches: GameEvent[], children: Children}} props */
function Position({ viewer, scene, marches, children }) {
  const { view, reference, regions, decision, controls } = useTable();
  const explain = useTip();
  const targets = controls.choices.filter((choice) => !choice.die && choice.verb in LIGHTS);
  const subject = decision?.about.origin ?? decision?.about.region ?? view.battle?.region;
  /** @type {Record<string, string>} */
  const lit = subject ? { [subject]: "origin" } : {};
  for (const choice of targets) lit[regionOf(choice) ?? ""] = lightOf(choice, decision?.kind);
  const onMap = controls.choices.filter((choice) => !choice.die).map(regionOf).filter(Boolean);
  const seas = reference.seas.filter(({ id }) => view.sides.free.table.includes(id) || view.fellowship.region === id);
  const places = useMemo(() => [...reference.regions, ...seas], [reference, seas.length]);
  const banded = Object.values(view.warriors?.factions ?? {}).flatMap(({ figures }) => Object.keys(figures));
  const occupied = [...new Set([...Object.keys(view.forces), ...banded])];

  return html`
    <div class="board" data-part="map" data-many=${targets.length > 30 || undefined}>
      <${WotrMap} geometry=${seas.length ? WITH_SEA_WAY : LAND} regions=${places} lang=${language} labels=${LABELS} lit=${lit}
        focus=${subject ?? scene ?? (onMap.length < 8 ? onMap[0] : null)}
        onRegion=${(/** @type {string} */ id, /** @type {MouseEvent} */ event) => controls.click(`region:${id}`, event)}
        explain=${(/** @type {string} */ id) => explain(() => html`<${AboutRegion} id=${id} />`, MAP_TIP_MS)}>
        <g>${seas.map((sea) => html`<${SeaWay} key=${sea.id} sea=${sea} />`)}</g>
        ${view.warriors && html`<${EntChain} placeOf=${(/** @type {string} */ id) => tokensIn(view, reference, id).at(-1)?.at} />`}
        <${Arrows} geometry=${geometry} viewer=${viewer} />
        <g>
          ${view.captured.map((id) => {
            const side = enemyOf(reference.nations[regions[id].nation ?? ""].side);
            return html`<${Conquest} key=${id} region=${id} side=${side} at=${geometry.regions[id].site} />`;
          })}
        </g>
        <g>${occupied.map((id) => html`<${Forces} key=${id} region=${id} marches=${marches} />`)}</g>
        <${RingBearers} at=${bearersPlace(view, reference)} />
        ${!marches.length && html`<${Changes} geometry=${geometry} viewer=${viewer} />`}
        <g>${marches.map(({ n, data }) => html`<${March} key=${n} geometry=${geometry} move=${data} />`)}</g>
        <g>${targets.map((choice) => html`<${Target} key=${choice.key} choice=${choice} />`)}</g>
      <//>
      ${children}
    </div>
  `;
}

/** @param {{region: string, marches: GameEvent[]}} props */
function Forces({ region, marches }) {
  const { view, reference } = useTable();
  return tokensIn(view, reference, region).map(({ id, side, force: all, at }) => {
    const away = at[1] < geometry.regions[region].label[1] ? -1 : 1;
    const force = { ...all };
    for (const { data } of marches) if (data.origin === region && data.side === side) add(force, data.figures, -1);
    return html`<${ArmyToken} key=${id} region=${region} side=${side} force=${force} at=${at} away=${away} />`;
  });
}

/**
 * The Army in the field takes the better place. The Free Peoples' factions come last.
 * @param {View} view
 * @param {Reference} reference
 * @param {string} region
 */
function tokensIn(view, reference, region) {
  const [shape, forces] = [geometry.regions[region], view.forces[region] ?? {}];
  /** @param {Side} side */
  const inField = (side) =>
    view.sieges[region] !== side && Object.keys(forces[side] ?? {}).some((name) => reference.figures[name].nation);
  const sides = SIDES.filter((side) => forces[side]).sort((a, b) => Number(inField(b)) - Number(inField(a)));
  /** @type {{id: string, side: Side, force: Force}[]} */
  const tokens = sides.map((side) => ({ id: side, side, force: forces[side] ?? {} }));
  const band = bandIn(view, reference, region);
  if (Object.keys(band).length) tokens.push({ id: "band", side: "free", force: band });
  const places = sideBySide(shape, tokens.map(({ force }) => tokenWidth(reference, force)));
  return tokens.map((token, index) => ({ ...token, at: places[index] ?? beyondTheName(shape) }));
}

/** @param {Shape} shape Where there is room when both anchors are taken. */
const beyondTheName = ({ army, label }) => [label[0], label[1] + (army[1] < label[1] ? 30 : -30)];

/**
 * A region's two anchors, moved apart as far as tokens of these widths need.
 * @param {Shape} shape
 * @param {number[]} widths
 */
function sideBySide({ army, second }, widths) {
  if (widths.length < 2) return [army];
  const [dx, dy] = [second[0] - army[0], second[1] - army[1]];
  const across = Math.max((widths[0] + widths[1]) / 2 + TOKEN_GAP - Math.abs(dx), 0) / 2;
  const down = Math.max(TOKEN_HEIGHT - Math.abs(dy), 0) / 2;
  const [x, y] = Math.abs(dx) > Math.abs(dy) ? [across * Math.sign(dx), 0] : [0, down * Math.sign(dy)];
  return [
    [army[0] - x, army[1] - y],
    [second[0] + x, second[1] + y],
  ];
}

/**
 * @param {View} view
 * @param {Reference} reference
 */
function bearersPlace(view, reference) {
  const { region, mordor } = view.fellowship;
  if (mordor !== null) return geometry.mordor_track[mordor];
  const shape = geometry.regions[region];
  const [x, y] = shape.army;
  const tokens = tokensIn(view, reference, region).length;
  const third = shape.site ?? (tokens < 3 ? beyondTheName(shape) : [x, y + (y < shape.label[1] ? -34 : 34)]);
  // Only the Ring-bearers give way, so that an Army does not shift when they come.
  const beside = shape.second.map((value, axis) => value + (value - shape.army[axis]) * 0.25);
  return [shape.army, beside][tokens] ?? third;
}

/** @param {{choice: Choice}} props A mark that tells a move, an attack and a muster apart. */
function Target({ choice }) {
  const { view, reference, decision, controls } = useTable();
  const region = regionOf(choice) ?? "";
  const { army, site } = geometry.regions[region];
  const kind = lightOf(choice, decision?.kind);
  const taken = tokensIn(view, reference, region).length > 0 || region === view.fellowship.region;
  const [x, y] = kind === "muster" && site ? site : taken ? [army[0] - 30, army[1] - 15] : army;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    event.stopPropagation();
    controls.take(choice);
  };
  return html`
    <g class="target map-lit-${kind}" data-region=${region} transform="translate(${x} ${y})"
      ...${marks([choice])} onClick=${onClick}>
      <circle r="13" />
      <${Glyph} id="mark-${kind}" size="15" />
    </g>
  `;
}
