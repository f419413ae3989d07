/** The seats of a team: in its panel, in the tray and at the end. */
import { t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon, NationEmblem, signed } from "../../table/art.js";
import { Backs } from "../../table/sides.js";
import { useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */
/** @import { Team, TeamSeat } from "./types.js" */

/** @type {(view: {team?: Team}, side: Side) => [string, TeamSeat][]} None if one player has the whole side. */
export const partnersOf = ({ team }, side) =>
  Object.entries(team?.seats ?? {}).filter(([seat, one]) => one.side === side && seat !== side);

/** @param {string} seat */
export function seatIcon(seat) {
  if (seat === "free" || seat === "shadow") return `side-${seat}`;
  return ["gondor", "rohan"].includes(seat) ? `nation-${seat}` : `who-${seat}`;
}

/** @param {{seat: string}} props */
export function SeatEmblem({ seat }) {
  return html`<span class="seat-emblem by-${seat}"><${Icon} id=${seatIcon(seat)} /></span>`;
}

/** @param {{side: Side}} props */
export function Seats({ side }) {
  const { view, reference, seat: viewer, table } = useTable();
  const explain = useTip();
  const partners = partnersOf(view, side);
  if (!partners.length) return null;
  return html`
    <div class="seats panel-row" data-part="seats" data-side=${side}>
      ${partners.map(
        ([seat, { leads, acts_next: next, hand_backs: backs }]) => html`
        <div key=${seat} data-seat=${seat} data-asked=${seat === table.waiting_for || undefined}
          data-mine=${seat === viewer || undefined}
          data-next=${(next && view.phase === "actions") || undefined} data-leads=${leads || undefined}>
          <span class="seat-name explained" tabindex="0" ...${explain(() => html`<${AboutSeat} seat=${seat} />`)}>
            <${SeatEmblem} seat=${seat} />${leads && html`<${Icon} id="leads" />`}<span>
              ${reference.seats[seat].name}
            </span>
          </span>
          <${Backs} side=${side} backs=${backs} tight />
        </div>
      `,
      )}
    </div>
  `;
}

/** @param {{seat: string}} props */
function AboutSeat({ seat }) {
  const { view, reference, seat: viewer } = useTable();
  const one = view.team?.seats[seat];
  if (!one) return null;
  const duties =
    one.side === "free"
      ? t("Leads the team this turn: decides for the Fellowship and answers the Hunt.")
      : t("Leads the team this turn: sets dice aside for the Hunt.");
  return html`
    <h3><${SeatEmblem} seat=${seat} />${reference.seats[seat].name}${seat === viewer && ` (${t("your seat")})`}</h3>
    ${one.nations.map(
      (id) => html`<p class="with-figure"><${NationEmblem} id=${id} />${reference.nations[id].name}</p>`,
    )}
    ${one.leads && html`<p>${duties}</p>`}
    ${one.acts_next && html`<p>${t("Takes the team’s next action.")}</p>`}
    <p class="muted">${t("Points toward the individual victory: {n}", { n: one.points })}</p>
  `;
}

/** Whom a card would go to. */
export function Partner() {
  const { view, reference, decision, seat, side } = useTable();
  if (!side || !["exchange", "give", "pass-card"].includes(decision?.kind ?? "")) return null;
  const [other, partner] = partnersOf(view, side).find(([other]) => other !== seat) ?? [];
  if (!other) return null;
  return html`
    <p class="tray-partner">
      <${SeatEmblem} seat=${other} /><span>${reference.seats[other].name}</span>
      <${Backs} side=${side} backs=${partner?.hand_backs} tight=${false} />
    </p>
  `;
}

/** @param {{winner: Side}} props */
export function Champions({ winner }) {
  const { view, reference } = useTable();
  const lines = partnersOf(view, winner).map(([seat, { points }]) => {
    const best = view.team?.champions.includes(seat);
    return html`
      <p data-seat=${seat} data-champion=${best || undefined}>
        <${SeatEmblem} seat=${seat} />
        <span><b>${reference.seats[seat].name}</b>${best && html`<small>${t("Individual winner")}</small>`}</span>
        <span>${t("Points: {n}", { n: signed(points) })}</span>
      </p>
    `;
  });
  return lines.length > 0 && html`<div class="champions" data-part="champions">${lines}</div>`;
}
