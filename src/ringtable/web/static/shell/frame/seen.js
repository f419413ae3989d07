/** How much of the log each viewer at this screen is done with. */
import { useMemo, useState } from "../preact.js";

/** The log has been cut back to one of these. */
export const UNDOINGS = ["taken-back", "rewound"];
/** The kinds of event for what the table does to a game, rather than its rules. */
export const NOTICES = [...UNDOINGS, "conceded"];

/**
 * The count of events seen, and a way to set it. What was there when the page opened counts as seen.
 * @param {import("../types.js").TableProps} props
 * @param {string | null} viewer
 * @returns {[number, (count: number) => void]}
 */
export function useSeen({ events, fresh, replay }, viewer) {
  const [, redraw] = useState({});
  // A replay starts afresh at each position, and leaves nothing to tell when it ends.
  const seen = useMemo(
    () => /** @type {Record<string, number>} */ ({ opening: events.length - (replay ? fresh.length : 0) }),
    [replay && events],
  );
  useMemo(() => {
    // The log has been cut short, so what comes next has numbers that were counted as seen.
    const cut = fresh.find(({ kind }) => UNDOINGS.includes(kind))?.n;
    if (cut !== undefined && !replay) for (const who of Object.keys(seen)) seen[who] = cut;
  }, [fresh]);

  /** @param {number} count */
  function see(count) {
    seen[viewer ?? ""] = count;
    redraw({});
  }
  return [seen[viewer ?? ""] ?? seen.opening, see];
}
