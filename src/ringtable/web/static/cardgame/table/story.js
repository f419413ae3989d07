/** The log, cut into scenes: an action, a combat, a round's opening. */
import { NOTICES, splitWhere } from "../../shell/index.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Side } from "./types.js" */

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
/** @type {Record<string, number>} */
const SHOWN_MS = { score: 3200, play: 2200, use: 2200, round: 2400, move: 1700 };
const BRIEF_MS = 900;

/** @type {(event: GameEvent, scene: GameEvent[]) => boolean} */
function opens({ kind, data }, scene) {
  if (scene.some((event) => event.kind === "score")) return kind !== "corruption";
  // Cycling a card is an action of its own, unless the one who is acting pays with it.
  if (kind === "cycle") return scene[0].kind === "pass" || !scene.some((event) => event.data.player === data.player);
  return OPENERS.includes(kind);
}

/** @type {(props: import("../../shell/types.js").TableProps) => import("../../shell/frame/news.js").Story} */
export const storyOf = ({ events, reference, replay }) => ({
  scenes(_, from, viewer) {
    /** @param {GameEvent} event The viewer's own doings are none. */
    const isNews = ({ kind, data }) =>
      !viewer || ALWAYS_TOLD.includes(kind) || (data.player && reference.players[data.player].seat !== viewer);
    const scenes = splitWhere(events.slice(from), opens).filter((scene) => scene.some(isNews));
    // A combat is never the last scene, or it could not be shown on the cards as they stood before it.
    return !replay && outcomeOf(scenes.at(-1), events) ? [...scenes, events.slice(-1)] : scenes;
  },
  duration: (scene) => Math.max(...scene.map(({ kind }) => SHOWN_MS[kind] ?? BRIEF_MS)),
  shownUpTo: (scene) => (outcomeOf(scene, events) ? scene[0].n : scene[scene.length - 1].n + 1),
});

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
  return splitWhere(events, ({ kind, data }, [first]) => {
    return kind !== first.kind || data.player !== first.data.player || !["draw", "look", "cycle"].includes(kind);
  });
}
