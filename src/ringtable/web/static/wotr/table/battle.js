/** The battle panel: both forces, each round's cards, dice and losses, and the choices. */

import { N_, plural, t, useSeen } from "../../shell/index.js";
import { html, useLayoutEffect, useMemo, useRef } from "../../shell/preact.js";
import { CardBack, Icon, Roll } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { Added, ask } from "./expansions.js";
import { Figures } from "./figures.js";
import { Term } from "./glossary.js";
import { battlesSince } from "./story.js";
import { enemyOf, useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Battle } from "./story.js" */
/** @import { Side } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = { field: N_("Battle: {region}"), siege: N_("Assault: {region}"), sortie: N_("Sortie: {region}") };
/** @type {Record<string, string>} */
const ROLLS = { "combat-roll": N_("Roll"), "leader-reroll": N_("Re-roll"), "extra-attack": N_("Extra attack") };

/** @param {import("../../shell/types.js").TableProps} props Returns the first battle that the viewer has not closed. */
export function useBattle(props) {
  const { table, events, replay } = props;
  const viewer = table.seat ?? props.handover;
  const [seen, see] = useSeen(props, viewer);
  // The advance is the battle's last question, so its panel is still wanted.
  const advancing = table.decision?.kind === "advance";
  const lastEnd = advancing ? events.findLastIndex(({ kind }) => kind === "battle-end") : Infinity;
  const from = Math.min(seen, lastEnd);
  const battles = useMemo(() => battlesSince(events, from).slice(viewer || replay ? 0 : -1), [events, from]);
  const battle = battles.at(0);
  return {
    battle,
    /** Whether a later battle waits behind this one. */
    queued: battles.length > 1,
    close: () => see((battle?.end?.n ?? 0) + 1),
    /** @param {string[]} keys */
    choose(keys) {
      see(events.length);
      return props.choose(keys);
    },
  };
}

/** @param {{battle: Battle, queued: boolean, onClose: () => void, children: Children}} props */
export function BattlePanel({ battle, queued, onClose, children }) {
  const { regions, view, layout } = useTable();
  const { start, end } = battle;
  /** @type {Side[]} */
  const sides = [start.data.side, enemyOf(start.data.side)];
  const rounds = battle.rounds.filter(({ events }) => events.length);
  const story = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = story.current;
    if (!box) return;
    box.scrollTo(0, box.scrollHeight);
    // Where there is room for little, the last dice come before what has followed them.
    const rolled = [...box.querySelectorAll(".battle-columns:has(.roll)")].at(-1);
    if (!rolled || layout === "wide") return;
    box.scrollBy(0, Math.min(0, rolled.getBoundingClientRect().top - box.getBoundingClientRect().top));
  }, [battle, layout]);
  const n = battle.rounds.at(-1)?.number || 1;
  const round = view.battle?.between_rounds ? t("Before round {n}", { n: n + 1 }) : t("Round {n}", { n });
  const title = t(TITLES[start.data.battle], { region: regions[start.data.region].name });
  return html`
    <section class="battle" data-part="battle" data-over=${Boolean(end) || undefined}
      data-queued=${queued || undefined} aria-label=${title}>
      <header>
        <h2><${Icon} id="mark-attack" />${title}</h2>
        ${!end && html`<span>${round}</span>`}
      </header>
      <div class="battle-columns">
        ${sides.map((side) => html`<${BattleSide} battle=${battle} side=${side} />`)}
      </div>
      <div class="battle-rounds" ref=${story} tabindex="0">
        ${rounds.map(
          (round) =>
            html`<${Round} key=${round.number} ...${round} sides=${sides} latest=${round === rounds.at(-1)} />`,
        )}
      </div>
      ${
        end &&
        html`
        <footer data-part="battle-result">
          <p>${end.text}</p>
          <button class="primary" data-action="close-battle"
            onClick=${onClose}>${queued ? t("Next battle") : t("Close")}</button>
        </footer>
      `
      }
      ${children}
    </section>
  `;
}

/** @param {{battle: Battle, side: Side}} props */
function BattleSide({ battle, side }) {
  const table = useTable();
  const { view, reference } = table;
  const fighter = battle.end ? null : view.battle?.sides[side];
  // An Army that has slipped away is no longer among the fighters, but it is not destroyed.
  const live = fighter && Object.keys(fighter.figures).length > 0 ? fighter : null;
  const figures = live?.figures ?? battle.figures[side];
  const commander = live && ask("commander", table, side)[0];
  return html`
    <div class="battle-side is-${side}" data-side=${side}>
      <h3>
        ${reference.seats[commander || side].name} <small>
        ${side === battle.start.data.side ? t("attacker") : t("defender")}
      </small>
      </h3>
      ${
        Object.values(figures).some((count) => count > 0)
          ? html`<${Figures} force=${figures} />`
          : html`<i>${t("No one is left.")}</i>`
      }
      ${live && html`<${Added} at="inBattle" side=${side} />`}
      ${
        live &&
        html`
        <div class="battle-side-numbers">
          <${Term} id="strength"><b>${live.dice}</b>${t("Strength")}<//>
          <${Term} id="leadership"><b>${live.leadership}</b>${t("Leadership")}<//>
          <${Term} id="needs"><b>${live.needs}+</b>${t("To hit")}<//>
        </div>
      `
      }
    </div>
  `;
}

/** @param {{number: number, events: GameEvent[], sides: Side[], latest: boolean}} props */
function Round({ number, events, sides, latest }) {
  const shown = events.some(({ kind }) => kind === "combat-card");
  const told = events.filter(({ kind }) => kind !== "move" && !(shown && kind === "commit-card"));
  // The two sides' dice lie side by side, however much their cards did first.
  const rolling = Math.max(
    told.findIndex(({ kind }) => kind === "combat-roll"),
    0,
  );
  /** @param {GameEvent[]} lines */
  const columns = (lines) => html`
    <div class="battle-columns">
      ${sides.map(
        (side) => html`<div data-side=${side}>
          ${lines.map(
            (event) =>
              event.data.side === side && html`<${BattleLine} key=${event.n} event=${event} latest=${latest} />`,
          )}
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
function BattleLine({ event, latest }) {
  const table = useTable();
  const { reference, seat, compact } = table;
  const { kind, data, text } = event;
  /** @param {Children} content */
  const line = (content) => html`<div class="battle-line" data-kind=${kind}>${content}</div>`;
  if (kind in ROLLS) {
    return line(html`<${Roll} dice=${data.dice} needs=${data.needs} /><small>${t(ROLLS[kind])} ${data.needs}+</small>`);
  }
  const added = ask("battleLine", table, event);
  switch (kind) {
    case "commit-card":
    case "combat-card":
      if (!data.card) return line(html`<${CardBack} side=${data.side} deck=${data.deck} />${t("A card, face down")}`);
      if (latest && !compact && data.seat !== seat)
        return line(html`<${EventCard} card=${reference.cards[data.card]} half="combat" />`);
      return line(html`<${CardChip} id=${data.card} combat />`);
    case "hits":
      return line(html`<b>${plural("{n} hit", "{n} hits", data.hits)}</b>`);
    case "loss":
      return line(html`<small>${t("Lost")}</small><${Figures} force=${data.figures} />`);
    case "exchange":
      return line(html`<${Figures} force=${data.figures} />→<${Figures} force=${data.to} />`);
    default:
      return line(added.length ? added : html`<small>${text}</small>`);
  }
}
