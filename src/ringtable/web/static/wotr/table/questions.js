/** What is asked before a click becomes a choice: which one was meant, and whether it really was. */
import { Modal, t } from "../../shell/index.js";
import { html, useLayoutEffect, useRef } from "../../shell/preact.js";
import { ActionDie } from "./art.js";
import { EventCard } from "./cards.js";
import { useTable } from "./context.js";
import { FactionCard } from "./factions.js";

/** @import { Question } from "./controls.js" */

const MARGIN_PX = 8;

export function Questions() {
  const { question, doubt, send, dismiss } = useTable().controls;
  if (question) return html`<${Chooser} question=${question} />`;
  return (
    doubt &&
    html`
      <${Modal} title=${doubt.label} onClose=${dismiss}>
        <p>${doubt.warning}</p>
        <div class="buttons">
          <button data-action="cancel" onClick=${dismiss}>${t("Think again")}</button>
          <button class="danger" data-action="confirm" onClick=${() => send(doubt)}>${t("Do it anyway")}</button>
        </div>
      <//>
    `
  );
}

/** @param {{question: Question}} props A menu at the pointer. */
function Chooser({ question: { choices, at } }) {
  const { reference, side, controls } = useTable();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = Math.max(MARGIN_PX, Math.min(at.x - width / 2, innerWidth - width - MARGIN_PX));
    const top = Math.max(MARGIN_PX, Math.min(at.y + MARGIN_PX, innerHeight - height - MARGIN_PX));
    element.style.inset = `${top}px auto auto ${left}px`;
    return () => element.close();
  }, []);
  const [first] = choices;
  const card = first.spot?.startsWith("card:") && reference.cards[first.name];
  return html`
    <dialog class="chooser parchment" data-part="chooser" aria-label=${t("Your choice")} ref=${dialog}
      onCancel=${controls.dismiss}
      onClick=${(/** @type {Event} */ event) => event.target === dialog.current && controls.dismiss()}>
      <div>
        ${card && html`<${EventCard} card=${card} />`}
        ${first.spot?.startsWith("faction:") && html`<${FactionCard} id=${first.name} />`}
        ${choices.toSorted((a, b) => a.key.localeCompare(b.key)).map(
          (choice) => html`
            <button data-key=${choice.key} data-die=${choice.die} onClick=${() => controls.take(choice)}>
              ${choice.die && html`<${ActionDie} side=${side} face=${choice.die} />`}
              <span>${choice.label}${choice.die && html`<small class="muted">${reference.faces[choice.die]}</small>`}</span>
            </button>
          `,
        )}
      </div>
    </dialog>
  `;
}
