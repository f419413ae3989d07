/** The question at hand, with a control for each option that has no place on the board. */
import { N_, Odds, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, CardBack, FactionEmblem, Icon, SeatEmblem } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { AboutFigure, Figure, HuntTile } from "./figures.js";
import { AboutDie } from "./glossary.js";
import { Picker, PICKING } from "./picker.js";
import { Backs, partnersOf } from "./teams.js";

/** @import { Choice } from "./choices.js" */

/** By the kind of spot that is lit. @type {Record<string, string>} */
const HINTS = {
  region: N_("Click what is lit on the map."),
  card: N_("Click a card in your hand."),
  die: N_("Click one of your dice."),
};
const WAYS_ON = ["done", "continue"];
const WAYS_OUT = ["skip", "decline", "none", "stay", "cease", "keep-apart"];
/** Their cards are in no hand, so they are laid out to be read. */
const SPREAD = ["keep", "take", "top", "bottom"];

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
  exchange: "swap",
  unite: "unit-regular",
  "leave-the-dead": "faction-dead-men",
  "at-home": "mark-muster",
  from: "faction-eagles",
  all: "faction-eagles",
  reveal: "reveal",
  suffer: "corruption",
};

export function Tray() {
  const { view, reference, decision, seat, side, controls } = useTable();
  if (!decision || !side) return null;
  const { kind, about } = decision;
  const buttons = controls.choices.filter(({ inTray, verb }) => inTray && !PICKING.includes(verb) && !SPREAD.includes(verb));
  if (kind === "action") {
    return (
      buttons.length > 0 &&
      html`<section class="tray parchment" data-part="tray" data-kind=${kind} aria-label=${t("Your choice")}>
        <p class="muted tray-hint">${t("Before you take a die, you may:")}</p>
        <div class="tray-buttons">${buttons.map((choice) => html`<${Button} key=${choice.key} choice=${choice} />`)}</div>
      </section>`
    );
  }
  const partner = ["exchange", "give", "pass-card"].includes(kind) && partnersOf(view, side).find(([other]) => other !== seat);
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
        ${about.die && html`<${ActionDie} side=${side} face=${about.die} />`}
        ${about.faction && html`<${FactionEmblem} id=${about.faction} />`}
        ${tile && html`<${HuntTile} id=${tile} />`}
        <p>${decision.prompt}</p>
      </header>
      ${card in reference.cards && html`<${CardChip} id=${card} />`}
      ${view.hunt?.reveals && html`<p class="why-not">${t("It reveals the Fellowship.")}</p>`}
      ${hint && html`<p class="muted tray-hint">${hint}</p>`}
      ${partner &&
      html`<p class="tray-partner">
        <${SeatEmblem} seat=${partner[0]} /><span>${reference.seats[partner[0]].name}</span>
        <${Backs} side=${side} backs=${partner[1].hand_backs} />
      </p>`}
      <${Picker} />
      <${Spread} />
      <div class="tray-buttons">
        ${buttons.sort((a, b) => last(a) - last(b)).map((choice) => html`<${Button} key=${choice.key} choice=${choice} />`)}
      </div>
      <${Odds} decision=${decision} />
    </section>
  `;
}

/** The cards being looked at, each above what can be done with it. */
function Spread() {
  const { reference, controls } = useTable();
  const offered = controls.choices.filter(({ verb }) => SPREAD.includes(verb));
  return (
    offered.length > 0 &&
    html`<div class="spread" data-part="spread">
      ${[...new Set(offered.map(({ name }) => name))].map(
        (id) => html`
          <div key=${id}>
            <${EventCard} card=${reference.cards[id]} half="event" />
            ${offered.map(
              (choice) => choice.name === id && html`<button data-key=${choice.key} onClick=${() => controls.take(choice)}>${choice.label}</button>`,
            )}
          </div>
        `,
      )}
    </div>`
  );
}

/** @param {{choice: Choice}} props */
function Button({ choice }) {
  const { view, reference, decision, side, controls } = useTable();
  const explain = useTip();
  const { key, verb, name, label } = choice;
  const figure = key === "casualty:guide" ? view.fellowship.guide : name;
  const card = choice.spot?.startsWith("card:") && reference.cards[name];
  const icon = ICON_OF[key] ?? ICON_OF[verb];
  let [picture, about] = [icon && html`<${Icon} id=${icon} />`, /** @type {any} */ (null)];
  if (card) {
    about = html`<${EventCard} card=${card} />`;
    picture = card.faction ? html`<${FactionEmblem} id=${card.faction} />` : html`<${CardBack} side=${card.side} deck=${card.deck} />`;
  } else if (figure in reference.figures || figure in reference.characters) {
    about = html`<${AboutFigure} name=${figure} />`;
    picture = html`<${Figure} name=${figure} />`;
  } else if (verb === "face") {
    about = html`<${AboutDie} side=${side} face=${name} />`;
    picture = html`<${ActionDie} side=${side} face=${name} />`;
  } else if (verb === "draw") picture = html`<${CardBack} side=${side} deck=${name} />`;
  else if (verb === "tile") picture = html`<${HuntTile} id=${name} />`;
  else if (verb === "hand" && name) picture = html`<${SeatEmblem} seat=${name} />`;
  else if (verb === "spend") picture = html`<${FactionEmblem} id=${decision?.about.faction} />`;
  else if (verb === "nation") picture = html`<span class="emblem of-${name}"><${Icon} id="nation-${name}" /></span>`;
  else if (decision?.kind === "allocate") picture = html`<${Icon} id="die-eye" />`;

  const look = /^\d+$/.test(name) ? "is-number" : WAYS_ON.includes(key) ? "primary" : WAYS_OUT.includes(key) ? "is-way-out" : "";
  const combat = card && decision?.kind === "combat-card" && card.combat;
  return html`
    <button class=${look} data-key=${key} ...${about && explain(() => about, 400)}
      onClick=${(/** @type {MouseEvent} */ event) => controls.press([choice], event, !card)}>
      ${picture}<span>${combat ? html`<b>${combat.name}</b> <small class="muted">${card.event ? card.name : reference.decks[card.deck]}</small>` : label}</span>
    </button>
  `;
}
