/** The log, cut into scenes: an action, a combat, a round's opening. */
import { NOTICES } from "../../shell/index.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Reference, Side } from "./types.js" */

/**
 * @typedef {object} Outcome
 * @property {string} location
 * @property {number} attack
 * @property {number} defense
 * @property {Side | null} winner
 * @property {number} points
 * @property {Record<string, string>} fates By card, the pile that it went to.
 */

const OPENERS = ["round", "play", "move", "use", "winnow", "ring", "pass", "combat", "game-over", ...NOTICES];
/** These are news even when the viewer caused them. */
const ALWAYS_TOLD = ["round", "score", "activate", ...NOTICES];

/** @type {(event: GameEvent, scene: GameEvent[]) => boolean} */
function opens({ kind, data }, scene) {
  if (scene.some((event) => event.kind === "score")) return kind !== "corruption";
  // Cycling a card is an action of its own, unless the one who is acting pays with it.
  if (kind === "cycle") return scene[0].kind === "pass" || !scene.some((event) => event.data.player === data.player);
  return OPENERS.includes(kind);
}

/**
 * @param {GameEvent[]} events
 * @param {number} from
 * @param {string | null} viewer Whose own doings are left out.
 * @param {Reference} reference
 */
export function scenesSince(events, from, viewer, { players }) {
  /** @type {GameEvent[][]} */
  const scenes = [];
  for (const event of events.slice(from)) {
    const scene = scenes.at(-1);
    if (scene && !opens(event, scene)) scene.push(event);
    else scenes.push([event]);
  }
  /** @param {GameEvent} event */
  const isNews = ({ kind, data }) => !viewer || ALWAYS_TOLD.includes(kind) || (data.player && players[data.player].seat !== viewer);
  return scenes.filter((scene) => scene.some(isNews));
}

/**
 * @param {GameEvent[] | undefined} scene
 * @param {GameEvent[]} events The combat may have begun before the scene, if losses were chosen.
 * @returns {Outcome | null}
 */
export function outcomeOf(scene, events) {
  const end = scene?.find(({ kind }) => kind === "score");
  const start = end && events.findLast(({ n, kind }) => kind === "combat" && n < end.n);
  if (!end || !start) return null;
  const left = events.slice(start.n, end.n).filter(({ kind }) => kind === "leave");
  const { location, attack, defense } = start.data;
  const fates = Object.fromEntries(left.map(({ data }) => [data.card, data.pile]));
  return { location, attack, defense, winner: end.data.side, points: end.data.points, fates };
}

/**
 * A line for each event, but one for a run of cards that a player draws, looks at or cycles.
 * @param {GameEvent[]} events
 */
export function runsOf(events) {
  /** @type {GameEvent[][]} */
  const runs = [];
  for (const event of events) {
    const run = runs.at(-1);
    const alike = run?.[0].kind === event.kind && run[0].data.player === event.data.player;
    if (run && alike && ["draw", "look", "cycle"].includes(event.kind)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}
