/** The map keeps pace with the herald: it shows the position of the scene being told. */
import { useViewAfter } from "../../shell/index.js";
import { useLayoutEffect, useState } from "../../shell/preact.js";

/** @import { GameEvent, TableProps } from "../../shell/types.js" */
/** @import { View } from "./types.js" */

/** A little over the length of `trail-march` in board.css. */
const MARCH_MS = 950;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {View} view News that changes none of this holds nothing back. */
const onMap = ({ forces, sieges, captured, warriors, fellowship: { region, mordor } }) =>
  JSON.stringify([forces, sieges, captured, region, mordor, Object.values(warriors?.factions ?? {}).map(({ figures }) => figures)]);

/**
 * While `marches` are on their way, the map still shows them where they began.
 * @param {TableProps} props
 * @param {string | null} viewer
 * @param {GameEvent[] | undefined} scene
 * @param {number} toldUpTo
 * @returns {{view: View, events: GameEvent[], marches: GameEvent[], behind: boolean, hurry: () => void}}
 */
export function useFollowing(props, viewer, scene, toldUpTo) {
  const { table, events, replay } = props;
  const [reached, setReached] = useState(events.length);
  const adjoins = scene && scene[0].n <= reached && !calm.matches;
  const marches = (adjoins ? scene : []).filter(
    ({ n, kind, data }) =>
      n >= reached && kind === "move" && data.origin !== data.region && (replay || data.seat !== viewer),
  );
  useLayoutEffect(() => {
    if (!marches.length) return setReached(toldUpTo);
    const timer = setTimeout(() => setReached(toldUpTo), MARCH_MS);
    return () => clearTimeout(timer);
  }, [toldUpTo, marches.length]);

  const { view, count } = useViewAfter(props, marches.length ? reached : toldUpTo);
  const behind = count < events.length && onMap(view) !== onMap(table.view);
  return {
    view: behind ? view : table.view,
    events: events.slice(0, toldUpTo),
    marches: behind ? marches : [],
    behind,
    hurry: () => setReached(events.length),
  };
}
