/** Turns clicks into keys. */
import { hideTip } from "../../shell/index.js";
import { useState } from "../../shell/preact.js";

/** @import { Option, TableProps } from "../../shell/types.js" */
/** @typedef {ReturnType<typeof useControls>} Controls */
/** @typedef {{card?: string, place?: string, doubt?: Option}} Pending A card being read, a place with several uses, or a choice to confirm. */

/** @type {Record<string, string>} For each verb that names a place: how the place is lit. The first wins. */
export const LIGHTS = {
  attack: "attack", aim: "attack", to: "move", retreat: "move", army: "origin", lead: "origin",
  recruit: "muster", rally: "muster", at: "muster",
};

/** @param {string} key */
export const verbOf = (key) => key.split(":")[0];
/** @param {string} key */
export const nameOf = (key) => key.split(":")[1] ?? "";

/** @param {Pick<TableProps, "table" | "choose" | "undo" | "events">} props */
export function useControls({ table, choose, undo, events }) {
  const { decision, version } = table;
  const options = decision?.options ?? [];
  const [stored, store] = useState({ version, pending: /** @type {Pending} */ ({}) });
  const pending = stored.version === version ? stored.pending : {};
  /** @param {Pending} next */
  const hold = (next) => store({ version, pending: next });
  /** @param {string} key */
  const option = (key) => options.find((one) => one.key === key);

  /** @param {string} key */
  function send(key) {
    hideTip();
    hold({});
    return choose([key]);
  }

  /** @param {string} key */
  function take(key) {
    const found = option(key);
    if (found?.warning) hold({ doubt: found });
    else if (found) send(key);
  }

  /** @type {Record<string, Option[]>} */
  const places = {};
  for (const verb of Object.keys(LIGHTS)) {
    for (const one of options) if (verbOf(one.key) === verb) (places[nameOf(one.key)] ??= []).push(one);
  }

  const mayGoBack = table.can_undo && ["use", "move", "walk", "advance"].includes(decision?.kind ?? "");
  const justPicked = decision?.kind === "use" && events.findLast(({ kind }) => kind !== "taken-back")?.kind === "die";
  return {
    ...pending,
    options,
    places,
    option,
    hold,
    send,
    take,
    back: mayGoBack ? undo : null,
    /** Puts back the die that was just picked, and picks another. */
    swapDie: mayGoBack && justPicked ? async (/** @type {string} */ key) => (await undo()) && send(key) : null,
    /** @type {(key: string) => string | undefined} */
    whyNot: (key) => decision?.why_not?.[key],
    /** @type {(key: string) => object | undefined} The props that make a button of an offered key. */
    offer: (key) => option(key) && { "data-key": key, onClick: () => take(key) },
  };
}
