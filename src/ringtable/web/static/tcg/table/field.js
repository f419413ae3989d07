/** The fellowship whose turn it is, the minions, and the skirmishes between them. */

import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { useTable } from "../types.js";
import { Figure } from "./pieces.js";

/** @import { Skirmish, Thing } from "../types.js" */

/** @param {Thing[]} things */
const figures = (things) => things.map((thing) => html`<${Figure} key=${thing.id} thing=${thing} />`);

/** The ids of the characters that stand on the field. An ally comes out when it may be assigned. */
export function useAfield() {
  const { view, reference, controls } = useTable();
  const called = [
    ...view.skirmishes.map(({ character }) => character),
    ...controls.offers.pairs.flatMap(({ ends }) => ends),
  ];
  const fights = (/** @type {Thing} */ { card, active }) =>
    active && ["companion", "minion"].includes(reference.cards[card].kind);
  return new Set([...view.cards.filter(fights).map(({ id }) => id), ...called]);
}

export function Field() {
  const { view, reference, near } = useTable();
  const afield = useAfield();
  const paired = view.skirmishes.flatMap(({ character, minions }) => [character, ...minions]);
  const idle = view.cards.filter(({ id }) => afield.has(id) && !paired.includes(id));
  const minions = idle.filter(({ card }) => reference.cards[card].kind === "minion");
  const company = idle.filter((thing) => !minions.includes(thing));
  const calm = !minions.length && !paired.length;
  return html`
    <section class="field" data-part="field" data-near=${view.mover === near ? "free" : "shadow"}
      aria-label=${t("The fellowship and the minions")}>
      ${view.skirmishes.map((skirmish) => html`<${Pairing} key=${skirmish.character} skirmish=${skirmish} />`)}
      ${
        idle.length > 0 &&
        html`<div class="rank">
        <div class="rank-shadow" data-part="minions">
          ${calm ? html`<p class="muted">${t("No minion is in play.")}</p>` : figures(minions)}
        </div>
        <div class="rank-middle">${view.phase === "archery" && html`<${Volley} />`}</div>
        <div class="rank-free" data-part="fellowship">${figures(company)}</div>
      </div>`
      }
    </section>
  `;
}

function Volley() {
  const { free, shadow } = useTable().view.archery;
  return html`<span class="odds">${t("Arrows: the fellowship {free}, the minions {shadow}", { free, shadow })}</span>`;
}

/** @param {{skirmish: Skirmish}} props */
function Pairing({ skirmish: { character, minions, now, free, shadow, winner, overwhelmed } }) {
  const { view } = useTable();
  const verdict = winner === "free" ? t("wins") : t("loses");
  const crushing = winner === "free" ? t("overwhelms") : t("overwhelmed!");
  return html`
    <div class="rank is-skirmish" data-now=${now} data-subject=${now || undefined}
      data-part=${now ? "skirmish" : undefined}>
      <div class="rank-shadow">${figures(view.cards.filter(({ id }) => minions.includes(id)))}</div>
      <div class="rank-middle">
        <span class="odds" data-winner=${winner}><b>${free} : ${shadow}</b> ${overwhelmed ? crushing : verdict}</span>
      </div>
      <div class="rank-free">${figures(view.cards.filter(({ id }) => id === character))}</div>
    </div>
  `;
}
