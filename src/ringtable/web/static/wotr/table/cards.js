/** Event cards: whole, and small enough for a hand. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { FactionEmblem, Icon, SeatEmblem } from "./art.js";
import { useTable, useTip } from "./context.js";

/** @import { Card } from "./types.js" */

/**
 * With `half`, only that one is drawn. A faction card has no lower half, and a call to battle no upper one.
 * @param {{card: Card, half?: "event" | "combat"}} props
 */
export function EventCard({ card, half }) {
  const { reference } = useTable();
  const { event, combat, faction } = card;
  const owner = reference.card_seats[card.id];
  /** @param {{condition: string, text: string}} part */
  const words = ({ condition, text }) => html`${condition && html`<p><i>${condition}</i></p>`}<p>${text}</p>`;
  return html`
    <article class="event-card is-${card.side} is-${card.deck} of-${faction}" data-half=${half}>
      ${!event && faction && html`<h3><${FactionEmblem} id=${faction} />${reference.decks[card.deck]}</h3>`}
      ${event && half !== "combat" &&
      html`
        <h3><span class="card-seal"><${Icon} id="die-${card.icon}" /></span>${card.name}</h3>
        <div class="card-event"><${Icon} id=${faction ? `faction-${faction}` : `side-${card.side}`} />${words(event)}</div>
      `}
      ${combat && half !== "event" &&
      html`
        <div class="card-combat">
          <h4>
            <${Icon} id="mark-attack" /><span>${combat.name}</span>
            <small>${t("Initiative {n}", { n: combat.initiative.join("–") })}</small>
          </h4>
          ${words(combat)}
        </div>
      `}
      ${!combat && !half && html`<small class="card-note"><${FactionLine} card=${card} /></small>`}
      ${owner && !half &&
      html`<small class="card-note" data-owner=${owner}>
        <${SeatEmblem} seat=${owner} />
        ${t("Only this seat plays the event: {seat}. The mark is reconstructed, not the printed one.", {
          seat: reference.seats[owner].name,
        })}
      </small>`}
      ${card.origin === "pack" && html`<small class="card-origin">✦ ${t("From a content pack")}</small>`}
    </article>
  `;
}

/** @param {{card: Card}} props What a faction card has in place of a Combat effect. */
function FactionLine({ card: { faction } }) {
  const { factions } = useTable().reference;
  return faction ? html`<${Icon} id="faction-${faction}" />${factions[faction].name}` : t("Faction card");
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
  const owner = reference.card_seats[id];
  return html`
    <button class="small-card is-${card.side} is-${card.deck}" data-card=${id}
      ...${useCardTip(id)} ...${controls.bind(`card:${id}`)}>
      <span class="small-card-event">
        <span class="card-seal"><${Icon} id="die-${card.icon}" /></span><b>${card.name}</b>
      </span>
      <span class="small-card-combat">
        <${PackMark} card=${card} />${card.combat?.name ?? html`<${FactionLine} card=${card} />`}
      </span>
      ${owner && html`<${SeatEmblem} seat=${owner} />`}
    </button>
  `;
}

/** @param {{id: string, combat?: boolean}} props With `combat`, it goes by its lower half's name. */
export function CardChip({ id, combat = false }) {
  const { reference, controls } = useTable();
  const card = reference.cards[id];
  return html`
    <button class="card-chip is-${card.side} is-${card.deck} of-${card.faction}" data-card=${id}
      ...${useCardTip(id)} ...${controls.bind(`card:${id}`)}>
      <${PackMark} card=${card} />${card.faction && html`<${Icon} id="faction-${card.faction}" />`}
      ${(combat && card.combat?.name) || card.name}
    </button>
  `;
}
