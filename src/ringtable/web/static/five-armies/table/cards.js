/** Cards, characters and maneuvers, in full. */

import { N_, OwnPicture, t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Face, Figure, Picture } from "./art.js";
import { useTable } from "./types.js";

/** @import { Card, Character, Maneuver, Reference } from "./types.js" */

/** @type {Record<string, string>} */
export const DECKS = {
  event: N_("Event cards"),
  "free-story": N_("Story cards of the Free Peoples"),
  "shadow-story": N_("Story cards of the Shadow"),
  fate: N_("Fate cards"),
};

/** @param {string | undefined} origin */
export const isReconstructed = (origin) => origin === "designed" || origin === "recalled";

/** @param {{origin: string | undefined, linked?: boolean}} props A link is of no use in a tooltip. */
export function Origin({ origin, linked }) {
  if (origin === "pack")
    return html`<p class="origin"><${Picture} name="origin" /> ${t("Changed by this game’s content pack.")}</p>`;
  if (!isReconstructed(origin)) return null;
  return html`
    <p class="origin" data-part="origin">
      <${Picture} name="origin" /> ${t("Reconstructed: your box may differ.")} ${linked && html`<${CorrectLink} />`}
    </p>
  `;
}

export const CorrectLink = () =>
  html`<a href="/games/five-armies/correct" target="_blank">${t("Correct from my box")}</a>`;

/** @param {{card: Card}} props */
export function CardSign({ card }) {
  return card.icon ? html`<${Face} face=${card.icon} />` : html`<${Picture} name=${card.character ?? "fate"} />`;
}

/** @param {{card: Card, whyNot?: string}} props */
export function FullCard({ card, whyNot }) {
  return html`
    <article class="about full-card of-${card.deck}">
      <h3><${CardSign} card=${card} />${card.name}</h3>
      <${OwnPicture} game="five-armies" id=${card.id} as="inset" />
      ${card.paragraphs.map((text) => html`<p>${text}</p>`)}
      ${
        card.combat &&
        html`<p class="in-combat"><b><${Picture} name="attack" /> ${card.combat.name}</b> ${card.combat.text}</p>`
      }
      <${Origin} origin=${card.origin} />
      ${whyNot && html`<p class="why-not">${whyNot}</p>`}
    </article>
  `;
}

/** @param {{id: string, note?: string}} props A card's name, which shows the card. */
export function CardChip({ id, note }) {
  const card = useTable().reference.cards[id];
  return html`
    <span class="card-chip of-${card.deck}" tabindex="0" ...${tip(() => html`<${FullCard} card=${card} />`)}>
      ${card.name}${note && ` · ${note}`}
    </span>
  `;
}

/** @param {{character: Character, notes?: (string | false | undefined)[], linked?: boolean}} props */
export function AboutCharacter({
  character: { id, name, movement, leadership, general, paragraphs, origin },
  notes = [],
  linked,
}) {
  const numbers = [
    general && t("General"),
    movement && t("Movement {n}", { n: movement }),
    leadership && t("Leadership {n}", { n: leadership }),
  ];
  return html`
    <div class="about">
      <h3><${Figure} name=${id} />${name}</h3>
      <${OwnPicture} game="five-armies" id=${id} as="inset" />
      ${numbers.some(Boolean) && html`<p class="muted">${numbers.filter(Boolean).join(" · ")}</p>`}
      ${paragraphs.map((text) => html`<p>${text}</p>`)}
      ${notes.map((text) => text && html`<p><b>${text}</b></p>`)}
      <${Origin} origin=${origin} linked=${linked} />
    </div>
  `;
}

/** @param {{unit: Maneuver, reference: Reference}} props A kind of unit, or a special maneuver. */
export function AboutUnit({ unit, reference }) {
  const homes = unit.anywhere_attacking
    ? t("any, when attacking")
    : unit.terrains?.map((one) => reference.terrains[one]).join(", ");
  return html`
    <div class="about">
      <h3><${Figure} name=${unit.id} />${unit.name}</h3>
      ${
        unit.strength &&
        html`
          <p class="muted">
            ${t("Strength {n}", { n: unit.strength })} · ${t("Favoured terrain: {names}", { names: homes })}
          </p>
        `
      }
      <p>${unit.strength && html`<b>${unit.maneuver}. </b>`}${unit.text}</p>
      <${Origin} origin=${unit.origin} />
    </div>
  `;
}

/**
 * What a maneuver or an Event card does in combat.
 * @param {Reference} reference
 * @param {string} id
 */
export function tactic({ cards, maneuvers }, id) {
  return cards[id]?.combat ?? { name: maneuvers[id].maneuver, text: maneuvers[id].text };
}
