/** A menu at the pointer, where a click may mean several choices. */

import { t } from "../../shell/index.js";
import { html, useLayoutEffect, useRef } from "../../shell/preact.js";
import { ActionDie } from "./art.js";
import { EventCard } from "./cards.js";
import { lookUp } from "./expansions.js";
import { useTable } from "./types.js";

const MARGIN_PX = 8;

export function Chooser() {
  const { menu } = useTable().controls.selection;
  return menu && html`<${Menu} ...${menu} />`;
}

/** @param {{choices: import("./choices.js").Choice[], at: {x: number, y: number}}} props */
function Menu({ choices, at }) {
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
  const Spot = lookUp("spots", first.spot?.split(":")[0] ?? "");
  return html`
    <dialog class="chooser parchment" data-part="chooser" aria-label=${t("Your choice")} ref=${dialog}
      onCancel=${controls.clear}
      onClick=${(/** @type {Event} */ event) => event.target === dialog.current && controls.clear()}>
      <div>
        ${card && html`<${EventCard} card=${card} />`}
        ${Spot && html`<${Spot} id=${first.name} />`}
        ${choices
          .toSorted((a, b) => a.key.localeCompare(b.key))
          .map(
            (choice) => html`
            <button data-key=${choice.key} data-die=${choice.die} onClick=${() => controls.take(choice)}>
              ${choice.die && html`<${ActionDie} side=${side} face=${choice.die} />`}
              <span>
                ${choice.label}${choice.die && html`<small class="muted">${reference.faces[choice.die]}</small>`}
              </span>
            </button>
          `,
          )}
      </div>
    </dialog>
  `;
}
