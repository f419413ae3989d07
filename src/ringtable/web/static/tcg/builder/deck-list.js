/** The deck that is being built: its twilight curve and its cards. */

import { sum } from "../../shell/art.js";
import { t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { coloursOf, Emblem } from "../cards/art.js";
import { Cost, capital, cardTip, KINDS } from "../cards/card.js";
import { copiesOf, drawDeck, togglingStart, withCopies, withoutFrame } from "./edits.js";

/** @import { Card, Deck, Reference } from "../types.js" */
/** @import { Saved } from "./shelf.js" */

const COSTS = [0, 1, 2, 3, 4, 5, 6];
const SIDES = ["free", "shadow"];

/** @param {{deck: Deck, reference: Reference}} props */
export function Curve({ deck, reference }) {
  const cards = drawDeck(deck).map((code) => reference.cards[code]);
  const counts = SIDES.map((side) =>
    COSTS.map((cost) => cards.filter((card) => card.side === side && Math.min(card.twilight, 6) === cost).length),
  );
  const most = Math.max(...counts.flat(), 1);
  return html`
    <div class="curves" data-part="curve">
      ${SIDES.map(
        (side, index) => html`
        <svg viewBox="0 0 140 64" class="curve-${side}" role="img"
          aria-label=${t("{side}, cards by twilight cost from 0: {counts}", {
            side: reference.words[`side:${side}`],
            counts: counts[index].join(", "),
          })}>
          ${counts[index].map(
            (count, cost) => html`
            <rect x=${cost * 20 + 3} y=${50 - (36 * count) / most} width="14" height=${(36 * count) / most + 1} />
            ${count > 0 && html`<text x=${cost * 20 + 10} y=${47 - (36 * count) / most}>${count}</text>`}
            <text x=${cost * 20 + 10} y="62" class="cost-label">${cost < 6 ? cost : "6+"}</text>
          `,
          )}
        </svg>
      `,
      )}
    </div>
  `;
}

/** @param {{saved: Saved, reference: Reference, faulty: (string | null)[], onEdit: (deck: Deck) => void}} props */
export function DeckList({ saved: { deck, pool, format }, reference, faulty, onEdit }) {
  const { cards, words } = reference;
  /** @type {(card: Card, count: unknown, buttons: unknown) => unknown} */
  const row = (card, count, buttons) => html`
    <li key=${card.id} class=${coloursOf(card)} data-card=${card.id} data-faulty=${faulty.includes(card.id)}>
      <b>${count}</b><${Cost} card=${card} />
      <span class="row-name" ...${cardTip(card, reference)}><${Emblem} culture=${card.culture} /> ${card.name}</span>
      ${buttons}
    </li>
  `;
  /** @type {(action: string, label: string, sign: string, edited: Deck, more?: object) => unknown} */
  const button = (action, label, sign, edited, more) =>
    html`<button data-action=${action} aria-label=${label} ...${more} onClick=${() => onEdit(edited)}>${sign}</button>`;
  /** @param {string} code */
  const frame = (code) =>
    row(cards[code], cards[code].site_number || "", button("less", t("Remove"), "−", withoutFrame(deck, code)));
  /** @param {Card} card */
  function copies(card) {
    const [count, starts] = [deck.draw_deck[card.id], t("In the starting fellowship")];
    return row(card, `${count}×`, [
      format === "starter" &&
        (card.kind === "companion" || deck.starting.includes(card.id)) &&
        button("start", starts, "★", togglingStart(deck, card.id), {
          "aria-pressed": deck.starting.includes(card.id),
          ...tip(starts),
        }),
      button("less", t("One less"), "−", withCopies(deck, card.id, count - 1)),
      button("more", t("One more"), "+", withCopies(deck, card.id, count + 1), {
        disabled: pool && copiesOf(deck, card.id) >= pool[card.id],
      }),
    ]);
  }
  const listed = Object.keys(deck.draw_deck).map((code) => cards[code]);
  listed.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.name.localeCompare(b.name));
  return html`
    <div class="deck-list" data-part="deck">
      <h2>${t("Ring-bearer and Ring")}</h2>
      <ul>${[deck.ring_bearer, deck.ring].map((code) => code && frame(code))}</ul>
      ${SIDES.map((side) => {
        const own = listed.filter((card) => (card.side || "free") === side);
        return html`
          <h2>
            ${capital(words[`side:${side}`])}${" "}
            <span data-count=${side}>${sum(own.map(({ id }) => deck.draw_deck[id]))}</span>
          </h2>
          <ul>${own.map(copies)}</ul>
        `;
      })}
      <h2>${t("Adventure deck")} <span>${deck.sites.length}</span></h2>
      <ul>${deck.sites.map(frame)}</ul>
    </div>
  `;
}
