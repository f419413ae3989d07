/** A place on a table's time line, the position there, and moving on by hand or by itself. */
import { useLoaded } from "../pages.js";
import { useEffect, useMemo, useRef, useState } from "../preact.js";
import { readHistory, readPosition } from "./requests.js";

/** @import { Children } from "../preact.js" */
/** @import { GameEvent, TableAnswer } from "../types.js" */
/** @import { History, Position } from "./requests.js" */
/** @typedef {ReturnType<typeof usePlayback>} Playback */
/** @typedef {Position & {seat: string, turn: number, last: boolean, events: GameEvent[], fresh: GameEvent[]}} Still */

const POSITION_MS = 1300;
const LINE_MS = 450;
const LONGEST_MS = 7000;
export const SPEEDS = [1, 2, 4];

/**
 * `moment` is where the reader wants to be. `still` is the latest position to have arrived.
 * @param {string} id
 * @param {string} seat A seat, `public` or `all`.
 * @param {{start: number, first?: number, autoplay?: boolean, onEnd?: () => void}} how
 */
export function usePlayback(id, seat, { start, first = 0, autoplay = false, onEnd }) {
  const [wanted, setWanted] = useState(start);
  const [playing, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  // Each /history counts as a download, so a view that has been loaded is kept.
  const histories = useMemo(() => /** @type {Map<string, History>} */ (new Map()), [id]);
  const line = useLoaded(async () => {
    const history = histories.get(seat) ?? (await readHistory(id, seat));
    histories.set(seat, history);
    return history;
  }, [id, seat]);

  const counts = line.value?.events_before ?? [];
  const last = counts.length - 1;
  const moment = Math.max(first, Math.min(wanted, last));
  const { still, failure } = useStill(id, seat, histories.get(seat), moment);

  // A step in which nothing was logged is passed over.
  const later = counts.findIndex((count) => count > counts[moment]);
  const next = later < 0 ? last : later;
  const before = counts.findLastIndex((count) => count < counts[moment]);
  const previous = Math.max(first, counts.indexOf(counts[before]));

  const arrived = still?.moment === moment;
  useEffect(() => {
    if (!playing || !arrived) return;
    if (moment === last && !onEnd) return setPlaying(false);
    const lines = moment === first ? 0 : still.fresh.length;
    const time = Math.min(POSITION_MS + lines * LINE_MS, LONGEST_MS) / speed;
    const timer = setTimeout(() => (moment < last ? setWanted(next) : onEnd?.()), time);
    return () => clearTimeout(timer);
  }, [playing, arrived, moment, speed]);

  /** @param {number} to */
  function goTo(to) {
    setPlaying(false);
    setWanted(to);
  }

  function toggle() {
    if (!playing && moment === last) setWanted(first);
    setPlaying(!playing);
  }

  const turns = (line.value?.turns ?? []).filter((turn) => turn.moment >= first);
  const place = { moment, first, last, next, previous, turns };
  return { ...place, still, failure: line.failure ?? failure, playing, speed, setSpeed, goTo, toggle };
}

/**
 * One request at a time, so that dragging along the time line does not flood the server.
 * @param {string} id
 * @param {string} seat
 * @param {History | undefined} history
 * @param {number} moment
 */
function useStill(id, seat, history, moment) {
  const [state, setState] = useState(/** @type {{still?: Still, failure?: unknown}} */ ({}));
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (!history) return;
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      try {
        setState({ still: stillOf(history, seat, await readPosition(id, seat, moment)) });
      } catch (failure) {
        setState(({ still }) => ({ still, failure }));
      }
    });
    return () => {
      wanted = false;
    };
  }, [history, moment]);
  return state;
}

/**
 * @param {History} history
 * @param {string} seat
 * @param {Position} position
 * @returns {Still}
 */
function stillOf({ events, events_before: counts, turns }, seat, position) {
  const { moment, event_count: count } = position;
  return {
    ...position,
    seat,
    turn: (turns.findLast((turn) => turn.moment <= moment) ?? turns[0]).turn,
    last: moment === counts.length - 1,
    events: events.slice(0, count),
    fresh: events.slice(counts.findLast((before) => before < count) ?? count, count),
  };
}

const nothing = async () => null;

/**
 * The props that make a game's page show a past position.
 * @param {TableAnswer} table
 * @param {Still} still
 * @param {Children} controls
 */
export function pastProps(table, { seat, view, turn, last, events, fresh }, controls) {
  const past = {
    seat: seat in table.seats ? seat : null,
    view,
    turn,
    event_count: events.length,
    result: last ? table.result : null,
    decision: null,
    waiting_for: null,
    can_undo: false,
  };
  const idle = { choose: nothing, undo: nothing, busy: false, online: true, error: null, handover: null };
  return { ...idle, table: { ...table, ...past }, events, fresh, replay: { controls } };
}
