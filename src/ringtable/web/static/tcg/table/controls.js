/** What a click or a drag on a card does. */
import { startDrag } from "../../shell/pieces/drag.js";
import { offersOf } from "./offers.js";

/** @import { Option } from "../../shell/types.js" */
/** @typedef {{code: string, options: Option[]}} Sheet A card held up, with what can be done with it. */

const touch = matchMedia("(pointer: coarse)");

/** @param {import("../../shell/frame/frame.js").Frame} frame */
export function cardControls({ decision, view, controls }) {
  const offers = offersOf(decision, view);
  const { select, send } = controls;
  /** @type {{picked?: number, sheet?: Sheet}} */
  const { picked = 0, sheet } = controls.selection;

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
      onClick: () => (direct ? send(options[0]) : select({ sheet: { code, options } })),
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
      onClick: () => (joined ? send(joined) : select({ picked: picked === id ? 0 : id })),
      onPointerDown: (/** @type {PointerEvent} */ event) => joined || startDrag(event, () => select({ picked: id })),
    };
  }

  return {
    ...controls,
    offers,
    picked,
    sheet,
    offering,
    /** @param {string} code */
    ofHand: (code) => offering(code, offers.places.get(`hand:${code}`)),
    /** @param {import("../types.js").Thing} thing */
    ofThing: ({ id, card }) => ({
      "data-thing": id,
      ...offering(card, offers.places.get(`card:${id}`)),
      ...pairing(id),
    }),
  };
}
