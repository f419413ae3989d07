/** What a click or a drag on a card does. */
import { startDrag } from "../../shell/pieces/drag.js";
import { offersOf } from "./offers.js";

/** @import { Option } from "../../shell/types.js" */
/** @import { Thing } from "../types.js" */
/** @typedef {{code: string, options: Option[], thing?: Thing}} Held A card, with what can be done with it. */

const touch = matchMedia("(pointer: coarse)");

/** @param {import("../../shell/frame/frame.js").Frame} frame */
export function cardControls({ decision, view, controls }) {
  const offers = offersOf(decision, view);
  const { select, send } = controls;
  /** @type {{picked?: number, sheet?: Held[]}} */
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
      onClick: () => (direct ? send(options[0]) : select({ sheet: [{ code, options }] })),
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

  /** @param {Thing} thing */
  const optionsOf = ({ id }) => offers.places.get(`card:${id}`);

  /** @param {Thing[]} things A character and what it bears, where one control stands for them all. */
  function holding(things) {
    const sheet = things.map((thing) => ({ thing, code: thing.card, options: optionsOf(thing) ?? [] }));
    const isTransfer = (/** @type {Option} */ { key }) => Number(key.startsWith("transfer:"));
    const options = sheet.flatMap((one) => one.options).sort((a, b) => isTransfer(a) - isTransfer(b));
    const lit = options.length ? offering(things[0].card, options) : {};
    // An arrow is for the character alone, so a mouse needs no sheet.
    if (lit["data-key"] && sheet[0].options.length) return lit;
    const offeredFirst = sheet.toSorted((a, b) => Number(!a.options.length) - Number(!b.options.length));
    return { ...lit, "data-key": undefined, onClick: () => select({ sheet: offeredFirst }) };
  }

  return {
    ...controls,
    offers,
    picked,
    sheet,
    offering,
    /** @param {string} code */
    ofHand: (code) => offering(code, offers.places.get(`hand:${code}`)),
    /** @param {Thing} thing */
    isOffered: (thing) => Boolean(optionsOf(thing)) || offers.pairs.some(({ ends }) => ends.includes(thing.id)),
    /**
     * @param {Thing} thing
     * @param {Thing[]} [tucked] What it bears, if that has no controls of its own.
     */
    ofThing: (thing, tucked = []) => ({
      "data-thing": thing.id,
      ...(tucked.length ? holding([thing, ...tucked]) : offering(thing.card, optionsOf(thing))),
      ...pairing(thing.id),
    }),
  };
}
