/** The viewer's hand, cards laid out to pick from, and a card held up. */

import { hideTip, Modal, t } from "../../shell/index.js";
import { html, useLayoutEffect } from "../../shell/preact.js";
import { cardTip, Face, KINDS } from "../cards/card.js";
import { useTable } from "../types.js";
import { Notes } from "./pieces.js";

/** @type {Record<string, string>} */
const BARS = {
  side: t("Not now: it is a card of the other side."),
  unique: t("Not now: it is unique, and one is in play."),
  dead: t("Never again: it is unique, and among your dead."),
  nine: t("Never again: you have had nine companions."),
  forbidden: t("Not now: a card in play forbids it."),
  bearer: t("Not now: nothing in play can bear it."),
};

/** @type {(card: import("../types.js").Card, view: import("../types.js").View, seat: string) => string} */
function whyNot({ id, kind, side, timing }, { players, phase, twilight }, seat) {
  const { bars, costs } = players[seat];
  if (bars?.[id]) return BARS[bars[id]];
  if (!(kind === "event" ? timing : ["fellowship", "shadow"]).includes(phase))
    return t("Not now: it is not for this phase.");
  if (side === "shadow" && (costs?.[id] ?? 0) > twilight) return t("Not now: the pool has too little twilight.");
  return t("Not now: what its text asks for is missing.");
}

export function Hand() {
  const { view, reference, near, decision, controls } = useTable();
  const { hand, costs } = view.players[near];
  const side = near === view.mover ? "free" : "shadow";
  /** @param {import("../types.js").Card} card Those of this turn's side come first. */
  const rank = (card) => Number(card.side !== side) * KINDS.length + KINDS.indexOf(card.kind);
  const cards = (hand ?? []).map((code) => reference.cards[code]).sort((a, b) => rank(a) - rank(b));
  const acting = decision?.kind === "action";
  /** @param {import("../types.js").Card} card */
  const note = (card) =>
    acting && !controls.offers.places.has(`hand:${card.id}`) && html`<p><b>${whyNot(card, view, near)}</b></p>`;
  return html`
    <section class="hand" data-part="hand" aria-label=${t("Your hand")}>
      ${cards.map(
        (card, index) => html`
          <button class="card-button" key="${card.id} ${index - cards.indexOf(card)}" data-card=${card.id}
            data-resting=${card.side !== side}
            ...${cardTip(card, reference, note(card))} ...${controls.ofHand(card.id)}>
            <${Face} card=${card} reference=${reference} cost=${costs?.[card.id]} />
          </button>
        `,
      )}
    </section>
  `;
}

export function Spread() {
  const { view, reference, controls } = useTable();
  const { spread } = controls.offers;
  const shown = view.shown.flatMap(({ card }) => (card && !spread.some(({ code }) => code === card) ? [card] : []));
  if (!spread.length && !shown.length) return null;
  /** @type {(code: string, props: object) => unknown} */
  const one = (code, props) => html`
    <button class="card-button" ...${cardTip(reference.cards[code], reference)} ...${props}>
      <${Face} card=${reference.cards[code]} reference=${reference} />
    </button>
  `;
  return html`
    <section class="spread card-row" data-part="spread" aria-label=${t("Cards laid out")}>
      ${spread.map((option) => one(option.code, controls.offering(option.code, [option])))}
      ${shown.map((code) => one(code, {}))}
    </section>
  `;
}

export function Sheet() {
  const { view, reference, decision, controls } = useTable();
  const { sheet } = controls;
  useLayoutEffect(hideTip, [sheet]);
  if (!sheet) return null;
  /** @param {import("./controls.js").Held} held */
  const one = ({ code, options, thing }) => html`
    <div class="held-card">
      <${Face} card=${reference.cards[code]} reference=${reference} class="is-large" />
      <div>
        ${options.map(({ key, label }) => html`<button class="primary" ...${controls.offer(key)}>${label}</button>`)}
        ${thing && html`<${Notes} thing=${thing} view=${view} reference=${reference} />`}
      </div>
    </div>
  `;
  return html`
    <${Modal} title=${reference.cards[sheet[0].code].title} class="narrow sheet" onClose=${controls.clear}>
      ${sheet[0].options.length > 0 && decision?.kind !== "action" && html`<p><b>${decision?.prompt}</b></p>`}
      ${sheet.map(one)}
    <//>
  `;
}
