/** Cards in play. */

import { plural, t } from "../../shell/index.js";
import { Icon } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";
import { Art, coloursOf, Emblem } from "../cards/art.js";
import { CHARACTERS, capital, cardTip, Stat, signed } from "../cards/card.js";
import { useTable } from "../types.js";

/** @import { Reason, Reference, Thing, View } from "../types.js" */

/** @type {(view: View, host: Thing) => Thing[]} */
export const borneBy = (view, host) => view.cards.filter(({ bearer }) => bearer === host.id);

/** @type {(thing: Thing, reference: Reference) => string[]} */
function keywordsOf({ keywords, roaming }, { words }) {
  const counted = (/** @type {string} */ name) => (["archer", "fierce"].includes(name) ? "" : ` +${keywords[name]}`);
  const named = Object.keys(keywords ?? {}).map((name) => words[`keyword:${name}`] + counted(name));
  return roaming ? [...named, words["state:roaming"]] : named;
}

/** @param {{thing: Thing, view: View, reference: Reference}} props How its numbers come about. */
export function Notes({ thing, view, reference }) {
  const { cards } = reference;
  const card = cards[thing.card];
  /** @param {Reason[]} reasons */
  const sum = (reasons) => reasons.map(({ card, change }) => `${signed(change)} ${cards[card].title}`);
  const wounds = thing.wounds ? [plural("−{n} wound", "−{n} wounds", thing.wounds)] : [];
  const borne = borneBy(view, thing).map((one) => cards[one.card].title);
  /** @type {(label: string, items: (string | number)[]) => unknown} */
  const line = (label, items) => items.length > 0 && html`<p><b>${label}:</b> ${items.join(", ")}</p>`;
  return html`
    ${
      CHARACTERS.includes(card.kind) && [
        line(`${t("Strength")} ${thing.strength}`, [
          t("{n} printed", { n: card.strength }),
          ...sum(thing.strength_from),
        ]),
        line(`${t("Vitality")} ${thing.vitality}`, [
          t("{n} printed", { n: card.vitality }),
          ...sum(thing.vitality_from),
          ...wounds,
        ]),
      ]
    }
    ${line(t("Now"), keywordsOf(thing, reference))}${line(t("With it"), borne)}
    ${line(
      t("Stacked here"),
      thing.stacked.map((code) => cards[code].title),
    )}
    ${!thing.active && html`<p class="muted">${t("Not active in this turn.")}</p>`}
  `;
}

/**
 * The props of whatever stands for it.
 * @param {Thing} thing
 * @param {Thing[]} [tucked] What it bears, if that is not drawn.
 */
export function useThing(thing, tucked) {
  const { view, reference, controls, marks } = useTable();
  const notes = html`<${Notes} thing=${thing} view=${view} reference=${reference} />`;
  return {
    type: "button",
    "data-mark": marks.get(thing.id),
    ...cardTip(reference.cards[thing.card], reference, notes),
    ...controls.ofThing(thing, tucked),
  };
}

/** @param {{thing: Thing}} props */
function Numbers({ thing }) {
  const card = useTable().reference.cards[thing.card];
  const lasting = thing.strength_from.reduce((sum, { change }) => sum + change, 0);
  return html`
    <${Stat} of="strength" value=${thing.strength} change=${lasting} />
    <${Stat} of="vitality" value=${thing.vitality} change=${thing.wounds ? -1 : thing.vitality - card.vitality} />
  `;
}

/** @param {{thing: Thing}} props A character in the fight, with what it bears. */
export function Figure({ thing }) {
  const { view, reference, compact } = useTable();
  const card = reference.cards[thing.card];
  const borne = borneBy(view, thing);
  const owner = view.players[thing.seat];
  return html`
    <div class="figure" data-seat=${view.order.length > 2 ? thing.seat : undefined}>
      <button class="card-button" ...${useThing(thing, compact ? borne : [])}>
        <span class="card is-figure ${coloursOf(card)}">
          <b class="figure-name">${card.title}</b>
          <span class="card-picture">
            <${Art} card=${card} />
            <span class="wounds" role="img" aria-label=${plural("{n} wound", "{n} wounds", thing.wounds)}>
              ${Array.from({ length: thing.wounds }, () => html`<i />`)}
            </span>
            <span class="card-stats"><${Numbers} thing=${thing} /></span>
            ${compact && borne.length > 0 && html`<b class="tucked">+${borne.length}</b>`}
            ${
              owner.ring_bearer === thing.id &&
              html`
                <b class="burdens" data-worn=${view.wearing}>
                  <${Icon} id="ring" />${owner.burdens}/${owner.resistance}
                </b>
              `
            }
          </span>
          <span class="figure-words">${capital(keywordsOf(thing, reference).join(", "))}</span>
        </span>
      </button>
      ${!compact && borne.map((one) => html`<${Chip} key=${one.id} thing=${one} />`)}
    </div>
  `;
}

/** @param {{thing: Thing}} props A card in one line. */
export function Chip({ thing }) {
  const { view, reference } = useTable();
  const card = reference.cards[thing.card];
  const extras = thing.stacked.length + (thing.active ? 0 : borneBy(view, thing).length);
  return html`
    <button class="chip ${coloursOf(card)}" data-active=${String(thing.active)} ...${useThing(thing)}>
      ${card.kind === "ring" ? html`<${Icon} id="ring" />` : html`<${Emblem} culture=${card.culture} />`}
      <span>${card.title}</span>
      ${CHARACTERS.includes(card.kind) && html`<${Numbers} thing=${thing} />`}
      ${thing.tokens > 0 && html`<b class="tokens">${thing.tokens}</b>`}
      ${extras > 0 && html`<small>+${extras}</small>`}
    </button>
    ${thing.active && borneBy(view, thing).map((one) => html`<${Chip} key=${one.id} thing=${one} />`)}
  `;
}
