/** The form's state: a pack that the server has accepted, and what has been typed over it since. */
import {
  checkPack,
  faultsOf,
  keepPack,
  messageOf,
  recall,
  remember,
  t,
  useKeptPack,
  useStored,
} from "../../shell/index.js";
import { useEffect, useState } from "../../shell/preact.js";

/** @import { Fault, Pack } from "../../shell/packs.js" */
/** @typedef {Record<string, string | string[] | boolean>} Typed By path, such as `tiles.one.copies`. */
/** @typedef {Pack & {sheet?: import("./types.js").Sheet}} Checked */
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

/** @param {Checked} [base] */
const wholeOf = (base) => ({ ...base?.pack, ...base?.sheet?.records });

/** @type {(base: Checked | undefined, typed: Typed) => object} */
function typedOver(base, typed) {
  const pack = structuredClone(wholeOf(base));
  for (const [path, value] of Object.entries(typed)) {
    const [holder, key] = locate(pack, path);
    if (holder) holder[key] = value;
  }
  for (const [holder, key] of (base?.sheet?.optional ?? []).map((path) => locate(pack, path))) {
    if (Number(holder[key].copies) === 0) delete holder[key];
  }
  return pack;
}

/** @param {string} game */
export function useDraft(game) {
  const storage = `draft.${game}`;
  const blank = { game, name: t("My box") };
  const [{ base, loaded }, setBase] = useState(/** @type {{base?: Checked, loaded?: string}} */ ({ loaded: "" }));
  /** @type {Typed} */
  const typed = useStored(storage) ?? {};
  const kept = useKeptPack(game);
  const [faults, setFaults] = useState(/** @type {Fault[]} */ ([]));
  const [failure, setFailure] = useState("");
  const [refusals, setRefusals] = useState(0);
  const [busy, setBusy] = useState(false);
  const whole = wholeOf(base);

  // Another tab may have saved, and what is typed here must then go over that pack.
  const outdated = JSON.stringify(kept?.pack) !== loaded;
  useEffect(() => {
    if (!outdated) return;
    let wanted = true;
    checkPack(kept?.pack ?? blank, true)
      .catch((error) => {
        if (!faultsOf(error).length) throw error;
        setFailure(messageOf(error));
        return checkPack(blank, true);
      })
      .then(
        (checked) => wanted && setBase({ base: checked, loaded: JSON.stringify(kept?.pack) }),
        (error) => setFailure(messageOf(error)),
      );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(kept?.pack), outdated]);

  /** @param {(now: Typed) => Typed} change */
  const retype = (change) => remember(storage, change(recall(storage) ?? {}));

  /**
   * Makes a pack the form's, if the server accepts it. What is typed meanwhile is not lost.
   * @param {Blob | object} [pack] The form's own, if none is given.
   */
  async function adopt(pack, keep = true) {
    if (busy) return null;
    setBusy(true);
    setFailure("");
    setFaults([]);
    try {
      const under = outdated && !pack ? await checkPack(kept?.pack ?? blank, true) : base;
      const checked = await checkPack(pack ?? typedOver(under, typed), true);
      if (checked.game !== game) throw new Error(t("That pack is for another game."));
      keepPack(game, keep ? checked : null, checked.summary.length > 0);
      remember("game", game);
      setBase({ base: checked, loaded: keep ? JSON.stringify(checked.pack) : undefined });
      retype((now) => Object.fromEntries(Object.entries(now).filter(([path, to]) => `${typed[path]}` !== `${to}`)));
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
    saved: Object.keys(typed).length ? null : kept,
    storage,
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

    save: () => adopt(),

    /** @param {File} file */
    open: (file) => adopt(file),
    forget: () => adopt(blank, false),
  };
}
