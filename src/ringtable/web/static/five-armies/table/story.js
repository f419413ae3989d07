/** Cuts the log into scenes for the news, and finds the last combat in it. */
import { NOTICES } from "../../shell/index.js";

/** @import { GameEvent, TableProps } from "../../shell/types.js" */
/** @typedef {{start: GameEvent, events: GameEvent[], end?: GameEvent}} Fight */

const OPENERS = ["round", "die", "pass", "general", "dice", "tile", "fate-card", ...NOTICES];
const TURNS = ["die", "pass", "general"];
/** A player needs no telling of these, when they are his own doing. */
const PLAIN = [
  "die",
  "pass",
  "skip",
  "general",
  "ability",
  "activate",
  "move",
  "walk",
  "play",
  "discard",
  "leaders",
  "bats",
  "token",
  "flip",
];
export const SHOWN_IN_FULL = ["play", "fate-card"];
const LINE_MS = 600;
const CARD_MS = 3000;

/** @type {(props: TableProps) => import("../../shell/frame/news.js").Story} */
export const storyOf = (props) => ({
  scenes: (events, from, viewer) => scenesSince(events, from, viewer, fightShown(props, from)),
  duration: (scene) =>
    scene.reduce((sum, { kind }) => sum + (SHOWN_IN_FULL.includes(kind) ? CARD_MS : LINE_MS), LINE_MS),
});

/** @type {(props: TableProps, seen: number) => Fight | null} The last one, while it lasts or is news. */
export function fightShown({ table, events }, seen) {
  const first = events.findLastIndex(({ kind }) => kind === "attack");
  if (first < 0) return null;
  const rest = events.slice(first + 1);
  const last = rest.findIndex(({ kind }) => kind === "combat-over");
  const lasts = table.view.combat || table.decision?.kind.startsWith("advance");
  if (!lasts && (rest[last]?.n ?? events.length - 1) < seen) return null;
  return { start: events[first], events: last < 0 ? rest : rest.slice(0, last), end: rest[last] };
}

/** @param {GameEvent[]} events Of a combat. Returns those of the last round whose cards are shown. */
export function lastRound(events) {
  const start = events.findLastIndex(
    ({ kind }, index) =>
      kind === "maneuver" && events[index - 1]?.kind !== "maneuver" && isFresh(events.slice(0, index)),
  );
  return events.slice(Math.max(start, 0));
}

/** @param {GameEvent[]} before A card may add a maneuver before the roll, which starts no round. */
const isFresh = (before) => before.findLast(({ kind }) => kind === "roll" || kind === "maneuver")?.kind !== "maneuver";

/** @param {GameEvent} event */
function doerOf({ kind, data }) {
  if (kind === "general" || kind === "activate") return "free";
  return kind === "bats" ? "shadow" : data.side;
}

/**
 * @param {GameEvent[]} events
 * @param {number} from
 * @param {string | null} viewer
 * @param {Fight | null} shown The combat panel tells this one.
 */
function scenesSince(events, from, viewer, shown) {
  /** @type {GameEvent[][]} */
  const scenes = [[]];
  const turn = events.slice(0, from).findLast(({ kind }) => kind === "round" || TURNS.includes(kind));
  let acting = turn && doerOf(turn);
  for (const event of events.slice(from)) {
    const { n, kind, text } = event;
    if (kind === "round" || TURNS.includes(kind)) acting = doerOf(event);
    if (OPENERS.includes(kind) && !(["dice", "tile"].includes(kind) && events[n - 1]?.kind === kind)) scenes.push([]);
    const own = viewer && PLAIN.includes(kind) && (acting ?? doerOf(event)) === viewer;
    const inPanel = shown && n > shown.start.n && n <= (shown.end?.n ?? Infinity);
    if (text && !own && !inPanel && kind !== "taken-back") scenes.at(-1)?.push(event);
  }
  return scenes.filter((scene) => scene.length);
}
