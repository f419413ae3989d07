/** Event cards: whole, and small enough for a hand. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { useTable, useTip } from "./context.js";

/** @import { Card } from "./types.js" */

/** @param {{card: Card, half?: "event" | "combat"}} props With `half`, only that one is drawn. */
export function EventCard({ card, half }) {
  const { event, combat } = card;
  /** @param {{condition: string, text: string}} part */
  const words = ({ condition, text }) => html`${condition && html`<p><i>${condition}</i></p>`}<p>${text}</p>`;
  return html`
    <article class="event-card is-${card.side} is-${card.deck}" data-half=${half}>
      ${half !== "combat" &&
      html`
        <h3><span class="card-seal"><${Icon} id="die-${card.icon}" /></span>${card.name}</h3>
        <div class="card-event"><${Icon} id="side-${card.side}" />${words(event)}</div>
      `}
      ${half !== "event" &&
      html`
        <div class="card-combat">
          <h4>
            <${Icon} id="mark-attack" /><span>${combat.name}</span>
            <small>${t("Initiative {n}", { n: combat.initiative.join("–") })}</small>
          </h4>
          ${words(combat)}
        </div>
      `}
      ${card.origin === "pack" && html`<small class="card-origin">✦ ${t("From a content pack")}</small>`}
    </article>
  `;
}

/** @param {{card: Card}} props So that nobody takes a pack's card for the printed one. */
function PackMark({ card }) {
  return card.origin === "pack" && html`<span class="pack-mark" role="img" aria-label=${t("From a content pack")}>✦</span>`;
}

/**
 * The props of a card's tooltip, which also says why it cannot be played.
 * @param {string} id
 */
function useCardTip(id) {
  const { reference, controls } = useTable();
  const reason = controls.whyNot(`card:${id}`);
  return useTip()(
    () => html`<${EventCard} card=${reference.cards[id]} />${reason && html`<p class="why-not">${reason}</p>`}`,
    120,
  );
}

/** @param {{id: string}} props */
export function SmallCard({ id }) {
  const { reference, controls } = useTable();
  const card = reference.cards[id];
  return html`
    <button class="small-card is-${card.side} is-${card.deck}" data-card=${id}
      ...${useCardTip(id)} ...${controls.bind(`card:${id}`)}>
      <span class="small-card-event">
        <span class="card-seal"><${Icon} id="die-${card.icon}" /></span><b>${card.name}</b>
      </span>
      <span class="small-card-combat"><${PackMark} card=${card} />${card.combat.name}</span>
    </button>
  `;
}

/** @param {{id: string, combat?: boolean}} props With `combat`, it goes by its lower half's name. */
export function CardChip({ id, combat = false }) {
  const { reference, controls } = useTable();
  const card = reference.cards[id];
  return html`
    <button class="card-chip is-${card.side} is-${card.deck}" data-card=${id}
      ...${useCardTip(id)} ...${controls.bind(`card:${id}`)}>
      <${PackMark} card=${card} />${combat ? card.combat.name : card.name}
    </button>
  `;
}
