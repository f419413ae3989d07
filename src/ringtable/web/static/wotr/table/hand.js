/** The viewer's decks and hand; both hands in a replay with all shown. */
import { plural, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack, SeatEmblem } from "./art.js";
import { SmallCard } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { partnersOf } from "./teams.js";
import { SIDES } from "./types.js";

/** @import { Reference, Side, View } from "./types.js" */

/** Beyond this many cards, each is drawn narrow. */
const ROOMY = 7;

/**
 * A side's hand, deck by deck; nothing if it is hidden.
 * @param {View} view
 * @param {Reference} reference
 * @param {Side} side
 */
export function cardsOf(view, reference, side) {
  const partners = partnersOf(view, side).map(([, seat]) => seat);
  return (partners.length ? partners : [view.sides[side]]).flatMap(({ hand }) =>
    Object.keys(view.sides[side].decks).flatMap((deck) => hand?.filter((id) => reference.cards[id].deck === deck) ?? []),
  );
}

/** @param {{onRead: () => void}} props */
export function Hand({ onRead }) {
  const { view, reference, seat, decision } = useTable();
  const sides = SIDES.filter((side) => view.sides[side].hand);
  if (!sides.length) return html`<section class="hand" data-part="hand"><p class="muted">${view.team ? t("All hands are hidden.") : t("Both hands are hidden.")}</p></section>`;
  const choosing = ["action", "use", "combat-card", "pass-card", "trade", "free-faction-card", "hand-limit"].includes(decision?.kind ?? "");
  return html`
    <section class="hand" data-part="hand" data-choosing=${choosing || undefined}
      aria-label=${seat ? t("Your hand") : t("Both hands")}>
      ${sides.some((side) => cardsOf(view, reference, side).length) &&
      html`<button class="read-hand" data-action="read-hand" onClick=${onRead}>${t("Read the cards")}</button>`}
      <div class="hand-rows">${sides.map((side) => html`<${Row} key=${side} side=${side} />`)}</div>
    </section>
  `;
}

/** @param {{side: Side}} props */
function Row({ side }) {
  const { view, reference, seat, controls } = useTable();
  const explain = useTip();
  const cards = cardsOf(view, reference, side);
  /** @param {string} id With all shown, partners share a row. */
  const holder = (id) => partnersOf(view, side).find(([, { hand }]) => hand?.includes(id))?.[0];
  /**
   * @param {string} end
   * @param {(string | null)[]} ids
   */
  const known = (end, ids) =>
    ids.length > 0 &&
    html`<p><b>${end}:</b> ${ids.map((id) => (id ? reference.cards[id].name : t("a card that your partner saw"))).join(", ")}</p>`;
  return html`
    <div class="hand-row" data-side=${side} data-crowded=${cards.length > ROOMY || undefined}>
      ${Object.entries(view.sides[side].decks).map(([deck, left]) => {
        const about = `${reference.decks[deck]}: ${plural("{n} card left", "{n} cards left", left)}`;
        const { deck_top: top = [], deck_bottom: bottom = [] } = (side === "free" && deck === "faction" && view.warriors) || {};
        const ends = () => html`<p>${about}</p>${known(t("On top"), top)}${known(t("At the bottom"), bottom)}`;
        return html`
          <button class="deck" data-deck=${deck} aria-label=${about} ...${explain(ends)}
            ...${controls.bind(`deck:${deck}`)}>
            <${CardBack} side=${side} deck=${deck} /><b>${left}</b>
            ${top.length + bottom.length > 0 && html`<small>${top.length > 0 && `▲${top.length}`} ${bottom.length > 0 && `▼${bottom.length}`}</small>`}
          </button>
        `;
      })}
      ${cards.map((id, index) => {
        const first = !seat && holder(id) !== holder(cards[index - 1]);
        return html`${first && html`<${SeatEmblem} seat=${holder(id)} />`}<${SmallCard} key=${id} id=${id} />`;
      })}
      ${cards.length === 0 && seat && html`<p class="muted">${t("You hold no cards.")}</p>`}
    </div>
  `;
}
