/** What a small screen keeps in sight of the panels: Fate, the points, and the viewer's dice and cards. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Picture } from "./art.js";
import { verbOf } from "./controls.js";
import { Hand } from "./hand.js";
import { Dice } from "./sides.js";
import { useTable } from "./types.js";

export function Glance() {
  const { view, reference, seat } = useTable();
  const enemy = seat === "shadow" ? "free" : "shadow";
  return html`
    <div class="facts" data-part="facts">
      <span class="fact">
        <${Picture} name="fate" />${t("Fate")} ${view.fate.space}/${reference.last_space}
      </span>
      <span class="fact is-shadow">
        <${Picture} name="points" />${reference.sides.shadow} ${view.victory_points}/${reference.points.shadow_wins}
      </span>
      <span class="enemy-dice">
        ${view.sides[enemy].dice.map((face) => html`<${ActionDie} side=${enemy} face=${face} />`)}
      </span>
    </div>
  `;
}

/** The dice and the hand, each while it may be wanted. */
export function AtHand() {
  const { view, decision, seat, controls } = useTable();
  if (view.combat && !controls.options.some(({ key }) => verbOf(key) === "discard")) return null;
  /** @param {string[]} verbs */
  const offers = (...verbs) => controls.options.some(({ key }) => verbs.includes(verbOf(key)));
  const open = !decision || decision.kind === "action";
  return html`
    ${seat && !controls.card && (open || controls.swapDie || offers("die")) && html`<${Dice} side=${seat} />`}
    ${!controls.card && (open || offers("card", "discard")) && html`<${Hand} />`}
  `;
}
