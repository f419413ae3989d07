/** The tracker of the cards not yet seen. */
import { callTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { html } from "../preact.js";
import { Drawer } from "./modal.js";

/** @import { TableAnswer } from "../types.js" */
/** @typedef {{name: string, text: string, copies: number}} Card */
/** @typedef {{name: string, count: number, in_deck: number, cards: Card[]}} Deck */

/** @param {{table: TableAnswer, onClose: () => void}} props */
export function UnseenCards({ table: { id, seat, version }, onClose }) {
  /** @type {{value?: {seat: string | null, decks: Deck[]}, failure?: unknown}} */
  const { value, failure } = useLoaded(
    () => callTable("GET", id, "unseen", { query: { seat: seat ?? "public" } }),
    [id, seat, version],
  );
  const decks = value?.seat === seat ? value.decks : undefined;
  return html`
    <${Drawer} title=${t("Cards not yet seen")} onClose=${onClose}>
      <div class="unseen" data-part="unseen">
        ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
        ${decks?.length === 0 && html`<p>${t("This game keeps no track of its cards.")}</p>`}
        ${decks?.map((deck) => html`<${DeckList} key=${deck.name} deck=${deck} />`)}
      </div>
    <//>
  `;
}

/** @param {{deck: Deck}} props */
function DeckList({ deck: { name, count, in_deck: inDeck, cards } }) {
  return html`
    <details>
      <summary><b>${name}</b> <small>${t("unseen: {count}, in the deck: {inDeck}", { count, inDeck })}</small></summary>
      ${count > 0 && cards.length === 0 && html`<p class="muted">${t("This deck’s list is its owner’s secret.")}</p>`}
      ${cards.map(
        (card) => html`
          <details class="unseen-card">
            <summary>${card.copies > 1 && `${card.copies} × `}${card.name}</summary>
            <p>${card.text}</p>
          </details>
        `,
      )}
    </details>
  `;
}
