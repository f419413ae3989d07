/** The combat panel: both forces, their cards and dice, and what the last round cost them. */

import { plural, t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { BlankDice, Picture, Roll } from "./art.js";
import { tactic } from "./cards.js";
import { Figures, heroesAt, OBSTACLES, piecesOf } from "./places.js";
import { lastRound } from "./story.js";
import { useTable } from "./types.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Force, Side } from "./types.js" */

/** What the two columns do not show. */
const NOTABLE = [
  "counter",
  "bats",
  "hide",
  "eliminated",
  "leave-table",
  "destroyed",
  "retreat",
  "move",
  "walk",
  "control",
];

/** @param {{fight: import("./story.js").Fight}} props */
export function CombatPanel({ fight: { start, events, end } }) {
  const { view, reference } = useTable();
  const combat = end ? null : view.combat;
  const { side, origin, place } = start.data;
  const round = lastRound(events);
  const superior = events.find(({ kind }) => kind === "superiority")?.data.side;
  const { name, terrain } = reference.places[place];
  const attacking =
    combat?.attacker.place ??
    round.find(({ kind, data }) => kind === "roll" && data.side !== side)?.data.place ??
    origin;
  return html`
    <section class="combat" data-part="combat" aria-label=${t("Combat")}>
      <header>
        <h2><${Picture} name="attack" />${name}</h2>
        <span>${reference.terrains[terrain]}${combat && ` · ${t("round {n} of combat", { n: combat.round })}`}</span>
      </header>
      <div class="forces">
        <${BattleSide} role=${t("Attacker")} side=${side} place=${attacking} force=${combat?.attacker} round=${round}
          superior=${superior} />
        <${BattleSide} role=${t("Defender")} side=${side === "free" ? "shadow" : "free"} place=${place}
          force=${combat?.defender} round=${round} superior=${superior} />
      </div>
      ${combat?.obstacle && combat.attacker.throw && html`<p>${t(OBSTACLES[combat.obstacle])}</p>`}
      ${round.filter(({ kind }) => NOTABLE.includes(kind)).map(({ text }) => html`<p>${text}</p>`)}
      ${end && html`<p><b>${end.text}</b></p>`}
    </section>
  `;
}

/** @param {{role: string, side: Side, place: string, force?: Force, round: GameEvent[], superior?: Side}} props */
function BattleSide({ role, side, place, force, round, superior }) {
  const { view, reference } = useTable();
  const army = view.armies[place];
  const names =
    army?.side === side
      ? piecesOf(army)
      : side === "free"
        ? heroesAt(view, place).filter((name) => name === "beorn")
        : [];
  /** @param {string} wanted */
  const own = (wanted) => round.filter(({ kind, data }) => kind === wanted && data.side === side);
  /** @param {GameEvent[]} changes */
  const gained = (changes) => changes.reduce((sum, { data }) => sum + Math.max(data.change, 0), 0);
  const roll = own("roll").find(({ data }) => data.purpose === "combat");
  const wounds = gained(own("damage"));
  const breach = gained(round.filter(({ kind, data }) => kind === "breach" && data.place === place));
  const lost = own("loss").map(({ data }) => data.unit);
  const toThrow = force?.throw;
  return html`
    <div class="battle-side is-${side}" data-side=${side}>
      <h3>
        ${role}
        ${
          superior === side &&
          html`
            <span tabindex="0" ...${tip(
              t("Terrain Superiority: more of its units favour this terrain, so it drew an Event card."),
            )}> ▲</span>
          `
        }
      </h3>
      <${Figures} names=${names} />
      ${
        toThrow &&
        html`<${BlankDice} toThrow=${toThrow} />
        <p>${t("Hits on {target}+, re-rolls: {rerolls}", toThrow)}</p>
        ${
          force.has_chosen &&
          html`<p><i>${force.chosen ? tactic(reference, force.chosen.split(":")[1]).name : t("Card chosen")}</i></p>`
        }`
      }
      ${
        (roll || own("maneuver").length > 0) &&
        html`<div class="last-round ${toThrow && roll ? "is-past" : ""}">
        ${own("maneuver").map(({ data }) => {
          const { name, text } = tactic(reference, data.card);
          const works = own("trigger").some((event) => event.data.card === data.card);
          return html`<p class="played" tabindex="0" ...${tip(text)}>${name}${works && html` <b>✓</b>`}</p>`;
        })}
        ${roll && html`<${Roll} key=${roll.n} roll=${roll.data} label=${roll.text} />`}
        <p>
          ${[
            roll && plural("{n} hit", "{n} hits", roll.data.hit.filter(Boolean).length),
            wounds && t("damage taken: {n}", { n: wounds }),
            breach && t("damage to the walls: {n}", { n: breach }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        ${lost.length > 0 && html`<p class="with-figure">${t("Lost:")} <${Figures} names=${lost} /></p>`}
      </div>`
      }
    </div>
  `;
}
