/** Turns clicks into keys. */

/** @import { Option } from "../../shell/types.js" */
/** @typedef {ReturnType<typeof mapControls>} Controls */

/** @type {Record<string, string>} For each verb that names a place: how the place is lit. The first wins. */
export const LIGHTS = {
  attack: "attack",
  aim: "attack",
  to: "move",
  retreat: "move",
  army: "origin",
  lead: "origin",
  recruit: "muster",
  rally: "muster",
  at: "muster",
};

/** @param {string} key */
export const verbOf = (key) => key.split(":")[0];
/** @param {string} key */
export const nameOf = (key) => key.split(":")[1] ?? "";

/** @param {import("../../shell/frame/frame.js").Frame} frame */
export function mapControls({ table, decision, undo, events, controls }) {
  const options = decision?.options ?? [];
  /** @type {Record<string, Option[]>} */
  const places = {};
  for (const verb of Object.keys(LIGHTS)) {
    for (const one of options.filter(({ key }) => verbOf(key) === verb)) {
      places[nameOf(one.key)] = [...(places[nameOf(one.key)] ?? []), one];
    }
  }

  const mayGoBack = table.can_undo && ["use", "move", "walk", "advance"].includes(decision?.kind ?? "");
  const justPicked = decision?.kind === "use" && events.findLast(({ kind }) => kind !== "taken-back")?.kind === "die";
  return {
    ...controls,
    /** @type {string | undefined} The one being read. */
    card: controls.selection.card,
    /** @type {string | undefined} One with several uses, whose menu is open. */
    place: controls.selection.place,
    options,
    places,
    /** @param {string} key */
    takeKey: (key) => controls.offer(key)?.onClick(),
    back: mayGoBack ? undo : null,
    /** Puts back the die that was just picked, and picks another. */
    swapDie:
      mayGoBack && justPicked ? async (/** @type {string} */ key) => (await undo()) && controls.send({ key }) : null,
  };
}
