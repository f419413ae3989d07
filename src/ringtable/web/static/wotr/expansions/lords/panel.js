/** A row in each side's panel: who waits to enter play, the special dice, and the Rings by name. */
import { hideTip, Modal, t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { personOf, VersionCard, VersionMedallion } from "./characters.js";
import { DieInPanel, diceOf, RingInPanel } from "./dice.js";
import { useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */

export const SMEAGOL = "smeagol";

/** @param {{side: Side}} props */
export function LordsRow({ side }) {
  const table = useTable();
  const { view, reference } = table;
  const { lords } = view;
  if (!lords) return null;
  const order = Object.keys(reference.characters);
  /** @param {string} id */
  const place = (id) => 2 * order.indexOf(personOf(table, id)) + Number(id in reference.versions);
  const waiting = [...Object.keys(lords.may_enter), ...(view.characters[SMEAGOL] === "waiting" ? [SMEAGOL] : [])]
    .filter((id) => reference.characters[id].side === side)
    .sort((a, b) => place(a) - place(b));
  const dice = diceOf(table, side).filter((id) => lords.dice[id].status !== "aside");
  const rings = Object.keys(lords.rings).filter((id) => lords.rings[id] === side);
  return html`
    <div class="lords-row panel-row" data-side=${side}>
      <span data-part="waiting" data-side=${side}>
        ${waiting.map((id) => html`<${Waiting} key=${id} id=${id} ready=${lords.may_enter[id]} />`)}
      </span>
      <span data-part="special-dice" data-side=${side}>
        ${dice.map((id) => html`<${DieInPanel} key=${id} id=${id} lords=${lords} />`)}
      </span>
      <span data-part="named-rings" data-side=${side}>
        ${rings.map((id) => html`<${RingInPanel} key=${id} id=${id} />`)}
      </span>
    </div>
  `;
}

/** @param {{id: string, ready?: boolean}} props One who cannot be brought in now opens the card. */
function Waiting({ id, ready }) {
  const { reference, controls, open } = useTable();
  const { name, title } = reference.characters[id];
  const spot = `waiting:${id}`;
  function read() {
    hideTip();
    open(
      (/** @type {{onClose: () => void}} */ { onClose }) => html`
        <${Modal} title=${t("Not yet in play")} class="wotr-sheet" onClose=${onClose}><${VersionCard} id=${id} /><//>
      `,
    );
  }
  return html`
    <button data-waiting=${id} data-state=${ready ? "ready" : "waiting"}
      aria-label="${name}, ${title}: ${ready ? t("Ready to enter") : t("Not yet in play")}"
      ...${useTip()(() => html`<${VersionCard} id=${id} />`)}
      ...${controls.at(spot).length ? controls.bind(spot) : { onClick: read }}>
      <${VersionMedallion} id=${id} />${ready && html`<b aria-hidden="true">✓</b>`}
    </button>
  `;
}
