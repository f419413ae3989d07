/** What is one click away: the log, the figures off the map, the Hunt Pool and the used cards. */

import { Drawer, Modal, rulesOf, t, useTip, WholeLog } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack } from "./art.js";
import { EventCard, SmallCard } from "./cards.js";
import { ask } from "./expansions.js";
import { Figures, HuntTile, listed } from "./figures.js";
import { SIDES, useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Force, Side } from "./types.js" */
/** @typedef {{onClose: () => void}} Closable */

const LATEST_LINES = 14;

export function LogPanel() {
  const { events, reference, open, table } = useTable();
  const explain = useTip();
  return html`
    <section class="panel log-panel" data-part="log" aria-label=${t("Log")}>
      <div class="recent-log">
        ${events.slice(-LATEST_LINES).map(
          ({ n, kind, data, text }) => html`
            <p key=${n} data-kind=${kind} data-side=${data.side}
              ...${data.card && explain(() => html`<${EventCard} card=${reference.cards[data.card]} />`)}>${text}</p>
          `,
        )}
      </div>
      <div class="log-buttons">
        <button data-action="log" onClick=${() => open(LogDrawer)}>${t("Log")}</button>
        <button data-action="reserves" onClick=${() => open(Reserves)}>${t("Reserves")}</button>
        <button data-action="used-cards" onClick=${() => open(UsedCards)}>${t("Used cards")}</button>
        <a class="button" data-action="reference" href=${rulesOf(table)} target="_blank">${t("Rules")}</a>
      </div>
    </section>
  `;
}

/** @param {Closable} props */
function LogDrawer({ onClose }) {
  return html`
    <${Drawer} title=${t("Log")} class="wotr-sheet" onClose=${onClose}>
      <${WholeLog} events=${useTable().events} />
    <//>
  `;
}

/** @param {Closable} props */
function Reserves({ onClose }) {
  const table = useTable();
  const { view, reference } = table;
  /** @param {string} name */
  const nationOf = (name) => (name === "nazgul" ? "sauron" : reference.figures[name].nation);
  /**
   * @param {Force} force
   * @param {string} nation
   */
  const ofNation = (force, nation) =>
    Object.fromEntries(listed(reference, force).filter(([name]) => nationOf(name) === nation));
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
            ([id, nation]) =>
              nation.side === side &&
              row(nation.name, ofNation(view.reinforcements, id), ofNation(view.casualties, id)),
          ),
          row(
            side === "free" ? t("Companions") : t("Minions"),
            characters("waiting", side),
            characters("fallen", side),
          ),
          ask("reserves", table, side).map((cells) => row(...cells)),
        ])}
      </table>
      <p class="muted">
        ${t("The Shadow’s fallen units return to its reinforcements. Those of the Free Peoples are gone for good.")}
      </p>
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
export function HuntPool({ onClose }) {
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
