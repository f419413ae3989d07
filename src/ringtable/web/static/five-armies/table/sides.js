/** Each side's dice, characters, cards on the table and points. */

import { times } from "../../shell/art.js";
import { t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Figure, Picture } from "./art.js";
import { AboutCharacter, CardChip } from "./cards.js";
import { CharactersDrawer } from "./drawers.js";
import { AboutFace } from "./faces.js";
import { useTable } from "./types.js";

/** @import { Side } from "./types.js" */

/** @param {{side: Side, asked: string | null}} props */
export function SidePanel({ side, asked }) {
  const { view, reference } = useTable();
  const { backs } = view.sides[side];
  const heroes = Object.entries(view.characters)
    .filter(([name, hero]) => reference.characters[name].side === side && !(hero.at === "waiting" && hero.space))
    .map(([name]) => html`<${Hero} key=${name} name=${name} />`);
  const cards = view.table.filter(
    ({ card }) => (reference.cards[card].deck === "shadow-story") === (side === "shadow"),
  );
  const held = t("In hand: {event} Event, {story} Story", backs);
  return html`
    <section class="side is-${side}" data-part="side-${side}" data-asked=${asked === side || undefined}
      aria-label=${reference.sides[side]}>
      <header>
        <h2><${Picture} name=${side} />${reference.sides[side]}</h2>
        ${side === "shadow" && html`<${Points} />`}
        <span class="backs" role="img" aria-label=${held} ...${tip(held)}>
          <b class="of-event">${backs.event}</b><b class="of-${side}-story">${backs.story}</b>
        </span>
      </header>
      <div class="side-row">
        <${Dice} side=${side} /><span class="heroes" data-part="heroes-${side}">${heroes}</span>
      </div>
      ${
        cards.length > 0 &&
        html`<div class="chips" data-part="table-cards">
        ${cards.map(
          ({ card, names, counters }) =>
            html`
              <${CardChip} key=${card} id=${card}
                note=${names ? reference.characters[names].name : counters || undefined} />
            `,
        )}
      </div>`
      }
    </section>
  `;
}

function Points() {
  const { view, reference } = useTable();
  const { shadow_wins: goal, beorn_wins_below: least } = reference.points;
  const about = t(
    "The Shadow wins with {goal} victory points. It loses if it has fewer than {least} when Beorn enters.",
    { goal, least },
  );
  return html`
    <span class="points" data-part="points" tabindex="0" ...${tip(about)}>
      <span class="pips">
        ${times(
          goal,
          (n) => html`<i class="${n < view.victory_points ? "is-won" : ""} ${n === least - 1 ? "is-mark" : ""}" />`,
        )}
      </span>
      <${Picture} name="points" /><b>${view.victory_points}</b>/${goal}
    </span>
  `;
}

/** @param {{side: Side}} props */
export function Dice({ side }) {
  const { view, reference, controls, seat } = useTable();
  const { dice, next_dice: coming } = view.sides[side];
  const { swapDie } = controls;
  const unrolled = !["actions", "end", "roll"].includes(view.phase);
  return html`
    <span class="dice" data-part="dice-${side}">
      ${unrolled && times(coming, () => html`<span class="action-die is-unrolled" ...${tip(t("Not rolled yet"))} />`)}
      ${dice.map((face) => {
        const [key, name] = [`die:${face}`, reference.faces[face]];
        const use =
          side === seat && (controls.offer(key) ?? (swapDie && { "data-swap": key, onClick: () => swapDie(key) }));
        const die = html`<${ActionDie} side=${side} face=${face} />`;
        const about = tip(() => html`<${AboutFace} face=${face} />`);
        return use
          ? html`<button class="piece" aria-label=${name} ...${about} ...${use}>${die}</button>`
          : html`<span role="img" aria-label=${name} ...${about}>${die}</span>`;
      })}
    </span>
  `;
}

/** @param {{name: string}} props A character's portrait, which takes the keys that name him. */
export function Hero({ name }) {
  const { view, reference, controls, open } = useTable();
  const { at, space, ready, active, silenced, counters } = view.characters[name];
  const character = reference.characters[name];
  const keys = ["general", "character", "enter"].map((verb) => `${verb}:${name}`);
  const key = keys.find(controls.option);
  /** @type {Record<string, string | false>} */
  const states = {
    eliminated: t("He has fallen."),
    hidden: t("He is invisible, off the map."),
    waiting: ready
      ? t("He is ready to enter.")
      : space
        ? t("He is ready once Fate reaches {n}.", { n: space })
        : t("He is not ready yet."),
  };
  const notes = [
    states[at] ?? reference.places[at]?.name,
    active && t("He has an activation token."),
    silenced && t("A card on the table stops his ability."),
    counters > 0 && t("His tokens: {n}", { n: counters }),
    at !== "waiting" && keys.map(controls.whyNot).find(Boolean),
  ];
  return html`
    <button class="piece hero is-${at in states ? at : "here"}" data-active=${active || undefined}
      data-ready=${(ready && at === "waiting") || undefined}
      aria-label=${character.name} ...${key ? controls.offer(key) : { onClick: () => open(CharactersDrawer) }}
      ...${tip(() => html`<${AboutCharacter} character=${character} notes=${[...new Set(notes)]} />`)}>
      <${Figure} name=${name} />${counters > 0 && html`<small>${counters}</small>`}
    </button>
  `;
}
