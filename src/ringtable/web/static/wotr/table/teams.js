/** Three and four players: the seats of a team, and who commands an Army. */
import { plural, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { CardBack, Icon, SeatEmblem } from "./art.js";
import { useTable, useTip } from "./context.js";

/** @import { Side, View } from "./types.js" */

/**
 * A side's two seats; none if one player has it all.
 * @param {View} view
 * @param {Side} side
 */
export const partnersOf = ({ team }, side) =>
  Object.entries(team?.seats ?? {}).filter(([seat, one]) => one.side === side && seat !== side);

/** @param {Record<string, number>} backs */
const cardsInHand = (backs) =>
  plural("{n} card in hand", "{n} cards in hand", Object.values(backs).reduce((total, count) => total + count, 0));

/** @param {{side: Side, backs: Record<string, number>}} props */
function AboutBacks({ side, backs }) {
  const { decks } = useTable().reference;
  return html`
    <h3>${cardsInHand(backs)}</h3>
    ${Object.entries(backs).map(
      ([deck, n]) => html`<p class="with-figure"><${CardBack} side=${side} deck=${deck} />${decks[deck]}: ${n}</p>`,
    )}
  `;
}

/** @param {{side: Side, backs: Record<string, number>, tight?: boolean}} props What all can see of a hand. */
export function Backs({ side, backs, tight = false }) {
  return html`
    <span class="backs" role="img" aria-label=${cardsInHand(backs)} data-part="backs"
      ...${useTip()(() => html`<${AboutBacks} side=${side} backs=${backs} />`)}>
      ${Object.entries(backs).map(([deck, n]) =>
        tight ? html`<${CardBack} side=${side} deck=${deck} count=${n} />` : html`<${CardBack} side=${side} deck=${deck} /><b>${n}</b>`,
      )}
    </span>
  `;
}

/** @param {{side: Side, asked: string | null}} props */
export function Seats({ side, asked }) {
  const { view, reference, seat: viewer } = useTable();
  const explain = useTip();
  const partners = partnersOf(view, side);
  if (!partners.length) return null;
  return html`
    <div class="seats" data-part="seats" data-side=${side}>
      ${partners.map(([seat, { leads, acts_next: next, hand_backs: backs }]) => html`
        <div key=${seat} data-seat=${seat} data-asked=${seat === asked || undefined} data-mine=${seat === viewer || undefined}
          data-next=${(next && view.phase === "actions") || undefined} data-leads=${leads || undefined}>
          <span class="seat-name explained" tabindex="0" ...${explain(() => html`<${AboutSeat} seat=${seat} />`)}>
            <${SeatEmblem} seat=${seat} />${leads && html`<${Icon} id="leads" />`}<span>${reference.seats[seat].name}</span>
          </span>
          <${Backs} side=${side} backs=${backs} tight />
        </div>
      `)}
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
    ${one.nations.map((id) => html`<p class="with-figure"><${NationEmblem} id=${id} />${reference.nations[id].name}</p>`)}
    ${one.leads && html`<p>${duties}</p>`}
    ${one.acts_next && html`<p>${t("Takes the team’s next action.")}</p>`}
    <p class="muted">${t("Points toward the individual victory: {n}", { n: one.points })}</p>
  `;
}

/** @param {{id: string}} props */
const NationEmblem = ({ id }) => html`<span class="emblem of-${id}"><${Icon} id="nation-${id}" /></span>`;

/** What the lone player of three may not use in the next action. */
export function Resting() {
  const { view, reference, regions } = useTable();
  const explain = useTip();
  const { resting_nations: nations = [], resting_armies: armies = [] } = view.team ?? {};
  const names = [...nations.map((id) => reference.nations[id].name), ...armies.map((id) => regions[id].name)];
  return (
    names.length > 0 &&
    html`<span class="resting explained" data-part="resting" tabindex="0" ...${explain(() => html`<${AboutResting} />`)}>
      <${Icon} id="resting" />${t("Resting: {names}", { names: names.join(", ") })}
    </span>`
  );
}

export const AboutResting = () =>
  html`<p>${t("With three players, the Free Peoples may not use one nation or mixed Army in two actions running.")}</p>`;

/**
 * Whose an Army is. `mixed` if both partners have units in it; `commander` is null if those stay apart.
 * @param {View} view
 * @param {Side} side
 * @param {string} region
 * @param {string[]} nations Those with units there.
 */
export function commandOf(view, side, region, nations) {
  const { team } = view;
  const partners = partnersOf(view, side);
  const present = partners.filter(([, seat]) => seat.nations.some((nation) => nations.includes(nation)));
  const rests = nations.length === 1 ? team?.resting_nations.includes(nations[0]) : team?.resting_armies.includes(region);
  return {
    commander: partners.length ? team?.commanders[side][region] : undefined,
    mixed: present.length > 1,
    resting: side === "free" && Boolean(rests),
  };
}

/** @param {{region: string, side: Side}} props */
export function AboutCommand({ region, side }) {
  const { view, reference } = useTable();
  const units = Object.keys(view.forces[region]?.[side] ?? {}).map((name) => reference.figures[name]);
  const nations = new Set(units.flatMap(({ rank, nation }) => (nation && rank !== "leader" ? nation : [])));
  const { commander, mixed, resting } = commandOf(view, side, region, [...nations]);
  return html`
    ${commander === null && html`<p>${t("Two Armies kept apart: each partner commands their own figures.")}</p>`}
    ${commander &&
    html`<p class="with-figure">
      <${SeatEmblem} seat=${commander} /><b>${t("Commander: {seat}", { seat: reference.seats[commander].name })}</b>
    </p>`}
    ${commander && mixed && html`<p class="muted">${t("More units command a mixed Army; then more Elites; then the leading player.")}</p>`}
    ${resting && html`<${AboutResting} />`}
  `;
}
