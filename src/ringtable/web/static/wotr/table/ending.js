/** The end of the game. */
import { Modal, Rematch, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon, SeatEmblem, signed } from "./art.js";
import { useTable } from "./context.js";
import { partnersOf } from "./teams.js";
import { SIDES } from "./types.js";

/** @import { Result } from "../../shell/types.js" */

/** @param {{result: Result, player: string | null, onClose: () => void}} props `player` holds one seat. */
export function Ending({ result, player, onClose }) {
  const { view, reference, regions, events } = useTable();
  const winner = reference.seats[result.winners[0]].side;
  const { corruption, mordor, region } = view.fellowship;
  const title = !player ? t("The war is over") : result.winners.includes(player) ? t("Victory") : t("Defeat");
  const facts = [
    [t("Turns"), view.turn],
    [t("Battles"), events.filter(({ kind }) => kind === "battle").length],
    [t("Corruption"), `${corruption} / ${reference.limits.corruption}`],
    mordor === null ? [t("Fellowship"), regions[region].name] : [t("Mordor"), `${mordor} / ${reference.limits.mordor}`],
    ...SIDES.map((side) => [
      t("{side}: victory points", { side: reference.sides[side].name }),
      `${view.sides[side].victory_points} / ${reference.sides[side].points_to_win}`,
    ]),
  ];
  return html`
    <${Modal} title=${title} class="ending" onClose=${onClose}>
      <div class="ending-banner is-${winner}" data-part="ending">
        <${Icon} id=${winner === "free" ? "side-free" : "nation-sauron"} />
        <p>${result.text}</p>
      </div>
      <div class="champions" data-part="champions">
        ${partnersOf(view, winner).map(([seat, { points }]) => {
          const best = view.team?.champions.includes(seat);
          return html`
            <p data-seat=${seat} data-champion=${best || undefined}>
              <${SeatEmblem} seat=${seat} />
              <span><b>${reference.seats[seat].name}</b>${best && html`<small>${t("Individual winner")}</small>`}</span>
              <span>${t("Points: {n}", { n: signed(points) })}</span>
            </p>
          `;
        })}
      </div>
      <dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
      <${Rematch} />
      <div class="buttons">
        <button data-action="see-board" onClick=${onClose}>${t("Look at the board")}</button>
        <a class="button" href="/">${t("New game")}</a>
      </div>
    <//>
  `;
}
