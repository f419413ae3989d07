/** The map keeps pace with the news: it shows the position of the scene being told. */

import { paced, reducedMotion, useViewAfter } from "../../shell/index.js";
import { useLayoutEffect, useState } from "../../shell/preact.js";
import { ask } from "./expansions.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { View } from "./types.js" */

/** A little over the length of `trail-march` in board.css. */
const MARCH_MS = 950;

/** @type {(view: View, reference: object) => string} News that changes none of this holds nothing back. */
function onMap(view, reference) {
  const { forces, sieges, captured, fellowship } = view;
  const groups = ask("groups", { view, reference });
  return JSON.stringify([forces, sieges, captured, fellowship.region, fellowship.mordor, groups]);
}

/**
 * While `marches` are on their way, the map still shows them where they began.
 * @param {ReturnType<typeof import("./types.js").useTable>} props
 * @returns {{view: View, events: GameEvent[], marches: GameEvent[], behind: boolean, hurry: () => void}}
 */
export function useFollowing(props) {
  const { table, reference, events, replay, viewer } = props;
  const { scene, toldUpTo } = props.news;
  const [reached, setReached] = useState(events.length);
  const adjoins = scene && scene[0].n <= reached && !reducedMotion.matches;
  const marches = (adjoins ? scene : []).filter(
    ({ n, kind, data }) =>
      n >= reached && kind === "move" && data.origin !== data.region && (replay || data.seat !== viewer),
  );
  useLayoutEffect(() => {
    if (!marches.length) return setReached(toldUpTo);
    const timer = setTimeout(() => setReached(toldUpTo), paced(MARCH_MS));
    return () => clearTimeout(timer);
  }, [toldUpTo, marches.length]);

  const { view, count } = useViewAfter(props, marches.length ? reached : toldUpTo);
  const behind = count < events.length && onMap(view, reference) !== onMap(table.view, reference);
  return {
    view: behind ? view : table.view,
    events: events.slice(0, toldUpTo),
    marches: behind ? marches : [],
    behind,
    hurry: () => setReached(events.length),
  };
}
