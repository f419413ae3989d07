/** For a page that lets its board follow the news of a running game. */
import { useEffect, useMemo, useState } from "../preact.js";
import { PUBLIC, readPosition } from "./requests.js";

/** @import { TableProps } from "../types.js" */

/** Beyond this many steps back, the nearest view already seen will do. */
const MOST_REQUESTS = 16;
const MOST_KEPT = 64;

/**
 * The latest known view in which no more than `count` events had happened, or else the present one.
 * Views that the page has shown are at hand; those that a bot's run of moves skipped are fetched.
 * @param {Pick<TableProps, "table" | "fresh" | "replay">} props
 * @param {number} count
 * @returns {{view: any, count: number}}
 */
export function useViewAfter({ table, fresh, replay }, count) {
  const { id, seat, view, moments, version, event_count: now } = table;
  const { views, counts } = useMemo(
    () => ({
      views: /** @type {Map<number, any>} */ (new Map()),
      /** Of the moments that have been fetched. */
      counts: /** @type {Map<number, number>} */ (new Map()),
    }),
    [id, seat, Boolean(replay)],
  );
  const [, setFetched] = useState({});

  useMemo(() => {
    // An undo or a take-back has replaced whatever was known from here on.
    const changed = fresh[0]?.n ?? now;
    for (const known of views.keys()) if (known > changed || views.size > MOST_KEPT) views.delete(known);
    for (const [moment, known] of counts) if (known >= changed || !views.has(known)) counts.delete(moment);
    if (!table.rehearsed) views.set(now, view);
  }, [views, version, now]);

  const missing = count < now && !views.has(count) && !replay;
  useEffect(() => {
    if (!missing) return;
    let wanted = true;
    async function walkBack() {
      for (let moment = moments - 2; moment >= Math.max(moments - 1 - MOST_REQUESTS, 0); moment -= 1) {
        if (!counts.has(moment)) {
          const position = await readPosition(id, seat ?? PUBLIC, moment);
          if (!wanted) return;
          counts.set(moment, position.event_count);
          if (!views.has(position.event_count)) views.set(position.event_count, position.view);
        }
        if ((counts.get(moment) ?? 0) <= count) break;
      }
      setFetched({});
    }
    // Without them the board only moves in longer strides, and the session tells of a lost server.
    walkBack().catch(() => {});
    return () => {
      wanted = false;
    };
  }, [missing, count, version]);

  const nearest = Math.max(...[...views.keys()].filter((known) => known <= count));
  return views.has(nearest) ? { view: views.get(nearest), count: nearest } : { view, count: now };
}
