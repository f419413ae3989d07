/** The question's own place: all of its options that the map, the dice and the hand do not take. */

import { N_, Odds, Tray, t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, FateTile, Figure, Picture } from "./art.js";
import { AboutCharacter, CardChip, FullCard, tactic } from "./cards.js";
import { LIGHTS, nameOf, verbOf } from "./controls.js";
import { useOfCard } from "./hand.js";
import { Figures, figureName, piecesOf } from "./places.js";
import { useTable } from "./types.js";

/** @import { Option } from "../../shell/types.js" */

/** @type {Record<string, string>} Where to click, for the verbs that have no button here. */
const HINTS = {
  die: N_("Choose one of your dice."),
  army: N_("Choose an Army to give it orders."),
  recruit: N_("Choose a face-down token to flip it."),
  rally: N_("Choose a cross to rally that Army."),
  to: N_("Choose a green region to go there."),
  retreat: N_("Choose a green region to fall back."),
  rout: N_("Choose a green region to rout to it."),
  attack: N_("Choose a red region to attack."),
  aim: N_("Choose a red region to strike it."),
  lead: N_("Choose an Army to give it a Leadership token."),
  at: N_("Choose a blue region."),
  card: N_("Choose a lit card to play it."),
  discard: N_("Choose a card to discard it."),
};
const LEADING = ["continue", "accept", "keep", "stand"];

export function MapTray() {
  const { view, reference, decision, controls, seat, compact } = useTable();
  if (controls.card) return html`<${Reading} id=${controls.card} />`;
  if (controls.place && compact) {
    return html`
      <${Tray} class="parchment">
        <div class="choices" data-part="uses">
          <${UseButtons} place=${controls.place} />
          <button class="quiet" onClick=${controls.clear}>‹ ${t("Back")}</button>
        </div>
      <//>
    `;
  }
  if (!decision) return null;
  const { kind, about, options } = decision;
  const fighting = kind === "maneuver" || kind === "repeat";
  /** @param {string} verb */
  const elsewhere = (verb) => verb in HINTS && !fighting && !(kind === "advance" && verb in LIGHTS);
  /** @param {string} verb */
  const hint = (verb) => t(HINTS[verb === "retreat" && about.rout ? "rout" : verb]);
  const verbs = [...new Set(options.map(({ key }) => verbOf(key)))];
  const buttons = options.filter(({ key }) => !elsewhere(verbOf(key)) && verbOf(key) !== "leave");
  const card = [view.resolving, about.source].find((id) => id in reference.cards);
  return html`
    <${Tray} class="parchment">
      <p class="tray-prompt">
        ${about.face && html`<${ActionDie} side=${seat} face=${about.face} />`}${decision.prompt}
      </p>
      ${card && html`<p><${CardChip} id=${card} /></p>`}
      ${
        kind === "fate" &&
        html`<p class="tiles">${view.fate.drawn.map((id) => html`<${FateTile} tile=${reference.tiles[id]} />`)}</p>`
      }
      ${verbs
        .filter(elsewhere)
        .map((verb) => html`<p class="hint map-lit-${LIGHTS[verb] ?? "origin"}">${hint(verb)}</p>`)}
      ${
        about.shooters &&
        html`
          <p class="muted">
            ${t("Shaded regions are out of range. The number on a target is your dice, which hit on {n}+.", {
              n: about.hits_on,
            })}
          </p>
        `
      }
      ${about.staying && html`<${Split} />`}
      ${kind === "losses" && !view.combat && html`<${Figures} names=${piecesOf(view.armies[about.place])} />`}
      <div class=${fighting ? "tactics" : "choices"}>
        ${buttons.map(
          (option) => html`<${fighting && nameOf(option.key) ? Tactic : Choice} key=${option.key} option=${option} />`,
        )}
        ${
          controls.back &&
          html`<button class="quiet" data-action="back" onClick=${controls.back}>‹ ${t("Back")}</button>`
        }
      </div>
      <${Odds} decision=${decision} />
    <//>
  `;
}

/** @param {{place: string}} props All that can be done there. */
export function UseButtons({ place }) {
  const { controls } = useTable();
  return controls.places[place].map(
    ({ key, label }) => html`<button ...${controls.offer(key)}><${Picture} name=${verbOf(key)} />${label}</button>`,
  );
}

/** @param {{option: Option}} props */
function Choice({ option: { key, label } }) {
  const { reference, controls, decision } = useTable();
  const [verb, name] = [verbOf(key), nameOf(key)];
  const ability = verb === "ability" ? reference.abilities[name] : null;
  const character = reference.characters[name];
  const known = [ability?.source, verb, name].find(
    (id = "") => id in reference.characters || id in reference.maneuvers || id in reference.pools,
  );
  const about = ability?.text ?? (character ? () => html`<${AboutCharacter} character=${character} />` : null);
  const leads =
    LEADING.includes(key) || verb === "to" || (key === "done" && ["onward", "losses"].includes(decision?.kind ?? ""));
  return html`
    <button class=${leads ? "primary" : key === "skip" ? "quiet" : ""} ...${controls.offer(key)}
      ...${about && tip(about)}>
      ${known && html`<${Figure} name=${known} />`}${label}
    </button>
  `;
}

/** @param {{option: Option}} props */
function Tactic({ option: { key } }) {
  const { view, reference, controls, seat } = useTable();
  const id = nameOf(key);
  const { name, text } = tactic(reference, id);
  const card = reference.cards[id];
  const force = [view.combat?.attacker, view.combat?.defender].find((one) => one?.side === seat);
  const black = view.armies[force?.place ?? ""]?.units.filter((unit) => unit === id).length ?? 0;
  return html`
    <button ...${controls.offer(key)} ...${card && tip(() => html`<${FullCard} card=${card} />`)}>
      <${Figure} name=${card ? "event" : id} />
      <span><b>${name}${card && html` <i>(${card.name})</i>`}.</b> ${text}</span>
      ${black > 0 && html`<b class="black-dice" ...${tip(t("Your black dice with this maneuver"))}>${black}</b>`}
    </button>
  `;
}

/** Who goes and who stays. */
function Split() {
  const { reference, controls, decision } = useTable();
  const [going, staying] = [piecesOf(decision?.about.going), piecesOf(decision?.about.staying)];
  const splits = controls.options.some(({ key }) => verbOf(key) === "leave");
  if (!splits && !staying.length) return null;
  const figures = going.map((name) => {
    const option = controls.option(`leave:${name}`);
    const label = option?.label ?? figureName(reference, name);
    return html`
      <button class="piece" disabled=${!option} aria-label=${label} ...${tip(label)}
        ...${controls.offer(`leave:${name}`)}><${Figure} name=${name} /></button>
    `;
  });
  return html`
    <div class="split" data-part="split">
      <b>${t("Going")}</b><span>${figures}</span>
      <b>${t("Staying")}</b>
      ${
        staying.length
          ? html`<${Figures} names=${staying} />`
          : html`<span class="muted">${t("Choose a figure to leave it behind.")}</span>`
      }
    </div>
  `;
}

/** @param {{id: string}} props */
function Reading({ id }) {
  const { reference, controls, decision } = useTable();
  const option = useOfCard(controls, id);
  const whyNot =
    option?.warning ??
    controls.whyNot(`card:${id}`) ??
    (decision?.kind === "action" ? t("Pick a die first, then the card.") : undefined);
  return html`
    <${Tray} class="parchment">
      <${FullCard} card=${reference.cards[id]} whyNot=${whyNot} />
      <div class="choices">
        ${
          option &&
          html`<button class="primary" data-key=${option.key} onClick=${() => controls.send(option)} ref=${focus}>
          <${Picture} name="event" />${option.label}
        </button>`
        }
        <button data-action="put-down" onClick=${controls.clear}>${t("Close")}</button>
      </div>
    <//>
  `;
}

/** @param {HTMLElement | null} button */
const focus = (button) => button?.focus();
