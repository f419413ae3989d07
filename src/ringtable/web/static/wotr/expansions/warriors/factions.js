/** The factions off the map: each one's card, and its chip in its side's panel. */
import { hideTip, Modal, N_, t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon, sum } from "../../table/art.js";
import { SIDES } from "../../table/types.js";
import { useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */
/** @import { Added, Standing } from "./types.js" */

/** @type {Record<string, string>} */
const STATES = {
  waiting: N_("Not yet in play"),
  ready: N_("Ready to enter"),
  "in-play": N_("In play"),
  eliminated: N_("Eliminated"),
};

/** @param {Standing} standing */
const stateOf = ({ status, may_enter: ready }) => (ready ? "ready" : status);

/** @param {Standing} standing */
const onMap = ({ figures }) => sum(Object.values(figures));

/** @type {(reference: Added, side: Side) => string[]} */
export const factionsOf = (reference, side) =>
  Object.keys(reference.factions).filter((id) => reference.factions[id].side === side);

/** @param {{id: string}} props */
export function FactionEmblem({ id }) {
  return html`<span class="figure is-follower of-${id}"><${Icon} id="faction-${id}" /></span>`;
}

/** @param {{id: string}} props In the reference there is no game, and so only its rules. */
export function FactionCard({ id }) {
  const { view, reference } = useTable();
  const { name, enters_if: condition, set_up: homes, rules } = reference.factions[id];
  const standing = view?.warriors?.factions[id];
  const start = reference.regions.flatMap((region) => (region.id in homes ? `${region.name} ${homes[region.id]}` : []));
  return html`
    <article class="faction-card of-${id}" data-state=${standing && stateOf(standing)}>
      <h3><${FactionEmblem} id=${id} />${name}${standing && html`<small>${t(STATES[stateOf(standing)])}</small>`}</h3>
      <div>
        ${
          (!standing || standing.status === "waiting") &&
          html`
          <p>
            <b>${t("Condition")}:</b> ${condition}${" "}
            ${standing && html`<mark>${standing.may_enter ? `✓ ${t("met")}` : `✗ ${t("not met")}`}</mark>`}
          </p>
          <p>
            <b>${t("Set-up")}:</b> ${start.join(", ")}. ${t(
              "A Muster die brings them in, or a Recruit on the faction die.",
            )}
          </p>
        `
        }
        ${rules.map((rule) => html`<p>${rule}</p>`)}
        ${standing && html`<${Census} standing=${standing} />`}
      </div>
    </article>
  `;
}

/** @param {{standing: Standing}} props Where a faction's figures are. */
function Census({ standing }) {
  /** @type {[string, number][]} */
  const places = [
    [t("on the map"), onMap(standing)],
    [t("in stock"), standing.stock],
    [t("added to the set-up"), standing.extra],
    [t("on a card"), standing.on_card],
    [t("lost"), standing.lost],
  ];
  return html`
    <p class="faction-census">
      ${places.map(([place, count], index) => (count > 0 || index < 2) && html`<span><b>${count}</b>${place}</span>`)}
    </p>
  `;
}

/** @param {{side: Side}} props A chip that offers nothing opens the cards. */
export function FactionChips({ side }) {
  const { view, reference, controls, open } = useTable();
  const explain = useTip();
  const standings = view.warriors?.factions;
  if (!standings) return null;
  function openAll() {
    hideTip();
    open(AllFactions);
  }
  return html`
    <div class="faction-chips panel-row" data-part="factions" data-side=${side}>
      ${factionsOf(reference, side).map((id) => {
        const [standing, spot, { name }] = [standings[id], `faction:${id}`, reference.factions[id]];
        const state = stateOf(standing);
        const mark = { waiting: "", ready: "✓", "in-play": onMap(standing), eliminated: "" }[state];
        return html`
          <button key=${id} data-faction=${id} data-state=${state} aria-label="${name}: ${t(STATES[state])}"
            ...${explain(() => html`<${FactionCard} id=${id} />`)}
            ...${controls.at(spot).length ? controls.bind(spot) : { onClick: openAll }}>
            <${FactionEmblem} id=${id} /><span>${name}</span>
            <b key=${mark}>${mark}${standing.extra > 0 && `+${standing.extra}`}</b>
          </button>
        `;
      })}
    </div>
  `;
}

/** @param {{onClose: () => void}} props */
function AllFactions({ onClose }) {
  const { reference } = useTable();
  return html`
    <${Modal} title=${t("Factions")} class="wotr-sheet" onClose=${onClose}>
      <div class="whole-hand" data-part="all-factions" tabindex="0">
        ${SIDES.flatMap((side) => factionsOf(reference, side)).map((id) => html`<${FactionCard} id=${id} />`)}
      </div>
    <//>
  `;
}
