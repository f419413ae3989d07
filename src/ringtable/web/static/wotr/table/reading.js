/** The reference and the log, put so that seats and factions are drawn like all else. */
import { useMemo } from "../../shell/preact.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Reference, Side } from "./types.js" */

/** The Free Peoples' factions are in no force, and have events of their own. @type {Record<string, string>} */
const AS_FIGURES = { "faction-move": "move", "faction-recruit": "recruit", "faction-loss": "loss" };

/**
 * With a figure for every faction, and the ways by sea as regions.
 * @param {Omit<Reference, "seas">} reference The server's.
 * @returns {Reference}
 */
export function completed(reference) {
  const figures = { ...reference.figures };
  for (const [id, { one, side }] of Object.entries(reference.factions)) {
    figures[id] = { one, side, nation: null, rank: "follower" };
  }
  const open = { nation: null, settlement: null, fortification: false, points: 0 };
  const seas = Object.entries(reference.sea_ways).map(([id, { name, ports }]) => ({ id, name, neighbours: ports, ...open }));
  return { ...reference, figures, seas };
}

/**
 * @param {Reference} reference
 * @param {string | null | undefined} seat
 * @returns {Side | null}
 */
export const sideOf = (reference, seat) => (seat ? reference.seats[seat].side : null);

/**
 * The log, in which `data.side` is always a side, and `data.seat` is the seat last heard of there.
 * @param {GameEvent[]} events
 * @param {Reference} reference
 * @returns {GameEvent[]}
 */
export function useDeeds(events, reference) {
  return useMemo(() => {
    /** @type {Record<string, string>} */
    const speakers = {};
    return events.map((event) => {
      const { kind, data } = event;
      const named = data.side ?? reference.factions[data.faction]?.side;
      const side = reference.seats[named]?.side;
      if (!side) return event;
      if (named !== side) speakers[side] = named;
      const figures = kind in AS_FIGURES && { figures: { [data.faction]: data.count } };
      return { ...event, kind: AS_FIGURES[kind] ?? kind, data: { ...data, ...figures, side, seat: speakers[side] ?? side } };
    });
  }, [events, reference]);
}
