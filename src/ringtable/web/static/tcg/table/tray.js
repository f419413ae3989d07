/** The options that are no card: passing, moving on, a number. */

import { Tray, t } from "../../shell/index.js";
import { html, useEffect } from "../../shell/preact.js";
import { useTable } from "../types.js";

/** @import { Decision, Option } from "../../shell/types.js" */

const GOING_ON = ["pass", "done", "decline"];

/** @param {Decision} decision */
function hintFor({ kind, options }) {
  if (options.some(({ key }) => key.startsWith("assign:")))
    return t("Drag a minion onto a character, or choose one and then the other.");
  if (kind === "bid") return t("Your Ring-bearer starts with the burdens that you bid, and is corrupted at 10.");
  if (kind === "mulligan") return t("You may do this once. You draw up to eight again in the first regroup phase.");
  if (options.length > 1 && ["action", "respond"].includes(kind)) return t("Choose a lit card to play or use it.");
  return "";
}

export function CardTray() {
  const { view, reference, decision, news, controls } = useTable();
  const { offers, send } = controls;
  /** @param {string} place */
  function titleAt(place) {
    const name = place.split(":")[1];
    return reference.cards[view.cards.find(({ id }) => String(id) === name)?.card ?? name].title;
  }
  // What could answer may be one small card, and a missed response may lose the game.
  const answering =
    decision?.kind === "respond" ? [...offers.places].filter(([, options]) => options.length === 1) : [];
  const answers = answering.map(([place, [option]]) => ({ ...option, label: titleAt(place) }));
  const buttons = [...answers, ...offers.buttons];
  const onward = offers.buttons.find(({ key }) => GOING_ON.includes(key))?.key;
  const usual = decision?.kind === "mulligan" ? ["decline"] : ["move", "accept"];
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey({ key, repeat, target }) {
      if (key !== " " || repeat || target !== document.body) return;
      if (news.behind) news.skip();
      else if (onward) send({ key: onward });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (!decision) return html`<${Tray} />`;
  /** @param {Option} option */
  const button = (option) => html`
    <button key="${decision.kind} ${view.phase} ${option.key}" ...${controls.offer(option.key)}
      class=${buttons.length === 1 || answers.includes(option) || usual.includes(option.key) ? "primary" : ""}>
      ${option.label}
    </button>
  `;
  return html`
    <${Tray}>
      <p class="tray-prompt">${decision.prompt}</p>
      <p class="muted">${hintFor(decision)}</p>
      <div class="tray-buttons">${buttons.map(button)}</div>
    <//>
  `;
}
