/** From a click to a choice: what is selected meanwhile, and the question before a costly choice. */
import { t } from "../i18n.js";
import { Modal } from "../pieces/modal.js";
import { hideTip } from "../pieces/tooltip.js";
import { html, useEffect, useState } from "../preact.js";
import { useTable } from "./context.js";

/** @import { Decision, TableProps } from "../types.js" */
/** @typedef {{key?: string, keys?: string[], label: string, warning?: string | null}} Choice An option, or `keys`. */

/**
 * @param {Decision | null} decision
 * @param {number} version
 * @param {TableProps["choose"]} choose
 */
export function useControls(decision, version, choose) {
  const now = `${version} ${decision?.seat}`;
  const [stored, store] = useState({ when: now, selection: /** @type {Record<string, any>} */ ({}) });
  /** @param {Record<string, any>} selection */
  const select = (selection) => store({ when: now, selection });
  const clear = () => select({});
  useEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && clear();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [now]);

  /** @param {Pick<Choice, "key" | "keys">} choice */
  function send({ key = "", keys = [key] }) {
    hideTip();
    clear();
    return choose(keys);
  }

  /** @param {Choice} choice */
  function take(choice) {
    hideTip();
    if (choice.warning) select({ confirming: choice });
    else send(choice);
  }

  /** @param {string} key */
  const option = (key) => decision?.options.find((one) => one.key === key);
  return {
    /** What the game has passed to `select`, until the next choice or Escape. */
    selection: stored.when === now ? stored.selection : {},
    select,
    clear,
    option,
    /** Chooses, once a warning has been confirmed. */
    take,
    /** Chooses without asking. */
    send,
    /** @type {(key: string) => string | undefined} */
    whyNot: (key) => decision?.why_not?.[key],
    /** @param {string} key Returns the props that make a control of it, if it is offered. */
    offer(key) {
      const offered = option(key);
      return offered && { "data-key": key, onClick: () => take(offered) };
    },
  };
}

/** @param {{cancel?: string, proceed?: string, look?: string}} props The buttons' words, and the second's class. */
export function Confirmation({ cancel = t("Think again"), proceed = t("Do it anyway"), look = "danger" }) {
  const { selection, clear, send } = useTable().controls;
  const { confirming } = selection;
  if (!confirming) return null;
  return html`
    <${Modal} title=${confirming.label} class="narrow" onClose=${clear}>
      <p>${confirming.warning}</p>
      <div class="buttons">
        <button data-action="cancel" onClick=${clear}>${cancel}</button>
        <button class=${look} data-action="confirm" onClick=${() => send(confirming)}>${proceed}</button>
      </div>
    <//>
  `;
}
