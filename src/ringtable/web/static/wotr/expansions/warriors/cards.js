/** The faction cards and calls to battle: how they look, the deck's known ends, and those laid out to be read. */
import { t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon } from "../../table/art.js";
import { EventCard } from "../../table/cards.js";
import { FactionEmblem } from "./factions.js";
import { useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */
/** @typedef {{side: Side, deck: string}} Deck */

/** Their cards are in no hand. */
export const SPREAD = ["keep", "take", "top", "bottom"];

/** @type {import("../../table/expansions.js").Functions["cardLook"]} */
export function cardLook({ reference }, { faction, deck }) {
  if (!faction) return deck === "faction" ? { caption: t("Faction card") } : undefined;
  const icon = `faction-${faction}`;
  const caption = html`<${Icon} id=${icon} />${reference.factions[faction].name}`;
  return { class: `of-${faction}`, icon, emblem: html`<${FactionEmblem} id=${faction} />`, caption };
}

/** @type {(deck: Deck) => (string | null)[][]} The cards known to be on top, and those at the bottom. */
function useEnds({ side, deck }) {
  const { warriors } = useTable().view;
  return side === "free" && deck === "faction" && warriors ? [warriors.deck_top, warriors.deck_bottom] : [[], []];
}

/** @param {Deck} props */
export function DeckEnds(props) {
  const marks = useEnds(props).flatMap(({ length }, end) => (length ? `${"▲▼"[end]}${length}` : []));
  return marks.length > 0 && html`<small>${marks.join(" ")}</small>`;
}

/** @param {Deck} props */
export function AboutDeckEnds(props) {
  const { cards } = useTable().reference;
  return useEnds(props).map((ids, end) => {
    const names = ids.map((id) => (id ? cards[id].name : t("a card that your partner saw")));
    return ids.length > 0 && html`<p><b>${end ? t("At the bottom") : t("On top")}:</b> ${names.join(", ")}</p>`;
  });
}

/** @param {{side: Side}} props The factions that a side could call. All know which they are. */
export function Calls({ side }) {
  const { view, reference } = useTable();
  const explain = useTip();
  const cards = (view.warriors?.calls[side] ?? []).map((id) => reference.cards[id]);
  const emblems = [...new Set(cards.map(({ faction }) => faction ?? ""))].map((id) => {
    const about = () => cards.map((card) => card.faction === id && html`<${EventCard} card=${card} />`);
    return html`
      <span key=${id} class="explained" role="img" tabindex="0" aria-label=${reference.factions[id].name}
        ...${explain(about)}><${FactionEmblem} id=${id} /></span>
    `;
  });
  if (!emblems.length) return null;
  return html`<div class="battle-side-calls" data-part="calls"><small>${t("May call:")}</small>${emblems}</div>`;
}

/** The cards being looked at, each above what can be done with it. */
export function Spread() {
  const { reference, controls } = useTable();
  const offered = controls.choices.filter(({ verb }) => SPREAD.includes(verb));
  const cards = [...new Set(offered.map(({ name }) => name))].map((id) => {
    const uses = offered.filter(({ name }) => name === id);
    return html`
      <div key=${id}>
        <${EventCard} card=${reference.cards[id]} half="event" />
        ${uses.map(({ key, label }) => html`<button ...${controls.offer(key)}>${label}</button>`)}
      </div>
    `;
  });
  return cards.length > 0 && html`<div class="spread" data-part="spread">${cards}</div>`;
}
