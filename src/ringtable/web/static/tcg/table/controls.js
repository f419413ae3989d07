/** What a click or a drag on a card does. */
import { hideTip } from "../../shell/index.js";
import { startDrag } from "../../shell/pieces/drag.js";
import { useMemo, useState } from "../../shell/preact.js";
import { offersOf } from "./offers.js";

/** @import { Decision, Option } from "../../shell/types.js" */
/** @typedef {{code: string, options: Option[]}} Sheet A card held up, with what can be done with it. */

const touch = matchMedia("(pointer: coarse)");

/**
 * @param {Decision | null} decision
 * @param {import("../types.js").View} view
 * @param {number} version
 * @param {(keys: string[]) => unknown} send
 */
export function useControls(decision, view, version, send) {
  const offers = useMemo(() => offersOf(decision, view), [decision, view]);
  const none = { version, picked: 0, sheet: /** @type {Sheet | null} */ (null) };
  const [stored, hold] = useState(none);
  const { picked, sheet } = stored.version === version && decision ? stored : none;

  /** @param {string} key */
  function choose(key) {
    hideTip();
    hold(none);
    send([key]);
  }

  /**
   * The props of a card that offers these options. A finger cannot hover, so it reads the card first.
   * @type {(code: string, options?: Option[]) => Record<string, unknown>}
   */
  function offering(code, options) {
    if (!options) return {};
    const direct = options.length === 1 && !/^(heal|transfer):/.test(options[0].key) && !touch.matches;
    const verb = options[0].key.split(":")[0];
    return {
      "data-lit": decision?.kind === "arrow" || verb === "hand" ? "harm" : verb === "transfer" ? "faint" : "act",
      "data-keys": options.map(({ key }) => key).join(" "),
      "data-key": direct ? options[0].key : undefined,
      onClick: () => (direct ? choose(options[0].key) : hold({ ...none, sheet: { code, options } })),
    };
  }

  /** @param {number} id Either end of an assignment is picked up first, and put on the other. */
  function pairing(id) {
    const own = offers.pairs.filter(({ ends }) => ends.includes(id));
    if (!own.length) return {};
    const joined = picked === id ? undefined : own.find(({ ends }) => ends.includes(picked));
    return {
      "data-lit": joined || !picked || picked === id ? "act" : undefined,
      "data-key": joined?.key,
      "data-pairs": own.map(({ key }) => key).join(" "),
      "aria-pressed": picked === id,
      onClick: () => (joined ? choose(joined.key) : hold({ ...none, picked: picked === id ? 0 : id })),
      onPointerDown: (/** @type {PointerEvent} */ event) => joined || startDrag(event, () => hold({ ...none, picked: id })),
    };
  }

  return {
    decision,
    offers,
    picked,
    sheet,
    choose,
    offering,
    putDown: () => hold(none),
    /** @param {string} code */
    ofHand: (code) => offering(code, offers.places.get(`hand:${code}`)),
    /** @param {import("../types.js").Thing} thing */
    ofThing: ({ id, card }) => ({ "data-thing": id, ...offering(card, offers.places.get(`card:${id}`)), ...pairing(id) }),
  };
}
