/** What is one click away: the hand in full, the log, the figures off the map, the Hunt Pool and the used cards. */
import { Drawer, Log, Modal, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack } from "./art.js";
import { EventCard, SmallCard } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { AllFactions } from "./factions.js";
import { Figures, HuntTile, listed } from "./figures.js";
import { cardsOf } from "./hand.js";
import { SIDES } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Force, Side } from "./types.js" */
/** @typedef {{onClose: () => void}} Closable */

const LATEST_LINES = 14;

/** @param {{onOpen: (name: keyof DRAWERS) => void, rules: string | null}} props */
export function Chronicle({ onOpen, rules }) {
  const { events, reference } = useTable();
  const explain = useTip();
  return html`
    <section class="panel chronicle" data-part="log" aria-label=${t("Log")}>
      <div class="chronicle-lines">
        ${events.slice(-LATEST_LINES).map(
          ({ n, kind, data, text }) => html`
            <p key=${n} data-kind=${kind} data-side=${data.side}
              ...${data.card && explain(() => html`<${EventCard} card=${reference.cards[data.card]} />`)}>${text}</p>
          `,
        )}
      </div>
      <div class="chronicle-buttons">
        <button data-action="log" onClick=${() => onOpen("log")}>${t("Log")}</button>
        <button data-action="reserves" onClick=${() => onOpen("reserves")}>${t("Reserves")}</button>
        <button data-action="used-cards" onClick=${() => onOpen("cards")}>${t("Used cards")}</button>
        ${rules && html`<a class="button" data-action="reference" href=${rules} target="_blank">${t("Rules")}</a>`}
      </div>
    </section>
  `;
}

/** @param {Closable} props */
function WholeLog({ onClose }) {
  return html`<${Drawer} title=${t("Log")} class="wotr-sheet" onClose=${onClose}><${Log} events=${useTable().events} /><//>`;
}

/** @param {Closable} props */
function Reserves({ onClose }) {
  const { view, reference } = useTable();
  /**
   * @param {Force} force
   * @param {string} nation
   */
  const ofNation = (force, nation) =>
    Object.fromEntries(listed(reference, force).filter(([name]) => !(name in reference.factions) && (reference.figures[name].nation ?? "sauron") === nation));
  /**
   * @param {"stock" | "lost"} place
   * @param {Side} side
   */
  const factions = (place, side) =>
    Object.fromEntries(
      Object.entries(view.warriors?.factions ?? {}).map(([id, one]) => [id, reference.factions[id].side === side ? one[place] : 0]),
    );
  /**
   * @param {string} place
   * @param {Side} side
   */
  const characters = (place, side) =>
    Object.fromEntries(
      Object.keys(view.characters)
        .filter((name) => view.characters[name] === place && reference.characters[name].side === side)
        .map((name) => [name, 1]),
    );
  /**
   * @param {string} name
   * @param {Force[]} forces
   */
  const row = (name, ...forces) =>
    html`<tr><th scope="row">${name}</th>${forces.map((force) => html`<td><${Figures} force=${force} /></td>`)}</tr>`;
  return html`
    <${Modal} title=${t("Reserves")} class="wotr-sheet" onClose=${onClose}>
      <table class="reserves" data-part="reserves">
        <tr><td /><th scope="col">${t("Reinforcements")}</th><th scope="col">${t("Casualties")}</th></tr>
        ${SIDES.map((side) => [
          Object.entries(reference.nations).map(
            ([id, nation]) => nation.side === side && row(nation.name, ofNation(view.reinforcements, id), ofNation(view.casualties, id)),
          ),
          row(side === "free" ? t("Companions") : t("Minions"), characters("waiting", side), characters("fallen", side)),
          view.warriors && row(t("Factions"), factions("stock", side), factions("lost", side)),
        ])}
      </table>
      <p class="muted">${t("The Shadow’s fallen units return to its reinforcements. Those of the Free Peoples are gone for good.")}</p>
    <//>
  `;
}

/**
 * @param {string} title
 * @param {string[]} ids
 * @param {(id: string) => Children} draw
 */
const pile = (title, ids, draw) => html`<h3>${title} (${ids.length})</h3><div class="pile">${ids.map(draw)}</div>`;

/** @param {Closable} props */
function HuntPool({ onClose }) {
  const { pool, drawn, waiting, lost } = useTable().view.tiles;
  /** @param {string} id */
  const tile = (id) => html`<${HuntTile} id=${id} />`;
  return html`
    <${Modal} title=${t("Hunt Pool")} class="wotr-sheet" onClose=${onClose}>
      ${pile(t("In the pool"), pool, tile)}
      ${waiting.length > 0 && pile(t("To be added in Mordor"), waiting, tile)}
      ${drawn.length > 0 && pile(t("Drawn"), drawn, tile)}
      ${lost.length > 0 && pile(t("Out of the game"), lost, tile)}
    <//>
  `;
}

/** @param {Closable} props */
function UsedCards({ onClose }) {
  const { view, reference } = useTable();
  /** @param {string} id */
  const card = (id) => html`<${SmallCard} id=${id} />`;
  return html`
    <${Modal} title=${t("Used cards")} class="wotr-sheet" onClose=${onClose}>
      ${SIDES.map((side) => {
        const { played, discards, discard_backs: backs } = view.sides[side];
        const values = { side: reference.sides[side].name };
        const seen = discards ?? [];
        const faceDown = Object.entries(backs).flatMap(([deck, count]) =>
          Array(count - seen.filter((id) => reference.cards[id].deck === deck).length).fill(deck),
        );
        return [
          pile(t("{side}: played", values), played, card),
          pile(t("{side}: discarded", values), [...seen, ...faceDown], (id) =>
            seen.includes(id) ? card(id) : html`<${CardBack} side=${side} deck=${id} />`,
          ),
        ];
      })}
    <//>
  `;
}

/** @param {Closable} props */
function WholeHand({ onClose }) {
  const { view, reference, seat, controls } = useTable();
  /** @param {string} id */
  const card = (id) => {
    const reason = controls.whyNot(`card:${id}`);
    return html`<div><${EventCard} card=${reference.cards[id]} />${reason && html`<p class="why-not">${reason}</p>`}</div>`;
  };
  return html`
    <${Modal} title=${seat ? t("Your hand") : t("Both hands")} class="wotr-sheet" onClose=${onClose}>
      <p class="muted">${t("Play a card’s upper half with an Event die or the die in its corner, or its lower half in a battle.")}</p>
      <div class="whole-hand" data-part="whole-hand" tabindex="0">${SIDES.flatMap((side) => cardsOf(view, reference, side)).map(card)}</div>
    <//>
  `;
}

export const DRAWERS = {
  hand: WholeHand,
  log: WholeLog,
  reserves: Reserves,
  pool: HuntPool,
  cards: UsedCards,
  factions: AllFactions,
};
