/** The end of the game. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { Added } from "./expansions.js";
import { SIDES, useTable } from "./types.js";

/** @param {{result: import("../../shell/types.js").Result}} props */
export function FinalScore({ result }) {
  const { view, reference, regions, events } = useTable();
  const winner = reference.seats[result.winners[0]].side;
  const { corruption, mordor, region } = view.fellowship;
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
    <div class="ending-banner is-${winner}" data-part="ending">
      <${Icon} id=${winner === "free" ? "side-free" : "nation-sauron"} />
      <p>${result.text}</p>
    </div>
    <${Added} at="inEnding" winner=${winner} />
    <dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
  `;
}
