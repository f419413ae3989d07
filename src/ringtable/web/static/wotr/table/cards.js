/** Event cards: whole, and small enough for a hand. */

import { OwnPicture, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { Added, ask } from "./expansions.js";
import { useTable } from "./types.js";

/** @import { Card } from "./types.js" */

/**
 * @typedef {object} Look What an expansion changes about the drawing of one of its cards.
 * @property {string} [class]
 * @property {string} [icon]
 * @property {import("../../shell/preact.js").Children} [emblem]
 * @property {import("../../shell/preact.js").Children} [caption] In place of a Combat effect.
 */

/** @type {(table: object, card: Card) => Look} */
export const lookOf = (table, card) => ask("cardLook", table, card)[0] ?? {};

/** @param {{card: Card, half?: "event" | "combat"}} props With `half`, only that one is drawn. A card may lack one. */
export function EventCard({ card, half }) {
  const table = useTable();
  const { event, combat } = card;
  const look = lookOf(table, card);
  /** @param {{condition: string, text: string}} part */
  const words = ({ condition, text }) => html`${condition && html`<p><i>${condition}</i></p>`}<p>${text}</p>`;
  return html`
    <article class="event-card is-${card.side} is-${card.deck} ${look.class ?? ""}" data-half=${half}>
      ${!event && html`<h3>${look.emblem}${table.reference.decks[card.deck]}</h3>`}
      ${!event && html`<${OwnPicture} game="wotr" id=${card.id} as="whole" />`}
      ${
        event &&
        half !== "combat" &&
        html`
        <h3><span class="card-seal"><${Icon} id="die-${card.icon}" /></span>${card.name}</h3>
        <div class="card-event">
          <${OwnPicture} game="wotr" id=${card.id} as="inset" />
          <${Icon} id=${look.icon ?? `side-${card.side}`} />${words(event)}
        </div>
      `
      }
      ${
        combat &&
        half !== "event" &&
        html`
        <div class="card-combat">
          <h4>
            <${Icon} id="mark-attack" /><span>${combat.name}</span>
            <small>${t("Initiative {n}", { n: combat.initiative.join("–") })}</small>
          </h4>
          ${words(combat)}
        </div>
      `
      }
      ${!combat && !half && html`<small class="card-note">${look.caption}</small>`}
      ${!half && html`<${Added} at="underCard" card=${card} />`}
      ${card.origin === "pack" && html`<small class="card-origin">✦ ${t("From a content pack")}</small>`}
    </article>
  `;
}

/** @param {{card: Card}} props So that nobody takes a pack's card for the printed one. */
function PackMark({ card }) {
  return (
    card.origin === "pack" && html`<span class="pack-mark" role="img" aria-label=${t("From a content pack")}>✦</span>`
  );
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
  const table = useTable();
  const card = table.reference.cards[id];
  const look = lookOf(table, card);
  return html`
    <button class="small-card is-${card.side} is-${card.deck}" data-card=${id}
      ...${useCardTip(id)} ...${table.controls.bind(`card:${id}`)}>
      <${OwnPicture} game="wotr" id=${id} as="backdrop" />
      <span class="small-card-event">
        <span class="card-seal"><${Icon} id="die-${card.icon}" /></span><b>${card.name}</b>
      </span>
      <span class="small-card-combat">
        <${PackMark} card=${card} />${card.combat?.name ?? look.caption}
      </span>
      <${Added} at="onCard" card=${card} />
    </button>
  `;
}

/** @param {{id: string, combat?: boolean}} props With `combat`, it goes by its lower half's name. */
export function CardChip({ id, combat = false }) {
  const table = useTable();
  const card = table.reference.cards[id];
  const look = lookOf(table, card);
  return html`
    <button class="card-chip is-${card.side} is-${card.deck} ${look.class ?? ""}" data-card=${id}
      ...${useCardTip(id)} ...${table.controls.bind(`card:${id}`)}>
      <${PackMark} card=${card} />${look.icon && html`<${Icon} id=${look.icon} />`}
      ${(combat && card.combat?.name) || card.name}
    </button>
  `;
}
