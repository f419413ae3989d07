/** The viewer's decks and hand. */
import { plural, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack } from "./art.js";
import { SmallCard } from "./cards.js";
import { useTable, useTip } from "./context.js";

export function Hand() {
  const { view, reference, seat, decision, controls } = useTable();
  const explain = useTip();
  if (!seat) return html`<section class="hand" data-part="hand"><p class="muted">${t("Both hands are hidden.")}</p></section>`;
  const { hand, decks } = view.sides[seat];
  const cards = Object.keys(decks).flatMap((deck) => hand?.filter((id) => reference.cards[id].deck === deck) ?? []);
  const choosing = ["action", "use", "combat-card"].includes(decision?.kind ?? "");
  return html`
    <section class="hand" data-part="hand" data-choosing=${choosing || undefined} aria-label=${t("Your hand")}>
      ${Object.entries(decks).map(([deck, left]) => {
        const about = `${reference.decks[deck]}: ${plural("{n} card left", "{n} cards left", left)}`;
        return html`
          <button class="deck" data-deck=${deck} aria-label=${about} ...${explain(() => about)}
            ...${controls.bind(`deck:${deck}`)}>
            <${CardBack} side=${seat} deck=${deck} /><b>${left}</b>
          </button>
        `;
      })}
      ${cards.map((id) => html`<${SmallCard} key=${id} id=${id} />`)}
      ${cards.length === 0 && html`<p class="muted">${t("You hold no cards.")}</p>`}
    </section>
  `;
}
