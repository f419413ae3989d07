/** Where on the map each piece stands. */
import { ask, lookUp } from "./expansions.js";
import { tokenWidth } from "./tokens.js";
import { SIDES } from "./types.js";

/** @import { Geometry, Shape } from "../map/map.js" */
/** @import { Force, Shared, Side } from "./types.js" */

/** @type {Geometry} */
export const LAND = await (await fetch(new URL("../map/geometry.json", import.meta.url))).json();
const TOKEN_GAP = 10;
const TOKEN_HEIGHT = 50;

/** @type {(place: string) => Shape} */
export const shapeOf = (place) => LAND.regions[place] ?? lookUp("shapes", place);

/**
 * The Army in the field takes the better place. An expansion's groups come last.
 * @param {Shared} table
 * @param {string} region
 */
export function tokensIn(table, region) {
  const { view, reference } = table;
  const [shape, forces] = [shapeOf(region), view.forces[region] ?? {}];
  /** @param {Side} side */
  const inField = (side) =>
    view.sieges[region] !== side && Object.keys(forces[side] ?? {}).some((name) => reference.figures[name].nation);
  const sides = SIDES.filter((side) => forces[side]).sort((a, b) => Number(inField(b)) - Number(inField(a)));
  /** @type {{id: string, side: Side, force: Force}[]} */
  const tokens = sides.map((side) => ({ id: side, side, force: forces[side] ?? {} }));
  tokens.push(...ask("groups", table).filter((group) => group.region === region));
  const places = sideBySide(
    shape,
    tokens.map(({ force }) => tokenWidth(table, force)),
  );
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

/** @param {Shared} table */
export function bearersPlace(table) {
  const { region, mordor } = table.view.fellowship;
  if (mordor !== null) return LAND.mordor_track[mordor];
  const shape = shapeOf(region);
  const [x, y] = shape.army;
  const tokens = tokensIn(table, region).length;
  const third = shape.site ?? (tokens < 3 ? beyondTheName(shape) : [x, y + (y < shape.label[1] ? -34 : 34)]);
  // Only the Ring-bearers give way, so that an Army does not shift when they come.
  const beside = shape.second.map((value, axis) => value + (value - shape.army[axis]) * 0.25);
  return [shape.army, beside][tokens] ?? third;
}
