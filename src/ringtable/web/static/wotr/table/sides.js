/** A side's panel: its dice, victory points, Elven Rings, the backs of its hand and its table cards. */

import { plural, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, CardBack, Icon, sum, times } from "./art.js";
import { CardChip } from "./cards.js";
import { Added, ask } from "./expansions.js";
import { AboutDie, TERMS, Term, WhyNot } from "./glossary.js";
import { useTable } from "./types.js";

/** @import { Side } from "./types.js" */

/**
 * @typedef {object} OddDie An expansion's die among the Action dice. It is the first of those that show its face.
 * @property {string} name
 * @property {import("../../shell/preact.js").Children} picture
 * @property {import("../../shell/preact.js").Children} about
 * @property {string} [spot] Where it does not answer for its face.
 */

/** @type {(table: ReturnType<typeof useTable>, side: Side, index: number) => OddDie | undefined} */
function oddDieAt(table, side, index) {
  const { dice } = table.view.sides[side];
  return dice.indexOf(dice[index]) === index ? ask("oddDie", table, side, dice[index])[0] : undefined;
}

/** @param {{side: Side, index: number}} props */
export function UnusedDie({ side, index }) {
  const table = useTable();
  const face = table.view.sides[side].dice[index];
  return oddDieAt(table, side, index)?.picture ?? html`<${ActionDie} side=${side} face=${face} />`;
}

/** @param {{side: Side}} props */
export function SidePanel({ side }) {
  const shared = useTable();
  const { view, reference, side: own } = shared;
  const asked = shared.table.waiting_for;
  const { victory_points: points, hand_backs: backs, table } = view.sides[side];
  const { name, points_to_win: goal } = reference.sides[side];
  const acting = asked && reference.seats[asked].side === side;
  return html`
    <section class="panel side-panel is-${side}" data-part="side" data-side=${side} data-acting=${acting || undefined}
      data-own=${own === side || undefined} aria-label=${name}>
      <header>
        <h2><${Icon} id="side-${side}" />${name}</h2>
        ${!ask("hands", shared, side).length && html`<${Backs} side=${side} backs=${backs} />`}
        <${Rings} side=${side} />
        <span class="points" data-part="victory-points">
          <${Term} id="points"><${Icon} id="victory" /><b>${points}</b>/${goal}<//>
        </span>
      </header>
      <${Added} at="aboveDice" side=${side} />
      <${Dice} side=${side} />
      <${Added} at="belowDice" side=${side} />
      ${
        table.length > 0 &&
        html`<div class="table-cards" data-part="table-cards">
        ${table.map((id) => html`<${CardChip} key=${id} id=${id} />`)}
      </div>`
      }
    </section>
  `;
}

/** @param {{side: Side}} props */
export function Rings({ side }) {
  const { view, decision, side: own, controls } = useTable();
  const { rings } = view.sides[side];
  const mine = decision && own === side;
  const about = () => html`
    <h3>${t("Elven Rings")}</h3><p>${t(TERMS.rings)}</p>${mine && html`<${WhyNot} spot="elven-ring" />`}
  `;
  return html`
    <button class="rings" data-part="rings" aria-label="${t("Elven Rings")}: ${rings}" ...${useTip()(about)}
      ...${mine ? controls.bind("elven-ring") : {}}>
      <${Icon} id="elven-ring" /><b>${rings}</b>
    </button>
  `;
}

/** @param {{side: Side}} props */
export function Dice({ side }) {
  const table = useTable();
  const { view, reference, decision, side: own, controls } = table;
  const explain = useTip();
  const { dice, used_dice: used, dice_pool: pool } = view.sides[side];
  const unrolled = dice.length + used.length ? 0 : pool + sum(ask("extraDice", table, side));
  const asked = own === side ? decision : null;
  const inHand = { use: dice.indexOf(asked?.about.die), "ring-face": dice.lastIndexOf(asked?.about.die) }[
    asked?.kind ?? ""
  ];
  /** @type {(face: string, odd?: OddDie) => object} */
  const about = (face, odd) => explain(() => html`<${AboutDie} side=${side} face=${face} />${odd?.about}`, 500);
  /** @type {(face: string, odd?: OddDie) => object} */
  const clicks = (face, odd) => {
    if (asked?.kind === "use" && controls.canUndo) return { onClick: () => controls.changeDie(face) };
    return asked ? controls.bind(odd?.spot ?? `die:${face}`) : {};
  };
  return html`
    <div class="dice" data-part="dice" data-side=${side}>
      ${dice.map((face, index) => {
        const odd = oddDieAt(table, side, index);
        const name = odd ? `${odd.name}: ${reference.faces[face]}` : reference.faces[face];
        return html`
          <button key="${view.turn} ${face} ${index - dice.indexOf(face)}" class="die-button" data-face=${face}
            aria-label=${name} aria-pressed=${index === inHand} style=${{ "--order": index }}
            ...${about(face, odd)} ...${clicks(face, odd)}>
            <${UnusedDie} side=${side} index=${index} />
          </button>
        `;
      })}
      ${times(unrolled, () => html`<span class="die-place" />`)}
      <span class="used-dice">
        ${used.map((face) => html`<span ...${about(face)}><${ActionDie} side=${side} face=${face} /></span>`)}
      </span>
      ${
        asked?.kind === "action" &&
        html`<button class="pass" aria-disabled=${!controls.at("pass").length} ...${controls.bind("pass")}
        ...${explain(() => controls.whyNot("pass") ?? t("Keep your dice and let your opponent act."))}>
        ${t("Pass")}
      </button>`
      }
    </div>
  `;
}

/** @param {Record<string, number>} backs */
const cardsInHand = (backs) => plural("{n} card in hand", "{n} cards in hand", sum(Object.values(backs)));

/** @param {{side: Side, backs: Record<string, number>}} props */
function AboutBacks({ side, backs }) {
  const { decks } = useTable().reference;
  return html`
    <h3>${cardsInHand(backs)}</h3>
    ${Object.entries(backs).map(
      ([deck, n]) => html`<p class="with-figure"><${CardBack} side=${side} deck=${deck} />${decks[deck]}: ${n}</p>`,
    )}
  `;
}

/** @param {{side: Side, backs: Record<string, number>, tight?: boolean}} props What all can see of a hand. */
export function Backs({ side, backs, tight = Object.keys(backs).length > 2 }) {
  return html`
    <span class="backs" role="img" aria-label=${cardsInHand(backs)} data-part="backs"
      ...${useTip()(() => html`<${AboutBacks} side=${side} backs=${backs} />`)}>
      ${Object.entries(backs).map(([deck, n]) =>
        tight
          ? html`<${CardBack} side=${side} deck=${deck} count=${n} />`
          : html`<${CardBack} side=${side} deck=${deck} /><b>${n}</b>`,
      )}
    </span>
  `;
}
