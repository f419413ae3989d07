/** Emblems, pictures and landscapes. A card that has none of its own gets its kind's. */

import { OwnPicture } from "../../shell/index.js";
import { Icon, Landscape } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";

/** @import { Card } from "../types.js" */

/** @type {Record<string, string>} */
const EMBLEMS = {
  dwarven: "nation-dwarves",
  elven: "nation-elves",
  gandalf: "hat",
  gondor: "nation-gondor",
  rohan: "nation-rohan",
  shire: "door",
  gollum: "who-gollum",
  isengard: "nation-isengard",
  moria: "claws",
  wraith: "unit-nazgul",
  sauron: "nation-sauron",
  dunland: "faction-dunlendings",
  raider: "nation-southrons",
};

/** @type {Record<string, string>} By title, class, race or kind; the first that fits. */
const PICTURES = {
  Frodo: "who-ring-bearers",
  Sam: "who-peregrin",
  Merry: "who-meriadoc",
  Pippin: "who-peregrin",
  Aragorn: "who-strider",
  Boromir: "who-boromir",
  Legolas: "who-legolas",
  Gimli: "who-gimli",
  Gandalf: "who-gandalf-the-grey",
  Sméagol: "who-gollum",
  Gollum: "who-gollum",
  Saruman: "who-saruman",
  "The Witch-king": "who-witch-king",
  "hand-weapon": "sword",
  "ranged-weapon": "who-legolas",
  armor: "mail",
  cloak: "hood",
  helm: "unit-elite",
  shield: "shield",
  staff: "staff",
  mount: "nation-rohan",
  palantir: "orb",
  ring: "ring",
  dwarf: "nation-dwarves",
  elf: "nation-elves",
  hobbit: "door",
  ent: "faction-ents",
  man: "unit-elite",
  nazgul: "unit-nazgul",
  troll: "troll",
  "uruk-hai": "troll",
  orc: "skull",
  balrog: "flame",
  creature: "faction-spiders",
  companion: "hood",
  ally: "hood",
  minion: "skull",
  possession: "gem",
  artifact: "gem",
  condition: "hourglass",
  event: "bolt",
};

/** @type {Record<string, string>} By a site's keyword or a card's culture. */
const LANDSCAPES = {
  forest: "forest",
  river: "river",
  marsh: "river",
  mountain: "peaks",
  underground: "peaks",
  sanctuary: "city",
  battleground: "city",
  elven: "forest",
  dwarven: "peaks",
  gandalf: "peaks",
  moria: "peaks",
  gondor: "city",
  gollum: "river",
  isengard: "tower",
  wraith: "tower",
  sauron: "doom",
};

/** @param {{culture: string}} props */
export const Emblem = ({ culture }) => culture && html`<span class="emblem"><${Icon} id=${EMBLEMS[culture]} /></span>`;

/** @param {{card: Card, as?: "art" | "backdrop"}} props A `backdrop` has text over it. */
export function Art({ card, as }) {
  const picture = [card.title, card.item_class, card.race, card.kind].map((name) => PICTURES[name]).find(Boolean);
  const land = [...(card.kind === "site" ? Object.keys(card.keywords) : []), card.culture].map(
    (name) => LANDSCAPES[name],
  );
  return html`
    <span class="art">
      <${Landscape} id=${land.find(Boolean) ?? "hills"} />${picture && html`<${Icon} id=${picture} />`}
      <${OwnPicture} game="tcg" id=${card.id} as=${as} />
    </span>
  `;
}

/** @param {Card} card The classes that colour it. */
export const coloursOf = ({ culture, side, kind }) => `of-${culture || kind} side-${side || "none"}`;
