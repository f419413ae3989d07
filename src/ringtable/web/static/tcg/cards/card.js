/** A card's face. */
import { OwnPicture, t, tip } from "../../shell/index.js";
import { CardText, Icon } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";
import { Art, coloursOf, Emblem } from "./art.js";
import { GLOSSARY } from "./glossary.js";

/** @import { Card, Reference } from "../types.js" */

export const CHARACTERS = ["companion", "ally", "minion"];
/** In the order that a hand or a deck is sorted in. */
export const KINDS = [...CHARACTERS, "possession", "artifact", "condition", "event"];
const LONG_TEXT = 150;
/** A whole card covers much, so it waits for a pointer that has come to rest. */
const REST_MS = 500;

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(card: Card, reference: Reference) => string} */
export function typeLine(card, { words }) {
  const home = card.home.map((site) => t("home {n}", { n: site.split("-")[1] }));
  const parts = [words[`kind:${card.kind}`], words[`race:${card.race}`], words[`class:${card.item_class}`], ...home];
  return capital([...parts, words[`signet:${card.signet}`], words[`block:${card.block}`]].filter(Boolean).join(" · "));
}

/** @param {{of: "strength" | "vitality", value: number | string, change?: number}} props */
export function Stat({ of, value, change = 0 }) {
  const label = of === "strength" ? t("Strength") : t("Vitality");
  return html`
    <b class="stat is-${of}" data-change=${Math.sign(change)} role="img" aria-label="${label} ${value}">${value}</b>
  `;
}

/** @param {{card: Card, cost?: number}} props */
export function Cost({ card, cost = card.twilight }) {
  if (card.kind === "ring") return null;
  const shown = card.kind === "site" ? card.shadow_number : cost;
  return html`
    <b class="cost" data-change=${Math.sign(card.twilight - cost)} role="img" aria-label="${t("Twilight")} ${shown}">
      ${shown}
    </b>
  `;
}

/** @param {{card: Card, reference: Reference, cost?: number, class?: string}} props `cost` is what it costs now. */
export function Face({ card, reference, cost, class: extra = "" }) {
  const isCharacter = CHARACTERS.includes(card.kind);
  /** @param {"strength" | "vitality"} of */
  const stat = (of) =>
    (isCharacter || card[of] !== 0) && html`<${Stat} of=${of} value=${isCharacter ? card[of] : signed(card[of])} />`;
  return html`
    <span class="card ${coloursOf(card)} ${extra}" data-long=${card.text.length > LONG_TEXT}>
      <span class="card-head">
        <${Cost} card=${card} cost=${cost} />
        <span class="card-name">
          <b>${card.unique && "•"}${card.title}</b>${card.subtitle && html`<i>${card.subtitle}</i>`}
        </span>
        <${Emblem} culture=${card.culture} />
      </span>
      <span class="card-picture">
        <${Art} card=${card} />
        <span class="card-stats">${stat("strength")}${stat("vitality")}</span>
        ${card.site_number > 0 && html`<b class="site-number"><${Icon} id="steps" />${card.site_number}</b>`}
        ${card.resistance > 0 && html`<b class="site-number"><${Icon} id="ring" />${card.resistance}</b>`}
      </span>
      <span class="card-type">${typeLine(card, reference)}</span>
      <${CardText}>${card.text}<//>
      <span class="card-code">
        ${["recalled", "designed"].includes(card.origin) && `${t("Reconstructed")} · `}${card.id}
      </span>
    </span>
  `;
}

/**
 * Props that show the whole card on hover.
 * @param {Card} card
 * @param {Reference} reference
 * @param {import("../../shell/preact.js").Children} [notes]
 */
export function cardTip(card, reference, notes) {
  const content = () => html`
    <div class="card-tip">
      <${OwnPicture} game="tcg" id=${card.id} as="whole" />
      <${Face} card=${card} reference=${reference} class="is-large" />${notes}
      ${Object.keys(card.keywords).map(
        (keyword) => GLOSSARY[keyword] && html`<p class="muted">${GLOSSARY[keyword]}</p>`,
      )}
    </div>
  `;
  return tip(content, REST_MS);
}
