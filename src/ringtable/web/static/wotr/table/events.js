/** The log as the parts read it. */
import { useMemo } from "../../shell/preact.js";
import { adapt } from "./expansions.js";

/** @import { GameEvent } from "../../shell/types.js" */

/**
 * `data.side` is always a side, and `data.seat` is the seat last heard of there. An expansion may set
 * `data.figuresChange`, what a side in battle gains and loses by it, and `data.noArrow` on a move.
 * @type {(events: GameEvent[], reference: import("./types.js").Reference) => GameEvent[]}
 */
export function useEvents(events, reference) {
  return useMemo(() => {
    /** @type {Record<string, string>} */
    const speakers = {};
    return events.map((given) => {
      const event = adapt({ reference }, given);
      const named = event.data.side;
      const side = reference.seats[named]?.side;
      if (!side) return event;
      if (named !== side) speakers[side] = named;
      return { ...event, data: { ...event.data, side, seat: speakers[side] ?? side } };
    });
  }, [events, reference]);
}
