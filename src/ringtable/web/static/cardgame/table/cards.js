/** A faction card: in full, small, and explained in words. */

import { OwnPicture, plural, t, useTip } from "../../shell/index.js";
import { CardText } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";
import { Emblem, Icon, Picture, Scene } from "./art.js";
import { useTable } from "./types.js";

/** @import { Card } from "./types.js" */

/** A text of fewer letters has room to be set larger. */
const SHORT_TEXT = 72;

/** @param {number[]} numbers As "1–3, 5–9". */
export function ranges(numbers) {
  const starts = numbers.filter((n) => !numbers.includes(n - 1));
  const ends = numbers.filter((n) => !numbers.includes(n + 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(", ");
}

/** @param {{icon: string, n: number | string, led?: boolean}} props `led` counts only with an army's support. */
export function Stat({ icon, n, led }) {
  const spoken = ` ${{ sword: t("Attack"), shield: t("Defense") }[icon] ?? t("on the path")} `;
  return html`
    <span class="stat is-${icon} ${led ? "is-led" : ""}">
      <${Icon} id=${icon} /><span class="visually-hidden">${spoken}</span>${n}
    </span>
  `;
}

/** @param {{card: Card}} props */
function BattleStats({ card }) {
  return [
    card.attack > 0 && html`<${Stat} icon="sword" n=${card.attack} />`,
    card.defense > 0 && html`<${Stat} icon="shield" n=${card.defense} />`,
    card.lead_attack > 0 && html`<${Stat} icon="sword" n=${card.lead_attack} led />`,
    card.lead_defense > 0 && html`<${Stat} icon="shield" n=${card.lead_defense} led />`,
  ];
}

/** @param {{card: Card}} props One badge for each icon: a plus stands for what support adds to it. */
function BriefStats({ card }) {
  /** @type {(icon: string, own: number, led: number) => unknown} */
  const stat = (icon, own, led) =>
    own + led > 0 && html`<${Stat} icon=${icon} n=${own && led ? `${own}+` : own || led} led=${!own} />`;
  return [stat("sword", card.attack, card.lead_attack), stat("shield", card.defense, card.lead_defense)];
}

/** @param {Card["side"]} side */
export const pathIcon = (side) => (side === "free" ? "steps" : "skull");

/** @param {{card: Card}} props */
function PathStat({ card }) {
  return (
    (card.path_icons > 0 || card.paths.length > 0) && html`<${Stat} icon=${pathIcon(card.side)} n=${card.path_icons} />`
  );
}

/** @param {{card: Card}} props */
function TypeLine({ card }) {
  const { kinds, keywords } = useTable().reference;
  return [kinds[card.kind], ...card.keywords.map((keyword) => keywords[keyword])].join(" · ");
}

/** @param {{id: string}} props */
export function FullCard({ id }) {
  const { reference, view } = useTable();
  const card = reference.cards[id];
  const short = [card.wielders, ...card.paragraphs].join(" ").length < SHORT_TEXT;
  const here = view?.path && card.paths.includes(reference.locations[view.path.id].number);
  return html`
    <span class="card is-full of-${card.faction}" data-kind=${card.kind}>
      <span class="card-head"><${Emblem} of=${card.faction} /><b>${card.name}</b></span>
      <span class="card-art">
        <${Scene} of=${card.faction} /><${Picture} card=${card} /><${OwnPicture} game="cardgame" id=${id} />
        <span class="card-stats"><${BattleStats} card=${card} /></span>
        <span class="card-path">
          <${PathStat} card=${card} />
          ${card.paths.length > 0 && html`<small class=${here ? "is-here" : ""}>${ranges(card.paths)}</small>`}
        </span>
      </span>
      <span class="card-type"><${TypeLine} card=${card} /></span>
      <${CardText} class=${short ? "is-short" : ""}>
        ${card.wielders && html`<i>${t("For: {wielders}", { wielders: card.wielders })}</i>`}
        ${card.paragraphs.map((text) => html`<span>${text}</span>`)}
        ${!card.wielders && !card.paragraphs.length && html`<${Emblem} of=${card.faction} />`}
      <//>
    </span>
  `;
}

/**
 * @param {{id: string, children?: import("../../shell/preact.js").Children}} props
 *   `children` replace its printed icons.
 */
export function SmallCard({ id, children }) {
  const card = useTable().reference.cards[id];
  return html`
    <span class="card is-small of-${card.faction}" data-kind=${card.kind}>
      <span class="card-art">
        <${Scene} of=${card.faction} /><${Emblem} of=${card.faction} /><${Picture} card=${card} />
        <${OwnPicture} game="cardgame" id=${id} />
      </span>
      <b>${card.name.split(",")[0]}</b>
      <span class="card-stats">${children ?? html`<${BriefStats} card=${card} /><${PathStat} card=${card} />`}</span>
    </span>
  `;
}

/** @param {{id: string}} props An item, tucked under its wielder. */
export function TuckedCard({ id }) {
  const card = useTable().reference.cards[id];
  return html`
    <span class="card is-tucked of-${card.faction}"><${Picture} card=${card} /><b>${card.name.split(",")[0]}</b></span>
  `;
}

/** @param {{id: string, notes?: string[]}} props */
export function AboutCard({ id, notes = [] }) {
  const { cards, factions } = useTable().reference;
  const card = cards[id];
  const paths = ranges(card.paths);
  return html`
    <header>
      <${Emblem} of=${card.faction} />
      <div><h3>${card.name}</h3><small>${factions[card.faction].name} · <${TypeLine} card=${card} /></small></div>
    </header>
    <${OwnPicture} game="cardgame" id=${id} as="whole" />
    ${
      card.attack + card.defense > 0 &&
      html`<p><${BattleStats} card=${{ ...card, lead_attack: 0, lead_defense: 0 }} />${t("on a battleground")}</p>`
    }
    ${
      card.lead_attack + card.lead_defense > 0 &&
      html`<p><${BattleStats} card=${{ ...card, attack: 0, defense: 0 }} />${t("more with an army’s support")}</p>`
    }
    ${
      (paths || card.path_icons > 0) &&
      html`
        <p>
          <${PathStat} card=${card} />
          ${paths ? plural("on path {paths}", "on paths {paths}", card.paths.length, { paths }) : t("on the path")}
        </p>
      `
    }
    ${card.wielders && html`<p><i>${t("For: {wielders}", { wielders: card.wielders })}</i></p>`}
    ${card.paragraphs.map((text) => html`<p>${text}</p>`)}
    ${notes.map((text) => html`<p class="about-note">${text}</p>`)}
  `;
}

/** @param {{id: string, small?: boolean}} props One that is only to be read. */
export function ShownCard({ id, small }) {
  const tip = useTip();
  return html`
    <span class="piece" tabindex="0" ...${tip(() => html`<${AboutCard} id=${id} />`)}>
      <${small ? SmallCard : FullCard} id=${id} />
    </span>
  `;
}
