/** The battle panel: both forces, each round's cards, dice and losses, and the choices. */
import { N_, plural, t } from "../../shell/index.js";
import { html, useLayoutEffect, useRef } from "../../shell/preact.js";
import { CardBack, FactionEmblem, Icon, Roll } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { useTable, useTip } from "./context.js";
import { Figures } from "./figures.js";
import { Term } from "./glossary.js";
import { enemyOf } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Battle } from "./story.js" */
/** @import { Side } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = { field: N_("Battle: {region}"), siege: N_("Assault: {region}"), sortie: N_("Sortie: {region}") };
/** @type {Record<string, string>} */
const ROLLS = { "combat-roll": N_("Roll"), "leader-reroll": N_("Re-roll"), "extra-attack": N_("Extra attack") };

/** @param {{battle: Battle, behind: boolean, onClose: () => void, children: Children}} props */
export function BattlePanel({ battle, behind, onClose, children }) {
  const { regions } = useTable();
  const { start, end } = battle;
  /** @type {Side[]} */
  const sides = [start.data.side, enemyOf(start.data.side)];
  const rounds = battle.rounds.filter(({ events }) => events.length);
  const story = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => story.current?.scrollTo(0, story.current.scrollHeight), [battle]);
  const title = t(TITLES[start.data.battle], { region: regions[start.data.region].name });
  return html`
    <section class="battle" data-part="battle" data-over=${Boolean(end) || undefined} aria-label=${title}>
      <header>
        <h2><${Icon} id="mark-attack" />${title}</h2>
        ${!end && html`<span>${t("Round {n}", { n: battle.rounds.at(-1)?.number || 1 })}</span>`}
      </header>
      <div class="battle-columns">
        ${sides.map((side) => html`<${Host} battle=${battle} side=${side} />`)}
      </div>
      <div class="battle-rounds" ref=${story} tabindex="0">
        ${rounds.map((round) => html`<${Round} key=${round.number} ...${round} sides=${sides} latest=${round === rounds.at(-1)} />`)}
      </div>
      ${end &&
      html`
        <footer data-part="battle-result">
          <p>${end.text}</p>
          <button class="primary" data-action="close-battle" onClick=${onClose}>${behind ? t("Next battle") : t("Close")}</button>
        </footer>
      `}
      ${children}
    </section>
  `;
}

/** @param {{battle: Battle, side: Side}} props */
function Host({ battle, side }) {
  const { view, reference } = useTable();
  const fighter = battle.end ? null : view.battle?.sides[side];
  // An Army that has slipped away is no longer among the fighters, but it is not destroyed.
  const live = fighter && Object.keys(fighter.figures).length > 0 ? fighter : null;
  const figures = live?.figures ?? battle.figures[side];
  const commander = live && view.battle?.sides[side].commander;
  const calls = (live && view.warriors?.calls[side]) || [];
  return html`
    <div class="host is-${side}" data-side=${side}>
      <h3>${reference.seats[commander || side].name} <small>${side === battle.start.data.side ? t("attacker") : t("defender")}</small></h3>
      ${Object.values(figures).some((count) => count > 0)
        ? html`<${Figures} force=${figures} />`
        : html`<i>${t("No one is left.")}</i>`}
      ${calls.length > 0 && html`<${Calls} ids=${calls} />`}
      ${live &&
      html`
        <div class="host-numbers">
          <${Term} id="strength"><b>${live.dice}</b>${t("Strength")}<//>
          <${Term} id="leadership"><b>${live.leadership}</b>${t("Leadership")}<//>
          <${Term} id="needs"><b>${live.needs}+</b>${t("To hit")}<//>
        </div>
      `}
    </div>
  `;
}

/** @param {{ids: string[]}} props The factions that a side could call. All know which they are. */
function Calls({ ids }) {
  const { reference } = useTable();
  const explain = useTip();
  const cards = ids.map((id) => reference.cards[id]);
  return html`
    <div class="host-calls" data-part="calls">
      <small>${t("May call:")}</small>
      ${[...new Set(cards.map(({ faction }) => faction ?? ""))].map(
        (id) => html`
          <span key=${id} class="explained" role="img" tabindex="0" aria-label=${reference.factions[id].name}
            ...${explain(() => cards.map((card) => card.faction === id && html`<${EventCard} card=${card} />`))}>
            <${FactionEmblem} id=${id} />
          </span>
        `,
      )}
    </div>
  `;
}

/** @param {{number: number, events: GameEvent[], sides: Side[], latest: boolean}} props */
function Round({ number, events, sides, latest }) {
  const shown = events.some(({ kind }) => kind === "combat-card");
  const told = events.filter(({ kind }) => kind !== "move" && !(shown && kind === "commit-card"));
  // The two sides' dice lie side by side, however much their cards did first.
  const rolling = Math.max(told.findIndex(({ kind }) => kind === "combat-roll"), 0);
  /** @param {GameEvent[]} deeds */
  const columns = (deeds) => html`
    <div class="battle-columns">
      ${sides.map(
        (side) => html`<div data-side=${side}>
          ${deeds.map((event) => event.data.side === side && html`<${Deed} key=${event.n} event=${event} latest=${latest} />`)}
        </div>`,
      )}
    </div>
  `;
  return html`
    <div class="battle-round">
      ${number > 0 && html`<h4>${t("Round {n}", { n: number })}</h4>`}
      ${columns(told.slice(0, rolling))}${columns(told.slice(rolling))}
      ${told.map(({ data, text }) => !data.side && html`<p class="muted">${text}</p>`)}
    </div>
  `;
}

/** @param {{event: GameEvent, latest: boolean}} props */
function Deed({ event: { kind, data, text }, latest }) {
  const { reference, seat } = useTable();
  /** @param {Children} content */
  const line = (content) => html`<div class="deed" data-kind=${kind}>${content}</div>`;
  if (kind in ROLLS) {
    return line(html`<${Roll} dice=${data.dice} needs=${data.needs} /><small>${t(ROLLS[kind])} ${data.needs}+</small>`);
  }
  switch (kind) {
    case "commit-card":
    case "combat-card":
      if (!data.card) return line(html`<${CardBack} side=${data.side} deck=${data.deck} />${t("A card, face down")}`);
      if (latest && data.seat !== seat) return line(html`<${EventCard} card=${reference.cards[data.card]} half="combat" />`);
      return line(html`<${CardChip} id=${data.card} combat />`);
    case "faction-roll":
      return line(html`<${Roll} dice=${data.dice} /><small>${t("Faction")}</small>`);
    case "hits":
      return line(html`<b>${plural("{n} hit", "{n} hits", data.hits)}</b>`);
    case "loss":
      return line(html`<small>${t("Lost")}</small><${Figures} force=${data.figures} />`);
    case "exchange":
      return line(html`<${Figures} force=${data.figures} />→<${Figures} force=${data.to} />`);
    default:
      return line(html`<small>${text}</small>`);
  }
}
