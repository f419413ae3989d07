/** The question at hand, with a control for each option that has no place on the board. */
import { N_, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, CardBack, Icon } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { AboutFigure, Figure, HuntTile } from "./figures.js";
import { AboutDie } from "./glossary.js";
import { Picker, PICKING } from "./picker.js";

/** @import { Choice } from "./choices.js" */
/** @import { Side } from "./types.js" */

/** By the kind of spot that is lit. @type {Record<string, string>} */
const HINTS = {
  region: N_("Click what is lit on the map."),
  card: N_("Click a card in your hand."),
  die: N_("Click one of your dice."),
};
const WAYS_ON = ["done", "continue"];
const WAYS_OUT = ["skip", "decline", "none", "stay", "cease"];

/** @type {Record<string, string>} */
const ICON_OF = {
  ring: "corruption",
  "casualty:random": "fellowship",
  fellowship: "fellowship",
  field: "mark-attack",
  continue: "mark-attack",
  withdraw: "site-stronghold",
  stand: "unit-regular",
  mordor: "ring",
  hunt: "die-eye",
};

export function Tray() {
  const { view, reference, decision, controls } = useTable();
  if (!decision || decision.kind === "action") return null;
  const { kind, about } = decision;
  const buttons = controls.choices.filter(({ inTray, verb }) => inTray && !PICKING.includes(verb));
  /** @param {Choice} choice */
  const last = ({ key }) => Number(WAYS_OUT.includes(key) || key === "done");
  const lit = controls.choices.find(({ inTray, spot }) => !inTray && (spot?.split(":")[0] ?? "") in HINTS)?.spot;
  const hint =
    kind === "use"
      ? t("Click anything that is lit, or another die.")
      : kind === "fellowship" && lit
        ? t("To declare, click a lit region.")
        : lit && t(HINTS[lit.split(":")[0]]);
  const card = about.source ?? (view.battle ? null : view.resolving.at(-1));
  const tile = about.tile ?? view.hunt?.tile;
  return html`
    <section class="tray parchment" data-part="tray" data-kind=${kind} aria-label=${t("Your choice")}>
      <header>
        ${about.die && html`<${ActionDie} side=${decision.seat} face=${about.die} />`}
        ${tile && html`<${HuntTile} id=${tile} />`}
        <p>${decision.prompt}</p>
      </header>
      ${card in reference.cards && html`<${CardChip} id=${card} />`}
      ${view.hunt?.reveals && html`<p class="why-not">${t("It reveals the Fellowship.")}</p>`}
      ${hint && html`<p class="muted tray-hint">${hint}</p>`}
      <${Picker} />
      <div class="tray-buttons">
        ${buttons.sort((a, b) => last(a) - last(b)).map((choice) => html`<${Button} key=${choice.key} choice=${choice} />`)}
      </div>
    </section>
  `;
}

/** @param {{choice: Choice}} props */
function Button({ choice }) {
  const { view, reference, decision, controls } = useTable();
  const explain = useTip();
  const { key, verb, name, label } = choice;
  const side = /** @type {Side} */ (decision?.seat);
  const figure = key === "casualty:guide" ? view.fellowship.guide : name;
  const card = choice.spot?.startsWith("card:") && reference.cards[name];
  const icon = ICON_OF[key] ?? ICON_OF[verb];
  let [picture, about] = [icon && html`<${Icon} id=${icon} />`, /** @type {any} */ (null)];
  if (card) {
    about = html`<${EventCard} card=${card} />`;
    picture = html`<${CardBack} side=${card.side} deck=${card.deck} />`;
  } else if (figure in reference.figures || figure in reference.characters) {
    about = html`<${AboutFigure} name=${figure} />`;
    picture = html`<${Figure} name=${figure} />`;
  } else if (verb === "face") {
    about = html`<${AboutDie} side=${side} face=${name} />`;
    picture = html`<${ActionDie} side=${side} face=${name} />`;
  } else if (verb === "draw") picture = html`<${CardBack} side=${side} deck=${name} />`;
  else if (verb === "nation") picture = html`<span class="emblem of-${name}"><${Icon} id="nation-${name}" /></span>`;
  else if (decision?.kind === "allocate") picture = html`<${Icon} id="die-eye" />`;

  const look = /^\d+$/.test(name) ? "is-number" : WAYS_ON.includes(key) ? "primary" : WAYS_OUT.includes(key) ? "is-way-out" : "";
  const combat = card && decision?.kind === "combat-card" && card.combat;
  return html`
    <button class=${look} data-key=${key} ...${about && explain(() => about, 400)}
      onClick=${(/** @type {MouseEvent} */ event) => controls.press([choice], event)}>
      ${picture}<span>${combat ? html`<b>${combat.name}</b> <small class="muted">${card.name}</small>` : label}</span>
    </button>
  `;
}
