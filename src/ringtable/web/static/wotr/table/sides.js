/** A side's panel: its dice, victory points, Elven Rings, the backs of its hand and its table cards. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Icon, times } from "./art.js";
import { CardChip } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { FactionChips } from "./factions.js";
import { AboutDie, Term, TERMS, WhyNot } from "./glossary.js";
import { Backs, partnersOf, Resting, Seats } from "./teams.js";

/** @import { Side } from "./types.js" */

/** @param {{side: Side, asked: string | null, onFactions: () => void}} props `asked` is the seat to act. */
export function SidePanel({ side, asked, onFactions }) {
  const { view, reference, decision, side: own, controls } = useTable();
  const explain = useTip();
  const { victory_points: points, rings, hand_backs: backs, table } = view.sides[side];
  const { name, points_to_win: goal } = reference.sides[side];
  const acting = asked && reference.seats[asked].side === side;
  const mine = decision && own === side;
  const aboutRings = () => html`
    <h3>${t("Elven Rings")}</h3><p>${t(TERMS.rings)}</p>${mine && html`<${WhyNot} spot="elven-ring" />`}
  `;
  return html`
    <section class="panel side-panel is-${side}" data-part="side" data-side=${side} data-acting=${acting || undefined}
      data-own=${own === side || undefined} aria-label=${name}>
      <header>
        <h2><${Icon} id="side-${side}" />${name}</h2>
        ${!partnersOf(view, side).length && html`<${Backs} side=${side} backs=${backs} tight=${Boolean(view.warriors)} />`}
        <button class="rings" data-part="rings" aria-label="${t("Elven Rings")}: ${rings}" ...${explain(aboutRings)}
          ...${mine ? controls.bind("elven-ring") : {}}>
          <${Icon} id="elven-ring" /><b>${rings}</b>
        </button>
        <span class="points" data-part="victory-points">
          <${Term} id="points"><${Icon} id="victory" /><b>${points}</b>/${goal}<//>
        </span>
      </header>
      <${Seats} side=${side} asked=${asked} />
      <${Dice} side=${side} />
      ${side === "free" && html`<${Resting} />`}
      <${FactionChips} side=${side} onOpen=${onFactions} />
      ${table.length > 0 &&
      html`<div class="table-cards" data-part="table-cards">
        ${table.map((id) => html`<${CardChip} key=${id} id=${id} />`)}
      </div>`}
    </section>
  `;
}

/** @param {{side: Side}} props */
function Dice({ side }) {
  const { view, reference, decision, side: own, controls } = useTable();
  const explain = useTip();
  const { dice, used_dice: used, dice_pool: pool } = view.sides[side];
  const asked = own === side ? decision : null;
  const inHand = dice.indexOf(asked?.about.die);
  /** @param {string} face */
  const about = (face) => explain(() => html`<${AboutDie} side=${side} face=${face} />`, 500);
  /** @param {string} face */
  const clicks = (face) => {
    if (asked?.kind === "use" && controls.canUndo) return { onClick: () => controls.changeDie(face) };
    return asked ? controls.bind(`die:${face}`) : {};
  };
  return html`
    <div class="dice" data-part="dice" data-side=${side}>
      ${dice.map(
        (face, index) => html`
          <button key="${view.turn} ${face} ${index - dice.indexOf(face)}" class="die-button" data-face=${face}
            aria-label=${reference.faces[face]} aria-pressed=${index === inHand} style=${{ "--order": index }}
            ...${about(face)} ...${clicks(face)}>
            <${ActionDie} side=${side} face=${face} />
          </button>
        `,
      )}
      ${dice.length + used.length === 0 && times(pool + Number(view.warriors?.faction_die[side] ?? 0), () => html`<span class="die-place" />`)}
      <span class="used-dice">
        ${used.map((face) => html`<span ...${about(face)}><${ActionDie} side=${side} face=${face} /></span>`)}
      </span>
      ${asked?.kind === "action" &&
      html`<button class="pass" aria-disabled=${!controls.at("pass").length} ...${controls.bind("pass")}
        ...${explain(() => controls.whyNot("pass") ?? t("Keep your dice and let your opponent act."))}>
        ${t("Pass")}
      </button>`}
    </div>
  `;
}
