/** The game's pieces as small pictures. */
import { D6, Glyph, ICONS, Icon, times } from "../../shell/art.js";
import { html } from "../../shell/preact.js";

/** @import { Rolled, Throw } from "./types.js" */

const OWN = new URL("../icons.svg", import.meta.url).href;

/** @type {Record<string, string>} One that starts with `/` is among the shell's icons. */
const PICTURES = {
  "elf-spearmen": "spear",
  "elf-archers": "/who-legolas",
  "lake-men": "boat",
  "dwarf-veterans": "/who-gimli",
  "dwarf-regulars": "/nation-dwarves",
  orcs: "scimitar",
  goblins: "goblin",
  wargs: "warg",
  "great-orcs": "horned-helm",
  bard: "arrow",
  dain: "hammer",
  thranduil: "/nation-elves",
  gandalf: "/who-gandalf-the-grey",
  thorin: "crown",
  bilbo: "/ring",
  bolg: "skull",
  beorn: "paw",
  "lord-of-the-eagles": "/faction-eagles",
  eagles: "/faction-eagles",
  bats: "bat",
  leader: "/unit-leader",
  damage: "drop",
  free: "/side-free",
  shadow: "/side-shadow",
  elves: "/nation-elves",
  "dwarves-and-men": "/nation-dwarves",
  regroup: "/swap",
  "vampire-like": "bat",
  "thorins-mighty-strokes": "crown",
  fate: "hourglass",
  event: "/die-event",
  points: "/victory",
  settlement: "/site-town",
  fortification: "/site-stronghold",
  origin: "roughly",
  to: "/mark-move",
  retreat: "/mark-move",
  attack: "/mark-attack",
  aim: "target",
  lead: "/unit-leader",
  at: "target",
  recruit: "/mark-muster",
  rally: "mend",
  army: "/die-army",
};

/** @param {string} name */
function picture(name) {
  const id = PICTURES[name] ?? PICTURES.attack;
  return id.startsWith("/") ? { id: id.slice(1), sheet: ICONS } : { id, sheet: OWN };
}

/** @param {{name: string}} props */
export const Picture = ({ name }) => html`<${Icon} ...${picture(name)} />`;

/** @param {{name: string, size: number, x?: number, y?: number}} props Inside SVG. */
export const Stamp = ({ name, ...place }) => html`<${Glyph} ...${picture(name)} ...${place} />`;

/** @param {{name: string}} props A unit, character or token in its colour. */
export const Figure = ({ name }) => html`<span class="figure of-${name}"><${Picture} name=${name} /></span>`;

/** @param {{face: string}} props */
export const Face = ({ face }) => html`<${Icon} id=${face === "will" ? "die-will-of-the-west" : `die-${face}`} />`;

/** @param {{side: string, face: string}} props */
export const ActionDie = ({ side, face }) => html`<span class="action-die is-${side}"><${Face} face=${face} /></span>`;

/** @param {{tile: import("./types.js").Reference["tiles"][string]}} props */
export function FateTile({ tile }) {
  return html`
    <span class="fate-tile ${tile.special ? `is-${tile.special}` : ""}" role="img" aria-label=${tile.name}>
      ${tile.value}${tile.fate_card && html`<${Picture} name="fate" />`}
    </span>
  `;
}

/** @param {{roll: Rolled, label: string}} props A die that was rolled again has its first result above it, small. */
export function Roll({ roll: { dice, again, hit, black }, label }) {
  return html`
    <span class="roll" role="img" aria-label=${label}>
      ${dice.map((value, order) => {
        const colour = order < black ? "is-black" : "";
        return html`
          <span class="rolled">
            ${again[order] > 0 && html`<${D6} value=${value} order=${order} class="is-first ${colour}" />`}
            <${D6} value=${again[order] || value} order=${again[order] ? order + 6 : order}
              class="${colour} ${hit[order] ? "is-hit" : ""}" />
          </span>
        `;
      })}
    </span>
  `;
}

/** @param {{toThrow: Throw}} props */
export function BlankDice({ toThrow: { count, black } }) {
  const dice = times(
    count,
    (order) => html`<${D6} value=${0} order=${order} class=${order < black ? "is-black" : ""} />`,
  );
  return html`<span class="roll is-blank" aria-hidden="true">${dice}</span>`;
}

/** @param {string[]} names */
export const counted = (names) =>
  [...new Set(names)].map((name) => ({ name, count: names.filter((one) => one === name).length }));
