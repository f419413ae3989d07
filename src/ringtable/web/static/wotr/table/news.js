/** What is being told: the scenes and battles that the viewer has not seen, or a replay's last step. */
import { useSeen, useTelling } from "../../shell/index.js";
import { useMemo } from "../../shell/preact.js";
import { timeFor } from "./herald.js";
import { battlesSince, scenesSince } from "./story.js";

/** @import { TableProps } from "../../shell/types.js" */

/**
 * Making a choice counts as having seen the news.
 * @param {TableProps} props
 * @param {string | null} viewer
 */
export function useNews(props, viewer) {
  const { table, events, choose, replay } = props;
  const [scenesSeen, seeScenes] = useSeen(props, viewer);
  const [battlesSeen, seeBattles] = useSeen(props, viewer);

  // The advance is the battle's last question, so its panel is still wanted.
  const advancing = table.decision?.kind === "advance";
  const lastEnd = advancing ? events.findLastIndex(({ kind }) => kind === "battle-end") : Infinity;
  const from = Math.min(battlesSeen, lastEnd);
  const battles = useMemo(() => battlesSince(events, from).slice(viewer || replay ? 0 : -1), [events, from]);
  const scenes = useMemo(() => {
    const told = scenesSince(events, scenesSeen, replay ? null : viewer);
    return replay && told.length > 1 ? [told.flat()] : told;
  }, [events, scenesSeen, viewer]);
  const battle = battles.at(0);
  const telling = useTelling(scenes, scenesSeen, timeFor);
  return {
    battle,
    /** Whether a later battle waits behind the one shown. */
    behind: battles.length > 1,
    telling,
    /** How many events there are up to the end of the scene being told. */
    toldUpTo: scenes[telling.index + 1]?.[0].n ?? events.length,
    closeBattle: () => seeBattles((battle?.end?.n ?? 0) + 1),
    closeScenes: () => seeScenes(events.length),
    /** @param {string[]} keys */
    choose(keys) {
      seeScenes(events.length);
      seeBattles(events.length);
      return choose(keys);
    },
  };
}
