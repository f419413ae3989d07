/** The panels of the Ring's journey: the Hunt Box and the Fellowship. */

import { N_, plural, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Icon, times } from "./art.js";
import { marks } from "./controls.js";
import { HuntPool } from "./drawers.js";
import { ask } from "./expansions.js";
import { AboutFigure, characterOf, Figure } from "./figures.js";
import { TERMS, Term } from "./glossary.js";
import { useTable } from "./types.js";

/** @type {Record<string, string>} */
const ORDERS = { move: N_("Move on"), hide: N_("Hide"), separate: N_("Separate") };

export function HuntBox() {
  const table = useTable();
  const { view, open } = table;
  const { sides, next_hunt: hunt, tiles, fellowship, phase } = view;
  const [eyes, moves] = [sides.shadow.hunt_box, sides.free.hunt_box];
  const odd = ask("oddEyes", table).slice(0, eyes);
  const threat =
    fellowship.mordor === null
      ? [
          plural("{n} die, needs {needs}+", "{n} dice, need {needs}+", hunt.dice, { needs: hunt.needs }),
          hunt.rerolls > 0 && plural("{n} re-roll", "{n} re-rolls", hunt.rerolls),
        ]
      : [t("An Eye does {n} damage", { n: eyes + moves })];
  return html`
    <section class="panel hunt-box" data-part="hunt-box" aria-label=${t("Hunt Box")}>
      <header>
        <h2><${Term} id="hunt">${t("Hunt Box")}<//></h2>
        <span class="muted">${phase === "actions" && threat.filter(Boolean).join(", ")}</span>
      </header>
      <div class="hunt-row">
        <span class="hunt-dice">
          ${times(eyes - odd.length, () => html`<${ActionDie} side="shadow" face="eye" />`)}${odd}
          ${times(moves, () => html`<${ActionDie} side="free" face="character" />`)}
        </span>
        <button data-action="hunt-pool" onClick=${() => open(HuntPool)}>
          ${plural("{n} tile", "{n} tiles", tiles.pool.length)}
        </button>
      </div>
    </section>
  `;
}

export function FellowshipPanel() {
  const table = useTable();
  const { view, reference, regions, controls, side } = table;
  const explain = useTip();
  const { region, hidden, progress, corruption, mordor, guide, companions } = view.fellowship;
  const { limits } = reference;
  const stealth = hidden
    ? (ask("stealth", table)[0] ?? { name: t("Hidden"), text: t(TERMS.hidden) })
    : { name: t("Revealed"), text: t(TERMS.revealed) };
  return html`
    <section class="panel fellowship" data-part="fellowship" aria-label=${t("Fellowship")}>
      <header>
        <h2>${t("Fellowship")}</h2>
        <span class="muted">${mordor === null && regions[region].name}</span>
        <span class="stealth ${hidden ? "" : "is-revealed"}">
          <${Term} text=${stealth.text}>${stealth.name}<//>
        </span>
      </header>
      ${
        mordor === null
          ? html`<${Track} id="progress" name=${t("Progress")} value=${progress} most=${limits.progress} />`
          : html`<${Track} id="mordor" name=${t("Mordor")} value=${mordor} most=${limits.mordor} />`
      }
      <${Track} id="corruption" name=${t("Corruption")} value=${corruption} most=${limits.corruption} />
      <div class="company" data-part="companions">
        ${[guide, ...companions.filter((name) => name !== guide)].map(
          (name) => html`
            <button key=${name} class=${name === guide ? "is-guide" : ""} data-character=${name}
              ...${controls.bind(`character:${name}`)}
              ...${explain(() => html`<${AboutFigure} name=${name} />`)}>
              <span class="visually-hidden">${reference.characters[name].name}</span>
              <${Figure} name=${name} /><small>${levelOf(table, name)}</small>
            </button>
          `,
        )}
      </div>
      <div class="fellowship-foot">
        <span data-part="guide"><span class="muted">${t("Guide")}:</span> ${reference.characters[guide].name}</span>
        ${side === "free" && html`<${Order} name=${hidden ? "move" : "hide"} /><${Order} name="separate" />`}
      </div>
    </section>
  `;
}

/** @type {(table: ReturnType<typeof useTable>, name: string) => number | string | null} It may be unknown. */
function levelOf(table, name) {
  const { level, kind } = characterOf(table, name);
  return level ?? (kind === "companion" ? "?" : null);
}

/** @param {{name: string}} props */
function Order({ name }) {
  const { controls, view } = useTable();
  const offered = controls.at("fellowship").filter((choice) => choice.name === name);
  return html`
    <button data-order=${name} aria-disabled=${!offered.length} ...${marks(offered)}
      ...${useTip()(() => offered[0]?.label ?? whyNot(name, view.fellowship))}
      onClick=${(/** @type {MouseEvent} */ event) => offered.length && controls.press(offered, event, true)}>
      ${t(ORDERS[name])}
    </button>
  `;
}

/** @type {(order: string, fellowship: import("./types.js").View["fellowship"]) => string} */
function whyNot(order, { mordor, companions }) {
  if (order === "separate" && !companions.length) return t("No Companion is left in the Fellowship.");
  if (order === "separate" && mordor !== null) return t("In Mordor, no die lets Companions separate.");
  return t("It takes a Character die, on your action.");
}

/** @param {{id: string, name: string, value: number, most: number}} props */
function Track({ id, name, value, most }) {
  return html`
    <div class="track is-${id}" data-part=${id}>
      <${Term} id=${id}><${Icon} id=${id === "corruption" ? "corruption" : "fellowship"} />${name}<//>
      <span class="track-steps">${times(most, (step) => html`<i class=${step < value ? "is-reached" : ""} />`)}</span>
      <b key=${value}>${value}</b>
    </div>
  `;
}
