/** The cards in hand. A click picks one up to be read, and the tray then offers to play it. */

import { OwnPicture, t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardSign, FullCard } from "./cards.js";
import { useTable } from "./types.js";

/**
 * @type {(controls: import("./controls.js").Controls, card: string) => import("../../shell/types.js").Option |
 *   undefined}
 */
export const useOfCard = (controls, card) => controls.option(`card:${card}`) ?? controls.option(`discard:${card}`);

export function Hand() {
  const { view, reference, controls, seat } = useTable();
  const sides = seat ? [view.sides[seat]] : Object.values(view.sides);
  const cards = sides
    .flatMap(({ hand }) => hand ?? [])
    .map((id) => {
      const card = reference.cards[id];
      const held = controls.card === id;
      return html`
      <button key=${id} class="small-card of-${card.deck}" data-card=${id} aria-pressed=${held}
        data-offer=${useOfCard(controls, id)?.key} onClick=${() => controls.select(held ? {} : { card: id })}
        ...${tip(() => !held && html`<${FullCard} card=${card} whyNot=${controls.whyNot(`card:${id}`)} />`)}>
        <${OwnPicture} game="five-armies" id=${id} as="backdrop" />
        <b><${CardSign} card=${card} /><span>${card.name}</span></b>
        <small>${card.combat?.name ?? t("Story")}</small>
      </button>
    `;
    });
  return html`<section class="hand" data-part="hand" aria-label=${t("Hand")}>${cards}</section>`;
}
