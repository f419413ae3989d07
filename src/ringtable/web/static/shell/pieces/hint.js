/** The button that asks the strongest bot what it would do, and the note with its answer. */
import { callTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { html, useEffect, useState } from "../preact.js";
import { toast } from "./toast.js";

/** @import { TableProps } from "../types.js" */
/** @typedef {{key: string, prompt: string, label: string}} Choice */
/** @typedef {{version: number, choices: Choice[]}} Advice */

/** @param {Pick<TableProps, "table" | "choose" | "busy">} props */
export function Hint({ table, choose, busy }) {
  const [advice, setAdvice] = useState(/** @type {Advice | null} */ (null));
  const [thinking, setThinking] = useState(false);
  const shown = table.decision && advice?.version === table.version ? advice.choices : null;

  async function ask() {
    setThinking(true);
    try {
      setAdvice(await callTable("GET", table.id, "hint"));
    } catch (error) {
      toast(messageOf(error));
    }
    setThinking(false);
  }

  // "Set up a position" asks by the address.
  useEffect(() => {
    if (!table.decision || location.search !== "?hint") return;
    history.replaceState(null, "", location.pathname);
    ask();
  }, [Boolean(table.decision)]);

  const close = () => setAdvice(null);
  return html`
    <button data-action="hint" disabled=${!table.decision || busy || thinking} aria-busy=${thinking}
      aria-expanded=${Boolean(shown)} onClick=${shown ? close : ask}
      title=${t("Shows what the Wizard would do, knowing only what you know.")}>
      ${t("Hint")}
    </button>
    ${
      shown &&
      html`<aside class="hint-note parchment" data-part="hint" role="status">
      <b>${t("The Wizard would choose:")}</b>
      <${Choices} choices=${shown} />
      <div class="hint-note-buttons">
        <button class="primary" data-action="follow-hint" onClick=${() => choose(shown.map(({ key }) => key))}>
          ${t("Do that")}
        </button>
        <button data-action="close-hint" onClick=${close}>${t("Close")}</button>
      </div>
    </aside>`
    }
  `;
}

/** @param {{choices: Choice[]}} props */
export function Choices({ choices }) {
  return html`<ol class="hint-choices">
    ${choices.map(({ prompt, label }) => html`<li><small>${prompt}</small>${label}</li>`)}
  </ol>`;
}
