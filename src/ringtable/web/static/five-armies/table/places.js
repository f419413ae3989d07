/** What a place and the figures in it are, in words. */

import { N_, t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { counted, Figure } from "./art.js";
import { AboutCharacter, AboutUnit } from "./cards.js";
import { LIGHTS } from "./controls.js";
import { useTable } from "./types.js";

/** @import { Party, Reference, View } from "./types.js" */

/** @type {Record<string, string>} */
export const OBSTACLES = {
  fortification: N_("The walls hold: the attacker hits only on a 6."),
  ford: N_("Across a ford: in its first round the attacker hits only on a 6."),
  slope: N_("Uphill: in its first round the attacker hits only on a 6."),
};

/** @type {(view: View, place: string) => string[]} */
export const heroesAt = (view, place) =>
  Object.keys(view.characters).filter((name) => view.characters[name].at === place);

/** @type {(reference: Reference, name: string) => string} */
export function figureName({ maneuvers, characters }, name) {
  return (maneuvers[name] ?? characters[name])?.name ?? (name === "leader" ? t("Leadership token") : t("Damage"));
}

/** @param {Party} party One name for each figure and token. */
export const piecesOf = ({ units, characters, leaders, damage }) => [
  ...units,
  ...characters,
  ...Array(leaders).fill("leader"),
  ...Array(damage).fill("damage"),
];

/** @param {{names: string[]}} props */
export function Figures({ names }) {
  const { reference } = useTable();
  /** @param {string} name */
  function about(name) {
    if (name in reference.characters) return html`<${AboutCharacter} character=${reference.characters[name]} />`;
    return name in reference.maneuvers
      ? html`<${AboutUnit} unit=${reference.maneuvers[name]} reference=${reference} />`
      : figureName(reference, name);
  }
  return html`
    <span class="figures">
      ${counted(names).map(
        ({ name, count }) => html`
          <span role="img" aria-label="${count} × ${figureName(reference, name)}" ...${tip(() => about(name))}>
            <${Figure} name=${name} />${!(name in reference.characters) && count}
          </span>
        `,
      )}
    </span>
  `;
}

/**
 * @param {{id: string} & ReturnType<typeof useTable>} props It is drawn in the tooltip, outside the table's context.
 */
export function AboutPlace({ id, view, reference, decision, controls }) {
  const place = reference.places[id];
  const army = view.armies[id];
  const forecast = decision?.forecasts?.[id];
  const figures = counted(army ? piecesOf({ ...army, characters: heroesAt(view, id) }) : heroesAt(view, id));
  const facts = [
    place.points && t("Worth {n} victory points to the Shadow.", { n: place.points }),
    view.captured.includes(id) && t("The Shadow controls it."),
    place.defence && t("Fortification: {n} of {most} damage taken.", { n: view.breaches[id], most: place.defence }),
    place.mustering && t("A mustering region of the Shadow."),
    place.kind === "pass" &&
      (view.open_passes.includes(id)
        ? t("The pass is open.")
        : t("The pass opens once five units have gathered here.")),
    army && `${t("Strength {n}", { n: army.strength })} · ${t("Leadership {n}", { n: army.leadership })}`,
  ];
  const outlook = [
    forecast?.obstacle && t(OBSTACLES[forecast.obstacle]),
    forecast?.superiority && t("Terrain Superiority: {side}", { side: reference.sides[forecast.superiority] }),
  ];
  const early = decision?.kind === "action" && army?.side === decision.seat && t("Pick a die first, then the Army.");
  const whyNot =
    !controls.places[id] &&
    [early, ...Object.keys(LIGHTS).map((verb) => controls.whyNot(`${verb}:${id}`))].find(Boolean);
  return html`
    <div class="about">
      <h3>${place.name}</h3>
      ${
        !place.kind &&
        html`<p class="muted">${reference.terrains[place.terrain]} · ${reference.territories[place.territory]}</p>`
      }
      ${facts.map((text) => text && html`<p>${text}</p>`)}
      ${figures.map(
        ({ name, count }) =>
          html`
            <p class="with-figure">
              <${Figure} name=${name} />${count > 1 && `${count} × `}${figureName(reference, name)}
            </p>
          `,
      )}
      ${counted(view.tokens[id] ?? []).map(
        ({ name, count }) =>
          html`<p>${t("Face-down recruitment tokens ({pool}): {n}", { pool: reference.pools[name], n: count })}</p>`,
      )}
      ${outlook.map((text) => text && html`<p><b>${text}</b></p>`)}
      ${whyNot && html`<p class="why-not">${whyNot}</p>`}
    </div>
  `;
}
