/** The hands that this seat may see, and cards that are laid out to be chosen among. */

import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ShownCard } from "./cards.js";
import { Held } from "./pieces.js";
import { useTable } from "./types.js";

/** @param {{only?: "next" | "others"}} props A small screen folds away the hands that are not to act. */
export function Hands({ only }) {
  const { view, reference, decision, controls, onBackground } = useTable();
  const { offers } = controls;
  const own = [...new Set(view.order)].filter((player) => view.players[player].piles);
  const turns = view.order.map((_, step) => view.order[((view.to_act ?? view.start) + step) % view.order.length]);
  const next = controls.player ?? turns.find((player) => own.includes(player));

  const fetched = [...offers.cards]
    .filter(([, [{ verb }]]) => verb === "take" || verb === "activate")
    .map(([id]) => id);
  const choice = [...(decision ? (view.players[decision.about.player].piles?.["looked-at"] ?? []) : []), ...fetched];
  return html`
    <section class="hand" data-part=${only === "others" ? "other-hands" : "hand"}
      onClick=${onBackground} aria-label=${t("Hand")}>
      ${
        only !== "others" &&
        choice.length > 0 &&
        html`<div class="fan is-choice" data-part="choice" key="choice">
        <div class="spread">${choice.map((id) => html`<${Held} key=${id} id=${id} />`)}</div>
      </div>`
      }
      ${!own.length && only !== "others" && html`<div class="fan"><small>${t("The hands are hidden.")}</small></div>`}
      ${own.map((player) => {
        const { piles, top } = view.players[player];
        const small = choice.length > 0 || player !== next;
        if (only && (only === "next") !== (player === next)) return null;
        if (small && !piles?.hand.length && !top) return null;
        return html`
          <div class="fan ${small ? "is-small" : ""}" key=${player} data-hand=${player}>
            ${small && html`<small>${t("Hand: {player}", { player: reference.names[player] })}</small>`}
            <div class="spread">${piles?.hand.map((id) => html`<${Held} key=${id} id=${id} small=${small} />`)}</div>
            ${!small && !piles?.hand.length && html`<small>${t("No cards in hand")}</small>`}
          </div>
          ${
            top &&
            html`<div class="fan is-top"><small>${t("Top of the deck")}</small><${ShownCard} id=${top} small /></div>`
          }
        `;
      })}
    </section>
  `;
}
