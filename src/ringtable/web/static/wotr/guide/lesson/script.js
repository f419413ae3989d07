/** Holds the table to the script: lets the player's expected choices through and makes all the others. */
import { t } from "../../../shell/index.js";
import { useEffect, useState } from "../../../shell/preact.js";
import { beatAt, BEATS, keysDue, note } from "./progress.js";

/** @import { Decision, TableProps } from "../../../shell/types.js" */
/** @typedef {ReturnType<typeof useScript>} Script */

/** Long enough to see one's own move land before the answer to it. */
const SHADOW_WAITS_MS = 900;

/** @param {TableProps} props */
export function useScript({ table, choose, busy, online, error }) {
  const at = beatAt(table);
  const beat = at === undefined ? undefined : BEATS[at];
  const [, redraw] = useState({});
  const [slip, setSlip] = useState(/** @type {{at?: number, text: string, count: number} | null} */ (null));

  /** @type {(from: number, keys: string[]) => ReturnType<typeof choose>} */
  function send(from, keys) {
    note(table.version + 1, from + keys.length);
    return choose(keys);
  }

  const reply = () => at !== undefined && send(at, keysDue(at));
  const replying = beat?.seat === "others";
  useEffect(() => {
    if (!replying || busy || !online || error) return;
    const timer = setTimeout(reply, SHADOW_WAITS_MS);
    return () => clearTimeout(timer);
  }, [at, busy, online, error]);

  return {
    /** Undefined if the table has been played on without the script. */
    beat,
    dueLabel: beat?.key && labelOf(table.decision, beat.key),
    /** Why the last click was not taken. */
    slip: slip?.at === at ? slip : null,
    /** Asks the Shadow again, after its reply has failed. */
    retry: replying && error ? reply : null,
    readOn() {
      if (at !== undefined) note(table.version, at + 1);
      redraw({});
    },
    /** @param {string[]} keys */
    async choose(keys) {
      if (busy || at === undefined) return null;
      // Making the right move counts as having read the steps before it.
      const from = BEATS.findIndex(({ seat }, index) => index >= at && seat);
      const due = from < 0 ? [] : keysDue(from);
      const wrong = keys.find((key, index) => key !== due[index]);
      if (!wrong) return send(from, keys);
      const choice = labelOf(table.decision, wrong);
      const text = t("“{choice}” is a legal choice, but the lesson goes another way. Nothing has changed.", { choice });
      setSlip({ at, text, count: (slip?.count ?? 0) + 1 });
      return null;
    },
  };
}

/**
 * @param {Decision | null} decision
 * @param {string} key
 */
function labelOf(decision, key) {
  const options = [decision?.options ?? [], ...Object.values(decision?.uses ?? {})].flat();
  return options.find((option) => option.key === key)?.label ?? key;
}
