/** What a small screen keeps in sight of the panels: the figures that decide the game, and the viewer's dice. */
import { t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { kindOf } from "./choices.js";
import { Hand } from "./hand.js";
import { Dice, Rings, UnusedDie } from "./sides.js";
import { enemyOf, SIDES, useTable } from "./types.js";

export function Glance() {
  const { view, reference, side } = useTable();
  const explain = useTip();
  const { hidden, progress, corruption, mordor } = view.fellowship;
  const enemy = enemyOf(side ?? "free");
  /** @type {(look: string, icon: string, name: string, value: unknown) => unknown} */
  const fact = (look, icon, name, value) => html`
    <span class="fact ${look}" role="img" aria-label="${name}: ${value}"
      data-part=${icon === "corruption" ? icon : undefined} ...${explain(() => name)}>
      <${Icon} id=${icon} /><b>${value}</b>
    </span>
  `;
  const journey = `${mordor === null ? t("Progress") : t("Mordor")} · ${hidden ? t("Hidden") : t("Revealed")}`;
  return html`
    <div class="facts" data-part="facts">
      ${SIDES.map((one) => {
        const { name, points_to_win: goal } = reference.sides[one];
        return fact(`is-${one}`, "victory", name, `${view.sides[one].victory_points}/${goal}`);
      })}
      ${fact(hidden ? "" : "is-revealed", mordor === null ? "fellowship" : "ring", journey, mordor ?? progress)}
      ${fact("is-corruption", "corruption", t("Corruption"), corruption)}
      ${fact("", "die-eye", t("Hunt Box"), `${view.sides.shadow.hunt_box}+${view.sides.free.hunt_box}`)}
      <span class="enemy-dice">
        ${view.sides[enemy].dice.map((_, index) => html`<${UnusedDie} side=${enemy} index=${index} />`)}
      </span>
    </div>
  `;
}

/** The dice and the hand, each while it may be wanted. */
export function AtHand() {
  const { view, decision, side, controls } = useTable();
  /** @param {string} spot */
  const offers = (spot) => controls.choices.some((choice) => !choice.inTray && choice.spot?.startsWith(spot));
  const open = !decision || decision.kind === "action";
  const rolled = side && (view.sides[side].dice.length > 0 || offers("pass"));
  const dice = rolled && (open || kindOf(decision).withDice || offers("die:"));
  return html`
    ${
      dice &&
      html`<div class="own-dice is-${side}">
        <${Dice} side=${side} />${offers("elven-ring") && html`<${Rings} side=${side} />`}
      </div>`
    }
    ${(open || offers("card:")) && html`<${Hand} />`}
  `;
}
