/** Holds the table to the script: lets the player's expected choices through and makes all the others. */
import { t } from "../i18n.js";
import { useEffect, useState } from "../preact.js";

/** @import { TableProps } from "../types.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Sight } from "./types.js" */
/** @typedef {ReturnType<typeof useScript>} Script */

/** Long enough to see one's own move land before the answer to it. */
const REPLY_WAITS_MS = 900;

/**
 * @param {TableProps} props
 * @param {Progress} progress
 * @param {Sight} sight
 * @param {boolean} behind Whether the table still shows an earlier position.
 */
export function useScript({ table, choose, busy, online, error }, progress, sight, behind) {
  const at = progress.beatAt(table);
  const beat = at === undefined ? undefined : progress.beats[at];
  const [, redraw] = useState({});
  const [slip, setSlip] = useState(/** @type {{at?: number, text: string, count: number} | null} */ (null));

  const options = table.decision ? (sight.options?.(table.decision) ?? table.decision.options) : [];
  /** @param {string} key */
  const labelOf = (key) => options.find((option) => option.key === key)?.label ?? key;

  /** @type {(from: number, keys: string[]) => ReturnType<typeof choose>} */
  function send(from, keys) {
    progress.note(table.version + 1, from + keys.length);
    return choose(keys);
  }

  const reply = () => at !== undefined && send(at, progress.keysDue(at));
  const replying = beat?.seat === "others";
  useEffect(() => {
    if (!replying || busy || !online || error) return;
    const timer = setTimeout(reply, REPLY_WAITS_MS);
    return () => clearTimeout(timer);
  }, [at, busy, online, error]);

  // The coach keeps to the step whose moves are being shown.
  const moved = at === undefined ? undefined : progress.beats.slice(0, at).findLast(({ seat }) => seat);
  const waiting = behind && moved && { step: moved.step, seat: /** @type {const} */ ("others") };

  return {
    /** Undefined if the table has been played on without the script. */
    beat: waiting || beat,
    due: !waiting && at !== undefined && beat?.seat === "player" ? progress.keysDue(at) : [],
    dueLabel: beat?.key && labelOf(beat.key),
    /** Why the last click was not taken. */
    slip: slip?.at === at ? slip : null,
    /** Asks the others again, after their reply has failed. */
    retry: replying && error ? reply : null,
    readOn() {
      if (at !== undefined) progress.note(table.version, at + 1);
      redraw({});
    },
    /** @param {string[]} keys */
    async choose(keys) {
      if (busy || at === undefined) return null;
      // Making the right move counts as having read the steps before it.
      const from = progress.beats.findIndex(({ seat }, index) => index >= at && seat);
      const due = from < 0 ? [] : progress.keysDue(from);
      const wrong = keys.find((key, index) => key !== due[index]);
      if (!wrong) return send(from, keys);
      const choice = labelOf(wrong);
      const text = t("“{choice}” is a legal choice, but the lesson goes another way. Nothing has changed.", { choice });
      setSlip({ at, text, count: (slip?.count ?? 0) + 1 });
      return null;
    },
  };
}
