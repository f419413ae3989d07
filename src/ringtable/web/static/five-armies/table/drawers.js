/** What is looked up now and then: the log, the characters, the supplies and the map's key. */

import { Drawer, Log, rulesOf, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { counted, FateTile, Figure, Picture } from "./art.js";
import { AboutCharacter, AboutUnit, CardChip, CorrectLink, isReconstructed, Origin } from "./cards.js";
import { Figures } from "./places.js";
import { useTable } from "./types.js";

/** @import { Component } from "../../shell/types.js" */

/** @type {(title: string, Body: Component) => Component} */
const drawer = (title, Body) => (props) =>
  html`<${Drawer} ...${props} title=${title} class="look-up"><${Body} events=${useTable().events} /><//>`;

export const CharactersDrawer = drawer(t("Characters"), Characters);
export const SuppliesDrawer = drawer(t("Supplies"), Supplies);

export function Shelf() {
  const { open, table } = useTable();
  /** @type {(id: string, title: string, Body: Component, icon?: unknown) => unknown} */
  const button = (id, title, Body, icon) =>
    html`<button data-action=${id} onClick=${() => open(drawer(title, Body))}>${icon}${title}</button>`;
  return html`
    <nav class="shelf" data-part="shelf" aria-label=${t("Look up")}>
      ${button("log", t("Log"), Log)}
      ${button("supplies", t("Supplies"), Supplies)}
      ${button("key", t("Map key"), MapKey)}
      <a class="button" href=${rulesOf(table)} target="_blank">${t("Rules")}</a>
      ${button("origins", t("Reconstructed"), Origins, html`<${Picture} name="origin" />`)}
    </nav>
  `;
}

function Characters() {
  return Object.values(useTable().reference.characters).map(
    (character) => html`<${AboutCharacter} character=${character} linked />`,
  );
}

function Supplies() {
  const { view, reference, seat } = useTable();
  const spent = [...view.played, ...((seat && view.sides[seat].discards) ?? [])];
  return html`
    <h3>${t("The Fate tiles that are left")}</h3>
    <p class="tiles">${view.fate.tiles
      .map((id) => reference.tiles[id])
      .sort((a, b) => a.value - b.value)
      .map((tile) => html`<${FateTile} tile=${tile} />`)}</p>
    <${Origin} origin=${Object.values(reference.tiles)[0].origin} linked />
    <h3>${t("Recruitment tokens not yet flipped")}</h3>
    ${Object.entries(view.pools).map(
      ([pool, { unflipped }]) => html`
        <p class="chips">
          <b>${reference.pools[pool]}</b>
          ${counted(unflipped).map(({ name, count }) => {
            const token = reference.tokens[name];
            return html`
              <span class="with-figure">${count} × (<${Figures} names=${Array(token.count).fill(token.unit)} />)</span>
            `;
          })}
        </p>
      `,
    )}
    <h3>${t("Figures in the box")}</h3>
    <${Figures} names=${Object.entries(view.spare).flatMap(([unit, count]) => Array(count).fill(unit))} />
    <h3>${t("Spent cards")}</h3>
    <p class="chips">${spent.map((id) => html`<${CardChip} id=${id} />`)}</p>
  `;
}

function MapKey() {
  const { reference } = useTable();
  const signs = {
    settlement: t("A Settlement, with its victory points. It turns red when the Shadow takes it."),
    fortification: t("A Fortification. Each block is one damage that its walls can still take."),
    shadow: t("A mustering region of the Shadow."),
    leader: t("Leadership token"),
    damage: t("Damage"),
  };
  return html`
    <p class="chips">
      ${Object.entries(reference.terrains).map(
        ([id, name]) => html`<span class="swatch" style=${{ background: `var(--${id})` }}>${name}</span>`,
      )}
    </p>
    <p>${t(
      "The river can be crossed only on the stepping stones of a ford. A row of teeth is a slope, and " +
        "points downhill. Dark peaks cannot be crossed. Coloured bands and banners mark the four territories.",
    )}</p>
    <p>${t("A six-sided “?” is a face-down recruitment token. Neither player knows what it hides.")}</p>
    ${Object.entries(signs).map(([name, text]) => html`<p class="with-figure"><${Figure} name=${name} />${text}</p>`)}
    ${Object.values(reference.maneuvers)
      .filter((one) => one.strength)
      .map((unit) => html`<${AboutUnit} unit=${unit} reference=${reference} />`)}
  `;
}

function Origins() {
  const { characters, tiles, tokens, set_up: setUp, origins } = useTable().reference;
  /** @param {Record<string, {origin: string}>} records */
  const any = (records) => Object.values(records).some(({ origin }) => isReconstructed(origin));
  const parts = [
    ...Object.values(characters).map(({ name, origin }) => isReconstructed(origin) && name),
    any(tiles) && t("How many there are of each Fate tile"),
    any(tokens) && t("How many there are of each recruitment token"),
    any(setUp) && t("Where the Armies start"),
    isReconstructed(origins.dice) && t("The faces of the Action dice"),
    isReconstructed(origins.ranges) && t("The ranges of Archery and Magic Blast"),
  ];
  return html`
    <p>${t(
      "Our sources do not give these in full, so this game uses our reconstruction. If you own the " +
        "box, you can enter what is printed in it and use that in your next game.",
    )}</p>
    <ul>${parts.map((text) => text && html`<li>${text}</li>`)}</ul>
    <p><${CorrectLink} /></p>
  `;
}
