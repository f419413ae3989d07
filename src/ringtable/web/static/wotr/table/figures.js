/** Figures, characters and Hunt tiles off the map, each with its explanation. */

import { N_, OwnPicture, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon, signed } from "./art.js";
import { Added, ask } from "./expansions.js";
import { useTable } from "./types.js";

/** @import { Character, Force, Reference } from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = {
  regular: N_("Rolls one Combat die. One hit removes it."),
  elite: N_("Rolls one Combat die. One hit reduces it to a Regular; two remove it."),
  leader: N_("Re-rolls one missed Combat die, and lets a Character die command its Army."),
  nazgul: N_("A Leader of the Shadow that can fly alone. Beside the Fellowship, it gives a Hunt re-roll."),
};

/**
 * A force's figures and their counts, in the reference's order.
 * @param {Reference} reference
 * @param {Force} force
 * @returns {[string, number][]}
 */
export const listed = (reference, force) =>
  Object.keys(reference.figures).flatMap((name) => (force[name] > 0 ? [[name, force[name]]] : []));

/**
 * @param {Reference} reference
 * @param {string} name
 */
export const figureName = (reference, name) =>
  reference.characters[name]?.name ?? reference.figures[name].one.replace(/^1\s/, "");

/** @type {(table: {reference: Reference}, name: string) => Character} The card in force. */
export const characterOf = (table, name) => ask("character", table, name)[0] ?? table.reference.characters[name];

/** @param {{name: string}} props A figure, or a character that has none. */
export function Figure({ name }) {
  const table = useTable();
  const [added] = ask("figure", table, name);
  if (added) return added;
  const who = table.reference.characters[name];
  if (who) return html`<${Medallion} name=${name} classes=${ask("characterClasses", table, name)} />`;
  const { rank, nation } = table.reference.figures[name];
  const icon = nation ? `nation-${nation}` : "unit-nazgul";
  return html`<span class="figure is-${rank} of-${nation}"><${Icon} id=${icon} /></span>`;
}

/** @param {{name: string, classes: string[]}} props */
export function Medallion({ name, classes }) {
  const { side } = useTable().reference.characters[name];
  return html`<span class="figure is-character is-${side} ${classes.join(" ")}"><${Icon} id="who-${name}" /></span>`;
}

/** @param {{force: Force}} props */
export function Figures({ force }) {
  const { reference } = useTable();
  const explain = useTip();
  return html`
    <span class="figures">
      ${listed(reference, force).map(
        ([name, count]) => html`
          <span key=${name} class="figure-count" role="img" aria-label="${count} × ${figureName(reference, name)}"
            ...${explain(() => html`<${AboutFigure} name=${name} />`)}>
            <${Figure} name=${name} />${!(name in reference.characters) && html`<b>${count}</b>`}
          </span>
        `,
      )}
    </span>
  `;
}

/** @param {{name: string}} props */
export function AboutFigure({ name }) {
  const table = useTable();
  const [added] = ask("aboutFigure", table, name);
  if (added) return added;
  const { reference } = table;
  const who = characterOf(table, name);
  return html`
    <h3><${Figure} name=${name} />${figureName(reference, name)}</h3>
    ${who ? html`<${CharacterText} name=${name} who=${who} />` : html`<p>${t(RANKS[reference.figures[name].rank])}</p>`}
  `;
}

/** @param {{name: string, who: Character}} props */
export function CharacterText({ name, who }) {
  const { reference } = useTable();
  const nations = who.activates.map((nation) => reference.nations[nation].name).join(", ");
  const facts = [
    who.level !== null && t("Level {n}", { n: who.level }),
    who.leadership > 0 && t("Leadership {n}", { n: who.leadership }),
    who.extra_die && t("Adds an Action die"),
  ];
  return html`
    <${OwnPicture} game="wotr" id=${who.id ?? name} as="inset" />
    <p class="muted"><i>${who.title}</i></p>
    <p><b>${facts.filter(Boolean).join(" · ")}</b></p>
    ${nations && html`<p>${t("Activates: {nations}.", { nations })}</p>`}
    ${who.abilities.map(
      (ability) => html`<p><b>${ability.as_guide ? t("As Guide") : ability.name}:</b> ${ability.text}</p>`,
    )}
    <${Added} at="aboutCharacter" id=${name} who=${who} />
  `;
}

/** @param {{id: string}} props */
export function HuntTile({ id }) {
  const table = useTable();
  const tile = table.reference.tiles[id];
  const [look] = ask("tileLook", table, tile);
  const icon = look?.icon ?? (tile.eye && "die-eye");
  const about = () => html`
    <h3>${t("Hunt tile")}: ${tile.name}</h3>
    <p>
      ${
        look?.text ??
        (tile.eye
          ? t("The damage is the number of successes. In Mordor, it is the number of dice in the Hunt Box.")
          : tile.die
            ? t("A die is rolled for the damage.")
            : t("The number is the damage. A negative one heals Corruption."))
      }
    </p>
    ${tile.reveal && html`<p>${t("It reveals the Fellowship.")}</p>`}
    ${tile.stop && html`<p>${t("The Fellowship does not advance on the Mordor Track.")}</p>`}
  `;
  return html`
    <span class="hunt-tile is-${tile.kind}" role="img" aria-label=${tile.name} ...${useTip()(about)}>
      ${icon ? html`<${Icon} id=${icon} />` : html`<b>${tile.die ? "?" : signed(tile.value ?? 0)}</b>`}
      <small>${tile.reveal && html`<${Icon} id="reveal" />`}${tile.stop && html`<${Icon} id="stop" />`}</small>
    </span>
  `;
}
