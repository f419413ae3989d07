/** The log, cut into battles and into scenes. */

import { NOTICES } from "../../shell/index.js";
import { lookUp } from "./expansions.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Force } from "./types.js" */

/**
 * @typedef {object} Battle
 * @property {GameEvent} start
 * @property {GameEvent | null} end
 * @property {{number: number, events: GameEvent[]}[]} rounds Round 0 holds what came before the first.
 * @property {Record<string, Force>} figures What each side has left.
 */

const OPENERS = ["turn", "use-die", "skip", "pass", "allocate", ...NOTICES];
/** The game may end in mid-battle. */
const BATTLE_ENDS = ["battle-end", "conceded", "game-over"];
/** What a player cannot foresee of their own action. */
const SURPRISES = ["draw", "roll", "roll-number", "roll-actions", "hunt-roll", "tile", "singled-out", "mordor"];
const SCENE_MS = 1400;
const LINE_MS = 500;
const CARD_MS = 3500;

/** @type {import("../../shell/frame/news.js").Story} */
export const STORY = {
  scenes: scenesSince,
  duration: (scene) => SCENE_MS + scene.length * LINE_MS + (scene.some(({ kind }) => kind === "play") ? CARD_MS : 0),
};

/**
 * The battles that had not ended before event `from`.
 * @param {GameEvent[]} events
 * @param {number} from
 */
export function battlesSince(events, from) {
  /** @type {Battle[]} */
  const battles = [];
  const first = events.findLastIndex(({ n, kind }) => n < from && BATTLE_ENDS.includes(kind)) + 1;
  for (const event of events.slice(first)) {
    const { kind, data } = event;
    const battle = battles.at(-1);
    if (kind === "battle") {
      const defender = data.side === "free" ? "shadow" : "free";
      const figures = { [data.side]: { ...data.attackers }, [defender]: { ...data.defenders } };
      battles.push({ start: event, end: null, rounds: [{ number: 0, events: [] }], figures });
    } else if (!battle || battle.end) continue;
    else if (BATTLE_ENDS.includes(kind)) battle.end = event;
    else if (kind === "round") battle.rounds.push({ number: data.round, events: [] });
    else {
      battle.rounds.at(-1)?.events.push(event);
      if (kind === "loss" || kind === "exchange") add(battle.figures[data.side], data.figures, -1);
      if (data.figuresChange) add(battle.figures[data.side], data.figuresChange, 1);
      if (kind === "exchange") add(battle.figures[data.side], data.to, 1);
    }
  }
  return battles;
}

/**
 * @param {Force} force
 * @param {Force} change
 * @param {number} sign
 */
export function add(force, change, sign) {
  for (const [name, count] of Object.entries(change)) force[name] = (force[name] ?? 0) + sign * count;
}

/**
 * The news from event `from` on, an action to a scene. A battle's rounds are left to its panel.
 * @param {GameEvent[]} events
 * @param {number} from
 * @param {string | null} viewer
 */
function scenesSince(events, from, viewer) {
  const past = events.slice(0, from);
  let fighting = past.findLast(({ kind }) => kind === "battle" || BATTLE_ENDS.includes(kind))?.kind === "battle";
  /** @type {GameEvent[][]} */
  const scenes = [];
  for (const event of events.slice(from)) {
    if (fighting && BATTLE_ENDS.includes(event.kind)) fighting = false;
    else if (!fighting) {
      if (OPENERS.includes(event.kind) || !scenes.length) scenes.push([]);
      scenes.at(-1)?.push(event);
    }
    if (event.kind === "battle") fighting = true;
  }
  /** @param {GameEvent} event */
  const isNews = ({ kind, data }) =>
    !viewer ||
    SURPRISES.includes(kind) ||
    lookUp("events", kind)?.surprise ||
    NOTICES.includes(kind) ||
    (data.side && data.seat !== viewer);
  /** @param {GameEvent[]} scene */
  const onlyAnAttack = (scene) => scene.length <= 2 && scene.at(-1)?.kind === "battle";
  return scenes.filter((scene) => scene.some(isNews) && !onlyAnAttack(scene));
}
