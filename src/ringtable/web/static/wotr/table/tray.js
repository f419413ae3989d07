/** The question at hand, with a control for each option that has no place on the board. */

import { N_, Odds, Tray, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, CardBack, Icon, NationEmblem } from "./art.js";
import { CardChip, EventCard, lookOf } from "./cards.js";
import { Added, ask } from "./expansions.js";
import { AboutFigure, Figure, HuntTile } from "./figures.js";
import { AboutDie } from "./glossary.js";
import { Picker } from "./picker.js";
import { useTable } from "./types.js";

/** @import { Choice } from "./choices.js" */

/** By the kind of spot that is lit. @type {Record<string, string>} */
const HINTS = {
  region: N_("Choose what is lit on the map."),
  card: N_("Choose a card in your hand."),
  die: N_("Choose one of your dice."),
};
const WAYS_ON = ["done", "continue"];

export function MapTray() {
  const table = useTable();
  const { view, reference, decision, side, controls } = table;
  if (!decision || !side) return null;
  const { kind, about } = decision;
  const buttons = controls.choices.filter(({ inTray, how }) => inTray && !how.drawn);
  if (kind === "action") {
    return (
      buttons.length > 0 &&
      html`<${Tray} class="parchment">
        <p class="tray-hint">
          ${buttons.some(({ how }) => how.forADie) ? t("Take a die, or else:") : t("Before you take a die, you may:")}
        </p>
        <div class="tray-buttons">
          ${buttons.map((choice) => html`<${Button} key=${choice.key} choice=${choice} />`)}
        </div>
      <//>`
    );
  }
  /** @param {Choice} choice */
  const last = ({ key, how }) => Number(how.wayOut || key === "done");
  const lit = controls.choices.find(({ inTray, spot }) => !inTray && (spot?.split(":")[0] ?? "") in HINTS)?.spot;
  const hint =
    kind === "use"
      ? t("Choose anything that is lit, or another die.")
      : kind === "fellowship" && lit
        ? t("To declare, choose a lit region.")
        : lit && t(HINTS[lit.split(":")[0]]);
  const card = about.source ?? (view.battle ? null : view.resolving.at(-1));
  const tile = about.tile ?? view.hunt?.tile;
  const [odd] = kind === "use" ? ask("oddDie", table, side, about.die) : [];
  return html`
    <${Tray} class="parchment">
      <header>
        ${odd?.picture ?? (about.die && html`<${ActionDie} side=${side} face=${about.die} />`)}
        <${Added} at="beforePrompt" />
        ${tile && html`<${HuntTile} id=${tile} />`}
        <p class="tray-prompt">${decision.prompt}</p>
      </header>
      ${card in reference.cards && html`<${CardChip} id=${card} />`}
      ${view.hunt?.reveals && html`<p class="why-not">${t("It reveals the Fellowship.")}</p>`}
      ${hint && html`<p class="tray-hint">${hint}</p>`}
      <${Added} at="inTray" />
      <${Picker} />
      <div class="tray-buttons">
        ${buttons
          .sort((a, b) => last(a) - last(b))
          .map((choice) => html`<${Button} key=${choice.key} choice=${choice} />`)}
      </div>
      <${Odds} decision=${decision} />
    <//>
  `;
}

/** @param {{choice: Choice}} props */
function Button({ choice }) {
  const table = useTable();
  const { view, reference, decision, side, controls } = table;
  const explain = useTip();
  const { key, verb, name, label, how } = choice;
  const figure = key === "casualty:guide" ? view.fellowship.guide : name;
  const card = choice.spot?.startsWith("card:") && reference.cards[name];
  const icon = key === "casualty:random" ? "fellowship" : how.icon;
  let [picture, about] = [
    ask("choicePicture", table, choice)[0] ?? (icon && html`<${Icon} id=${icon} />`),
    /** @type {any} */ (null),
  ];
  if (card) {
    about = html`<${EventCard} card=${card} />`;
    picture = lookOf(table, card).emblem ?? html`<${CardBack} side=${card.side} deck=${card.deck} />`;
  } else if (figure in reference.figures || figure in reference.characters) {
    about = html`<${AboutFigure} name=${figure} />`;
    picture = html`<${Figure} name=${figure} />`;
  } else if (verb === "face" || verb === "die") {
    about = html`<${AboutDie} side=${side} face=${name} />`;
    picture = html`<${ActionDie} side=${side} face=${name} />`;
  } else if (verb === "draw") picture = html`<${CardBack} side=${side} deck=${name} />`;
  else if (verb === "tile") picture = html`<${HuntTile} id=${name} />`;
  else if (["nation", "advance"].includes(verb) && name in reference.nations)
    picture = html`<${NationEmblem} id=${name} />`;
  else if (decision?.kind === "allocate") picture = html`<${Icon} id="die-eye" />`;

  const look = /^\d+$/.test(name) ? "is-number" : WAYS_ON.includes(key) ? "primary" : how.wayOut ? "is-way-out" : "";
  const combat = card && decision?.kind === "combat-card" && card.combat;
  return html`
    <button class=${look} data-key=${key} ...${about && explain(() => about, 400)}
      onClick=${(/** @type {MouseEvent} */ event) => controls.press([choice], event, !card)}>
      ${picture}<span>
      ${
        combat
          ? html`
              <b>${combat.name}</b> <small class="muted">${card.event ? card.name : reference.decks[card.deck]}</small>
            `
          : label
      }
    </span>
    </button>
  `;
}
