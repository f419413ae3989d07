/** What is being told: the scenes and battles that the viewer has not seen, or a replay's last step. */
import { useMemo, useState } from "../../shell/preact.js";
import { useTelling } from "./herald.js";
import { battlesSince, scenesSince, UNDOINGS } from "./story.js";

/** @import { TableProps } from "../../shell/types.js" */
/** @typedef {{scenes: number, battles: number}} Seen How many events the viewer is done with. */

/**
 * Making a choice counts as having seen the news.
 * @param {TableProps} props
 * @param {string | null} viewer
 */
export function useNews(props, viewer) {
  const { table, events, choose, replay } = props;
  const [mine, see] = useSeen(props, viewer);

  // The advance is the battle's last question, so its panel is still wanted.
  const advancing = table.decision?.kind === "advance";
  const lastEnd = advancing ? events.findLastIndex(({ kind }) => kind === "battle-end") : Infinity;
  const from = Math.min(mine.battles, lastEnd);
  const battles = useMemo(() => battlesSince(events, from).slice(viewer || replay ? 0 : -1), [events, from]);
  const scenes = useMemo(() => {
    const told = scenesSince(events, mine.scenes, replay ? null : viewer);
    return replay && told.length > 1 ? [told.flat()] : told;
  }, [events, mine.scenes, viewer]);
  const battle = battles.at(0);
  const telling = useTelling(scenes, mine.scenes);
  return {
    battle,
    /** Whether a later battle waits behind the one shown. */
    behind: battles.length > 1,
    telling,
    /** How many events there are up to the end of the scene being told. */
    toldUpTo: scenes[telling.index + 1]?.[0].n ?? events.length,
    closeBattle: () => see({ battles: (battle?.end?.n ?? 0) + 1 }),
    closeScenes: () => see({ scenes: events.length }),
    /** @param {string[]} keys */
    choose(keys) {
      see({ scenes: events.length, battles: events.length });
      return choose(keys);
    },
  };
}

/**
 * Each viewer at the screen has a count of their own.
 * @param {TableProps} props
 * @param {string | null} viewer
 * @returns {[Seen, (change: Partial<Seen>) => void]}
 */
function useSeen({ events, fresh, replay }, viewer) {
  const [, redraw] = useState({});
  // A replay starts afresh at each position, and leaves nothing to tell when it ends.
  const seen = useMemo(() => {
    const n = events.length - (replay ? fresh.length : 0);
    return /** @type {Record<string, Seen>} */ ({ opening: { scenes: n, battles: n } });
  }, [replay && events]);
  useMemo(() => {
    // The log has been cut short, so what comes next has numbers that were counted as seen.
    const cut = fresh.find(({ kind }) => UNDOINGS.includes(kind))?.n;
    if (cut !== undefined && !replay) for (const who of Object.keys(seen)) seen[who] = { scenes: cut, battles: cut };
  }, [fresh]);
  const mine = seen[viewer ?? ""] ?? seen.opening;
  return [mine, (change) => redraw((seen[viewer ?? ""] = { ...mine, ...change }))];
}
