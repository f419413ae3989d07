/** The form's state: a pack that the server has accepted, and what has been typed over it since. */
import { checkPack, faultsOf, keepPack, keptPack, messageOf, recall, remember, t } from "../../shell/index.js";
import { useEffect, useState } from "../../shell/preact.js";

/** @import { Fault, Pack } from "../../shell/packs.js" */
/** @typedef {Record<string, string | boolean>} Typed By path, such as `tiles.one.copies`. */
/** @typedef {ReturnType<typeof useDraft>} Draft */

/**
 * The holder of the value at a path, and its key there. Lists count from 1, as in a pack's faults.
 * @param {any} data
 * @param {string} path
 * @returns {[any, string | number]}
 */
function locate(data, path) {
  const [name, ...rest] = path.split(".");
  const key = Array.isArray(data) ? Number(name) - 1 : name;
  return rest.length ? locate(data?.[key], rest.join(".")) : [data, key];
}

/** @param {string} game */
export function useDraft(game) {
  const storage = `draft.${game}`;
  const blank = { game, name: t("My box") };
  const [base, setBase] = useState(/** @type {(Pack & {sheet?: import("./types.js").Sheet}) | null} */ (null));
  const [typed, setTyped] = useState(/** @type {Typed} */ (recall(storage) ?? {}));
  const [faults, setFaults] = useState(/** @type {Fault[]} */ ([]));
  const [failure, setFailure] = useState("");
  const [refusals, setRefusals] = useState(0);
  const [busy, setBusy] = useState(false);
  const whole = { ...base?.pack, ...base?.sheet?.records };

  useEffect(() => {
    const kept = keptPack(game);
    checkPack(kept?.pack ?? blank, true)
      .catch((error) => {
        if (!faultsOf(error).length) throw error;
        setFailure(messageOf(error));
        return checkPack(blank, true);
      })
      .then(setBase, (error) => setFailure(messageOf(error)));
  }, []);

  /** @param {(now: Typed) => Typed} change */
  function retype(change) {
    setTyped((now) => {
      const next = change(now);
      remember(storage, next);
      return next;
    });
  }

  /**
   * Makes a pack the form's, if the server accepts it. What is typed meanwhile is not lost.
   * @param {Blob | object} pack
   */
  async function adopt(pack, keep = true) {
    if (busy) return null;
    setBusy(true);
    setFailure("");
    setFaults([]);
    try {
      const checked = await checkPack(pack, true);
      if (checked.game !== game) throw new Error(t("That pack is for another game."));
      keepPack(game, keep ? checked : null, checked.summary.length > 0);
      remember("game", game);
      setBase(checked);
      retype((now) => Object.fromEntries(Object.entries(now).filter(([path, value]) => typed[path] !== value)));
      return checked;
    } catch (error) {
      const found = pack instanceof Blob ? [] : faultsOf(error);
      setFaults(found);
      setFailure(found.length ? "" : messageOf(error));
      setRefusals((count) => count + 1);
      return null;
    } finally {
      setBusy(false);
    }
  }

  return {
    sheet: base?.sheet,
    saved: Object.keys(typed).length ? null : keptPack(game),
    faults,
    failure,
    refusals,
    busy,

    /** @param {string} path */
    value(path) {
      const [holder, key] = locate(whole, path);
      return typed[path] ?? holder?.[key];
    },

    /** @param {Typed} values */
    set(values) {
      retype((now) => ({ ...now, ...values }));
      setFailure("");
    },

    /** @param {string[]} paths Their faults no longer describe what the form holds. */
    dismiss: (paths) => setFaults((now) => now.filter(({ path }) => !paths.includes(path.join(".")))),

    save() {
      const pack = structuredClone(whole);
      for (const [path, value] of Object.entries(typed)) {
        const [holder, key] = locate(pack, path);
        if (holder) holder[key] = value;
      }
      return adopt(pack);
    },

    /** @param {File} file */
    open: (file) => adopt(file),
    forget: () => adopt(blank, false),
  };
}
