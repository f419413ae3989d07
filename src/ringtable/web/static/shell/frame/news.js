/** What has happened since the viewer last chose, and the position that goes with the scene being told. */
import { reducedMotion } from "../personal/pace.js";
import { useViewAfter } from "../replay/index.js";
import { useScenes } from "./news-box.js";
import { useSeen } from "./seen.js";

/** @import { GameEvent, TableProps } from "../types.js" */

/**
 * @typedef {object} Story How a game tells its news.
 * @property {(events: GameEvent[], from: number, viewer: string | null) => GameEvent[][]} scenes
 * @property {(scene: GameEvent[]) => number} duration In milliseconds.
 * @property {(scene: GameEvent[], next: GameEvent[]) => number} [shownUpTo] With it, the table keeps pace with the
 *   news: it shows the position after this many events, and offers nothing until the last scene.
 */

/** @type {Story} */
const PLAIN_STORY = { scenes: (events, from) => splitWhere(events.slice(from), () => false), duration: () => 0 };

/**
 * @param {GameEvent[]} events
 * @param {(event: GameEvent, group: GameEvent[]) => boolean} opens Whether it begins a new group after this one.
 */
export function splitWhere(events, opens) {
  /** @type {GameEvent[][]} */
  const groups = [];
  for (const event of events) {
    const group = groups.at(-1);
    if (group && !opens(event, group)) group.push(event);
    else groups.push([event]);
  }
  return groups;
}

/**
 * @param {TableProps} props
 * @param {string | null} viewer
 */
export function useNews(props, viewer, story = PLAIN_STORY) {
  const { table, events, replay } = props;
  const [seen, see] = useSeen(props, viewer);
  const all = story.scenes(events, seen, replay ? null : viewer);
  const scenes = replay && all.length ? [all.flat()] : all;
  const paging = useScenes(scenes, seen, story.duration);
  const next = scenes.at(paging.index + 1);
  const earlier = paging.scene && next && !reducedMotion.matches ? story.shownUpTo?.(paging.scene, next) : undefined;
  const shown = useViewAfter(props, earlier ?? events.length);
  const behind = earlier !== undefined && shown.count < events.length;
  /** How many events there are up to the end of the scene being told. */
  const toldUpTo = next?.[0].n ?? events.length;
  return {
    ...paging,
    scenes,
    seen,
    toldUpTo,
    /** Whether `view` is an earlier one. */
    behind,
    view: behind ? shown.view : table.view,
    /** The log, no further than `view`'s scene. */
    told: behind ? events.slice(0, toldUpTo) : events,
    skip: () => paging.turnTo(scenes.length - 1),
    onClose: () => see(events.length),
  };
}
