/** The viewer's decks and hand; both hands in a replay with all shown. */
import { Modal, plural, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack } from "./art.js";
import { EventCard, SmallCard } from "./cards.js";
import { kindOf } from "./choices.js";
import { Added, ask } from "./expansions.js";
import { WhyNot } from "./glossary.js";
import { SIDES, useTable } from "./types.js";

/** @import { Shared, Side } from "./types.js" */

/** Beyond this many cards, each is drawn narrow. */
const ROOMY = 7;

/** @type {(table: Shared, side: Side) => {cards: string[], emblem: unknown}[]} Deck by deck; empty if hidden. */
function handsOf(table, side) {
  const { hand, decks } = table.view.sides[side];
  const several = ask("hands", table, side);
  return (several.length ? several : [{ hand, emblem: null }]).map(({ hand, emblem }) => ({
    cards: Object.keys(decks).flatMap((deck) => hand?.filter((id) => table.reference.cards[id].deck === deck) ?? []),
    emblem,
  }));
}

/** @type {(table: Shared, sides?: Side[]) => string[]} */
const cardsOf = (table, sides = SIDES) => sides.flatMap((side) => handsOf(table, side)).flatMap(({ cards }) => cards);

export function Hand() {
  const table = useTable();
  const { view, seat, decision, open } = table;
  const sides = SIDES.filter((side) => view.sides[side].hand);
  if (!sides.length) {
    const two = SIDES.flatMap((side) => handsOf(table, side)).length === 2;
    const hidden = two ? t("Both hands are hidden.") : t("All hands are hidden.");
    return html`<section class="hand" data-part="hand"><p class="muted">${hidden}</p></section>`;
  }
  const read = { "data-action": "read-hand", onClick: () => open(WholeHand) };
  return html`
    <section class="hand" data-part="hand" data-choosing=${(decision && kindOf(decision).fromHand) || undefined}
      aria-label=${seat ? t("Your hand") : t("Both hands")}>
      ${cardsOf(table).length > 0 && html`<button class="read-hand" ...${read}>${t("Read the cards")}</button>`}
      <div class="hand-rows">${sides.map((side) => html`<${Row} key=${side} side=${side} />`)}</div>
    </section>
  `;
}

/** @param {{side: Side}} props */
function Row({ side }) {
  const table = useTable();
  const { view, reference, seat, controls } = table;
  const explain = useTip();
  const count = cardsOf(table, [side]).length;
  const decks = Object.entries(view.sides[side].decks).map(([deck, left]) => {
    const about = `${reference.decks[deck]}: ${plural("{n} card left", "{n} cards left", left)}`;
    return html`
      <button class="deck" data-deck=${deck} aria-label=${about} ...${controls.bind(`deck:${deck}`)}
        ...${explain(() => html`<p>${about}</p><${Added} at="aboutDeck" side=${side} deck=${deck} />`)}>
        <${CardBack} side=${side} deck=${deck} /><b>${left}</b><${Added} at="onDeck" side=${side} deck=${deck} />
      </button>
    `;
  });
  // With all shown, the hands of a side share a row.
  const hands = handsOf(table, side).map(({ cards, emblem }) => [
    !seat && cards.length > 0 && emblem,
    cards.map((id) => html`<${SmallCard} key=${id} id=${id} />`),
  ]);
  return html`
    <div class="hand-row" data-side=${side} data-crowded=${count > ROOMY || undefined}>
      ${decks}${hands}${count === 0 && seat && html`<p class="muted">${t("You hold no cards.")}</p>`}
    </div>
  `;
}

/** @param {{onClose: () => void}} props */
function WholeHand({ onClose }) {
  const table = useTable();
  /** @param {string} id */
  const card = (id) =>
    html`<div><${EventCard} card=${table.reference.cards[id]} /><${WhyNot} spot="card:${id}" /></div>`;
  const how = t("Play a card’s upper half with an Event die or the die in its corner, or its lower half in a battle.");
  return html`
    <${Modal} title=${table.seat ? t("Your hand") : t("Both hands")} class="wotr-sheet" onClose=${onClose}>
      <p class="muted">${how}</p>
      <div class="whole-hand" data-part="whole-hand" tabindex="0">${cardsOf(table).map(card)}</div>
    <//>
  `;
}
