/** Searching the cards, and adding one to the deck. */
import { fold, hasAll, wordsOf } from "../../shell/guide/search.js";
import { Check, plural, t } from "../../shell/index.js";
import { Field, withValue } from "../../shell/pieces/form.js";
import { html, useMemo, useState } from "../../shell/preact.js";
import { capital, cardTip, Face, typeLine } from "../cards/card.js";
import { copiesOf } from "./edits.js";

/** @import { Card, Reference } from "../types.js" */

const PAGE = 48;
const DEAREST = 6;
const NO_FILTER = { query: "", side: "", culture: "", kind: "", set: "", cost: "", legal: true };

/** @type {(card: Card, filter: typeof NO_FILTER) => boolean} */
const passes = (card, { side, culture, kind, set, cost }) =>
  (!side || card.side === side) &&
  (!culture || card.culture === culture) &&
  (!kind || card.kind === kind) &&
  (!set || card.sets.includes(Number(set))) &&
  (!cost || (Boolean(card.side) && Math.min(card.twilight, DEAREST) === Number(cost)));

/** @type {(card: Card, rules: Reference["format_rules"][string]) => boolean} */
const isAllowed = (card, { sets, block, banned }) =>
  card.sets.some((set) => sets.includes(set)) &&
  !banned.includes(card.id) &&
  (card.kind !== "site" || !block || card.block === block);

/** @param {{reference: Reference, saved: import("./shelf.js").Saved, onAdd: (card: Card) => void}} props */
export function Catalogue({ reference, saved: { deck, pool, format }, onAdd }) {
  const { cards, words, sets } = reference;
  const [filter, setFilter] = useState(NO_FILTER);
  const [shown, setShown] = useState(PAGE);
  const index = useMemo(
    () =>
      Object.values(cards)
        .filter((card) => !card.same_as)
        .map((card) => ({
          card,
          name: fold(card.name),
          text: fold(
            [card.id, card.name, typeLine(card, reference), words[`culture:${card.culture}`], card.text].join(" "),
          ),
        })),
    [reference],
  );
  const wanted = wordsOf(filter.query);
  const found = index
    .filter(({ card }) => (pool ? card.id in pool : !filter.legal || isAllowed(card, reference.format_rules[format])))
    .filter(({ card, text }) => passes(card, filter) && hasAll(text, wanted))
    .sort((a, b) => Number(hasAll(b.name, wanted)) - Number(hasAll(a.name, wanted)));

  /** @param {Partial<typeof NO_FILTER>} change */
  function narrow(change) {
    setFilter({ ...filter, ...change });
    setShown(PAGE);
  }

  /** @param {string} group */
  const named = (group) =>
    Object.entries(words).flatMap(([word, name]) =>
      word.startsWith(`${group}:`) ? [[word.split(":")[1], capital(name)]] : [],
    );
  /** @type {["side" | "culture" | "kind" | "set" | "cost", string, string[][]][]} */
  const lists = [
    ["side", t("Side"), named("side")],
    ["culture", t("Culture"), named("culture")],
    ["kind", t("Card type"), named("kind").filter(([kind]) => !["character", "card"].includes(kind))],
    ["set", t("Set"), Object.entries(sets).map(([number, name]) => [number, `${number} · ${name}`])],
    [
      "cost",
      t("Twilight"),
      Array.from({ length: DEAREST + 1 }, (_, n) => [String(n), n < DEAREST ? String(n) : `${n}+`]),
    ],
  ];
  return html`
    <section class="catalogue" data-part="catalogue" aria-label=${t("Cards")}>
      <div class="filters">
        <${Field} label=${t("Name or text")} type="search" value=${filter.query}
          onInput=${withValue((query) => narrow({ query }))} />
        ${lists.map(
          ([name, label, options]) => html`
          <${Field} label=${label} name=${name} value=${filter[name]}
            onChange=${withValue((value) => narrow({ [name]: value }))}
            options=${[["", t("Any")], ...options].map(([value, title]) => ({ value, title }))} />
        `,
        )}
      </div>
      <div class="filter-checks">
        ${
          !pool &&
          html`
            <${Check} name="legal" label=${t("Only cards of the format")} checked=${filter.legal}
              onChange=${() => narrow({ legal: !filter.legal })} />
          `
        }
        <span class="muted" role="status">
          ${plural("{n} card. Choose it to add it.", "{n} cards. Choose one to add it.", found.length)}
        </span>
      </div>
      <div class="found card-row">
        ${found.slice(0, shown).map(({ card }) => {
          const [used, most] = [copiesOf(deck, card.id), pool?.[card.id]];
          return html`
            <button class="card-button" key=${card.id} data-card=${card.id} aria-disabled=${used >= (most ?? Infinity)}
              ...${cardTip(card, reference)} onClick=${() => used < (most ?? Infinity) && onAdd(card)}>
              <${Face} card=${card} reference=${reference} />
              ${(used > 0 || most) && html`<b class="in-deck">${most ? `${used}/${most}` : `${used}×`}</b>`}
            </button>
          `;
        })}
        ${
          found.length > shown &&
          html`<button class="more" onClick=${() => setShown(shown + 2 * PAGE)}>${t("Show more")}</button>`
        }
      </div>
    </section>
  `;
}
