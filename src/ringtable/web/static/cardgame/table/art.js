/** Emblems, pictures and landscapes. A card or location that has none of its own gets its kind's. */
import { Icon, Landscape } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";

/** @import { Card, Location } from "./types.js" */

/** @type {Record<string, string>} Of factions, sides and players. */
const EMBLEMS = {
  dunedain: "nation-gondor",
  dwarf: "nation-dwarves",
  elf: "nation-elves",
  hobbit: "door",
  rohan: "nation-rohan",
  wizard: "hat",
  isengard: "nation-isengard",
  monstrous: "claws",
  mordor: "nation-sauron",
  southron: "nation-southrons",
  free: "side-free",
  shadow: "side-shadow",
  frodo: "door",
  aragorn: "who-aragorn",
  gandalf: "hat",
  "witch-king": "who-witch-king",
  saruman: "nation-isengard",
  balrog: "flame",
};

/** @type {(groups: Record<string, string>) => Map<string, string>} */
const byMember = (groups) =>
  new Map(Object.entries(groups).flatMap(([group, ids]) => ids.split(" ").map((id) => [id, group])));

const PICTURES = byMember({
  banner: "army",
  hood: "character",
  gem: "item",
  scroll: "event",
  sword: "weapon",
  "who-aragorn": "aragorn theoden denethor",
  "who-boromir": "boromir",
  "who-legolas": "legolas bow-of-the-galadhrim faramir",
  "who-gimli": "gimli dwarven-axe",
  "who-meriadoc": "merry-brandybuck bilbo-baggins",
  "who-peregrin": "pippin-took sam-gamgee fatty-bolger herbs-and-stewed-rabbit",
  "who-strider": "strider",
  "who-gollum": "gollum smeagol",
  "who-saruman": "saruman",
  "who-witch-king": "the-witch-king the-black-captain",
  "who-mouth-of-sauron": "the-mouth-of-sauron",
  "who-gandalf-the-grey": "gandalf-the-grey",
  "who-gandalf-the-white": "gandalf-the-white",
  ring: "frodo-baggins",
  "elven-ring": "nenya-ring-of-adamant vilya-ring-of-air narya-ring-of-fire",
  "side-free": "elrond galadriel arwen",
  "unit-elite": "eomer eowyn prince-imrahil halbarad",
  "unit-nazgul": "fell-beast flocks-of-crebain the-ringwraiths-are-abroad",
  "nation-rohan": "mount riders-of-rohan haradrim-cavalry",
  "nation-elves": "lembas",
  "nation-sauron": "the-lidless-eye",
  "nation-southrons": "the-black-serpent",
  "faction-ents": "ent",
  "faction-eagles": "gwaihir-the-windlord",
  "faction-spiders": "shelob",
  "faction-dead-men": "dead-men-of-dunharrow paths-of-the-dead barrow-wights",
  "faction-corsairs": "corsairs-of-umbar the-black-fleet coastal-raiders",
  flame: "balrog-of-moria devilry-of-saruman candles-of-corpses",
  staff: "gandalfs-staff sarumans-staff",
  mail: "mithril-coat elven-cloak nazguls-mantle woven-of-all-colours",
  phial: "phial-of-galadriel",
  orb: "palantir-of-orthanc mirror-of-galadriel",
  gate: "the-great-gate",
  peak: "caradhras-the-cruel",
  skull: "black-breath",
  troll: "hill-troll cave-troll olog-hai trolls-of-udun ugluk grishnakh gorbag-and-shagrat",
});

const SCENES = byMember({
  forest:
    "elf lorien rivendell path-gildors-encampment path-the-old-forest path-imladris " +
    "path-the-council-of-elrond path-lothlorien path-egladil path-the-cross-roads",
  peaks:
    "dwarf wizard monstrous moria path-caradhras path-khazad-dum path-the-doors-of-durin " +
    "path-dimrill-dale path-emyn-muil path-shelobs-lair",
  river:
    "southron pelargir umbar path-bucklebury-ferry path-fords-of-bruinen path-dead-marshes " +
    "path-henneth-annun path-amon-hen",
  city: "dunedain minas-tirith dol-amroth edoras helms-deep morannon path-osgiliath",
  tower: "isengard orthanc dol-guldur minas-morgul path-cirith-ungol path-morgul-vale",
  doom: "mordor path-crack-of-doom path-morgai path-orodruin",
});

export { Icon };

/** @param {{of: string}} props A faction, a side or a player. */
export const Emblem = ({ of }) => html`<span class="emblem of-${of}"><${Icon} id=${EMBLEMS[of]} /></span>`;

/** @param {{card: Card}} props */
export function Picture({ card }) {
  const id = [card.printed, ...card.keywords, card.kind].map((name) => PICTURES.get(name)).find(Boolean);
  return html`<${Icon} id=${id} />`;
}

/** @param {{of: string}} props A faction or a location. */
export const Scene = ({ of }) => html`<${Landscape} id=${SCENES.get(of) ?? "hills"} />`;

/** @param {Location} location The class that colours its sky. */
export const skyOf = ({ kind, side }) => `sky-${kind === "path" ? "path" : side}`;
