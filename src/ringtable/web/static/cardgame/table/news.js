/** What is being told, and the position that goes with it. */
import { useSeen, useTelling, useViewAfter } from "../../shell/index.js";
import { useMemo } from "../../shell/preact.js";
import { outcomeOf, scenesSince } from "./story.js";

/** @import { GameEvent, TableProps } from "../../shell/types.js" */

/** @type {Record<string, number>} */
const SHOWN_MS = { score: 3200, play: 2200, use: 2200, round: 2400, move: 1700 };
const BRIEF_MS = 900;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {GameEvent[]} scene */
const timeFor = (scene) => Math.max(...scene.map(({ kind }) => SHOWN_MS[kind] ?? BRIEF_MS));

/**
 * The table keeps pace with the herald. A combat is shown on the cards as they stood before it.
 * @param {TableProps} props
 * @param {string | null} viewer
 */
export function useNews(props, viewer) {
  const { table, events, choose, replay, reference } = props;
  const [seen, see] = useSeen(props, viewer);
  const scenes = useMemo(() => {
    const told = scenesSince(events, seen, replay ? null : viewer, reference);
    if (replay) return told.length ? [told.flat()] : [];
    // A combat is never the last scene, or it could not be shown on the earlier position.
    return outcomeOf(told.at(-1), events) ? [...told, events.slice(-1)] : told;
  }, [events, seen, viewer]);
  const telling = useTelling(scenes, seen, timeFor);
  const { scene, index } = telling;

  const outcome = outcomeOf(scene, events);
  const following = scene && index + 1 < scenes.length && !calm.matches;
  const upTo = !following ? events.length : outcome ? scene[0].n : scene[scene.length - 1].n + 1;
  const { view, count } = useViewAfter(props, upTo);
  const behind = Boolean(following) && count < events.length;
  return {
    telling,
    outcome,
    behind,
    /** @type {import("./types.js").View} */
    view: behind ? view : table.view,
    /** The log as far as it has been told. */
    told: behind && scene ? events.slice(0, scene[scene.length - 1].n + 1) : events,
    skip: () => telling.turnTo(scenes.length - 1),
    close: () => see(events.length),
    /** @param {string[]} keys */
    choose(keys) {
      see(events.length);
      return choose(keys);
    },
  };
}
