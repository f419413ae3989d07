/** Who commands an Army, and what rests. */
import { t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Glyph, Icon } from "../../table/art.js";
import { partnersOf, SeatEmblem, seatIcon } from "./seats.js";
import { useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */
/** @typedef {{region: string, side: Side, nations: string[]}} Army With the nations that have units in it. */

/** @param {{side: Side}} props What the lone player of three may not use in the next action. */
export function Resting({ side }) {
  const { view, reference, regions } = useTable();
  const explain = useTip();
  const { resting_nations: nations = [], resting_armies: armies = [] } = view.team ?? {};
  const names = [...nations.map((id) => reference.nations[id].name), ...armies.map((id) => regions[id].name)];
  return (
    side === "free" &&
    names.length > 0 &&
    html`<span class="resting explained" data-part="resting" tabindex="0"
      ...${explain(() => html`<${AboutResting} />`)}>
      <${Icon} id="resting" />${t("Resting: {names}", { names: names.join(", ") })}
    </span>`
  );
}

export const AboutResting = () =>
  html`
    <p>${t("With three players, the Free Peoples may not use one nation or mixed Army in two actions running.")}</p>
  `;

/**
 * Whose an Army is. `mixed` if both partners have units in it; `commander` is null if those stay apart.
 * @param {{team?: import("./types.js").Team}} view
 * @param {Army} army
 */
export function commandOf(view, { side, region, nations }) {
  const { team } = view;
  const partners = partnersOf(view, side);
  const present = partners.filter(([, seat]) => seat.nations.some((nation) => nations.includes(nation)));
  const rests =
    nations.length === 1 ? team?.resting_nations.includes(nations[0]) : team?.resting_armies.includes(region);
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
  const { commander, mixed, resting } = commandOf(view, { side, region, nations: [...nations] });
  return html`
    ${commander === null && html`<p>${t("Two Armies kept apart: each partner commands their own figures.")}</p>`}
    ${
      commander &&
      html`<p class="with-figure">
      <${SeatEmblem} seat=${commander} /><b>${t("Commander: {seat}", { seat: reference.seats[commander].name })}</b>
    </p>`
    }
    ${
      commander &&
      mixed &&
      html`<p class="muted">${t("More units command a mixed Army; then more Elites; then the leading player.")}</p>`
    }
    ${resting && html`<${AboutResting} />`}
  `;
}

/** @param {Army & {x: number, y: number}} props On a mixed Army, or one that rests. */
export function Flag({ x, y, ...army }) {
  const { commander, mixed, resting } = commandOf(useTable().view, army);
  if (!mixed && !resting) return null;
  const icon = resting ? "resting" : commander ? seatIcon(commander) : "apart";
  return html`
    <g class="token-flag by-${commander}" data-flag=${resting ? "resting" : (commander ?? "apart")}
      transform="translate(${x + 3} ${y})">
      <path d="M-10-11h20v15L0 12-10 4z" />
      <${Glyph} id=${icon} size="14" y="-1" />
    </g>
  `;
}
