/** The Keeper and Lesser Minion dice, and the named Rings. */
import { N_, t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon } from "../../table/art.js";
import { lordsOf, useTable } from "./types.js";

/** @import { Side } from "../../table/types.js" */
/** @import { Lords, Table } from "./types.js" */

/** @type {Record<Side, string>} */
const MARKS = {
  free: N_("Keep a face with ✦, and the die is lost if Gandalf the White is in play as the next turn begins."),
  shadow: N_("Keep a face with ✦, and the die is lost if the Witch-king is in play as the next turn begins."),
};
/** @type {Record<string, string>} */
const STATES = {
  aside: N_("Not yet in play"),
  lost: N_("Lost for good"),
  unrolled: N_("To be rolled"),
  rolled: N_("Rolled"),
  kept: N_("Kept this turn"),
  resting: N_("Set aside this turn"),
};
/** @type {Record<string, string>} */
const RING_USES = {
  narya: N_("Gandalf, Keeper of Narya, can take a nation straight to war with it."),
  nenya: N_("Galadriel can be rid of an Eye tile with it."),
  vilya: N_("Elrond can keep a used die with it."),
};
/** The kinds of decision in which the kept die is not one with the others of its face. */
const TOLD_APART = ["ring-die", "lore-die"];

/** @type {(table: Table, side: Side) => string[]} */
export const diceOf = ({ reference: { special_dice: dice } }, side) =>
  Object.keys(dice).filter((id) => dice[id].side === side);

/** @type {(table: Table, lords: Lords, id: string) => string} */
export function stateOf(table, { dice }, id) {
  const { status, face, kept } = dice[id];
  if (status !== "in-play") return status;
  if (!face) return "unrolled";
  const chosen = diceOf(table, table.reference.special_dice[id].side).some((one) => dice[one].kept);
  return kept ? "kept" : chosen ? "resting" : "rolled";
}

/** @param {{id: string, face?: string | null, remove?: boolean}} props With no face, it shows whose it is. */
export function SpecialDie({ id, face, remove }) {
  const { owner } = useTable().reference.special_dice[id];
  return html`
    <span class="action-die special-die of-${id}" data-special=${id} data-marked=${remove || undefined}>
      <${Icon} id=${face ? `die-${face}` : `who-${owner}`} />${remove && html`<${Icon} id="remove-mark" />`}
    </span>
  `;
}

/** @param {{id: string}} props */
export function AboutSpecialDie({ id }) {
  const table = useTable();
  const { special_dice: dice, faces: names } = table.reference;
  const { name, side, faces } = dice[id];
  const lords = lordsOf(table);
  const spoken = faces.map(({ face, remove }) => `${names[face]}${remove ? " ✦" : ""}`).join(", ");
  const rule = t("A side keeps one special die a turn: an Eye, if one shows. No Elven Ring changes it.");
  return html`
    <h3><${SpecialDie} id=${id} />${name}</h3>
    ${lords && html`<p><b>${t(STATES[stateOf(table, lords, id)])}</b></p>`}
    <p class="special-faces" role="img" aria-label=${spoken}>
      ${faces.map((face) => html`<${SpecialDie} id=${id} ...${face} />`)}
    </p>
    ${lords && html`<p>${rule}</p>`}
    ${faces.some(({ remove }) => remove) && html`<p>${t(MARKS[side])}</p>`}
  `;
}

/** @param {{id: string, lords: Lords}} props In its side's panel. */
export function DieInPanel({ id, lords }) {
  const table = useTable();
  const state = stateOf(table, lords, id);
  const { face, remove } = lords.dice[id];
  const words = [table.reference.special_dice[id].name, face && table.reference.faces[face], t(STATES[state])];
  return html`
    <span class="explained" role="img" tabindex="0" data-state=${state} aria-label=${words.filter(Boolean).join(", ")}
      ...${useTip()(() => html`<${AboutSpecialDie} id=${id} />`)}>
      <${SpecialDie} id=${id} face=${face} remove=${remove} />
    </span>
  `;
}

/** @type {(table: Table, side: Side, face: string) => import("../../table/sides.js").OddDie | undefined} */
export function keptDie(table, side, face) {
  const lords = lordsOf(table);
  const id = lords?.unspent[side] === face && diceOf(table, side).find((one) => lords.dice[one].kept);
  if (!id) return undefined;
  const twins = table.view.sides[side].dice.filter((one) => one === face).length > 1;
  return {
    name: table.reference.special_dice[id].name,
    picture: html`<${SpecialDie} id=${id} face=${face} remove=${lords.dice[id].remove} />`,
    about: html`
      ${twins && html`<p>${t("Of your dice with this result, the special one is spent first.")}</p>`}
      <${AboutSpecialDie} id=${id} />
    `,
    spot: TOLD_APART.includes(table.decision?.kind ?? "") ? `special:${id}` : undefined,
  };
}

/** @param {Table} table */
export const keptEyes = (table) =>
  Object.entries(lordsOf(table)?.dice ?? {})
    .filter(([, { kept, face }]) => kept && face === "eye")
    .map(([id, { face, remove }]) => html`<${SpecialDie} id=${id} face=${face} remove=${remove} />`);

/** @param {{id: string}} props */
export const Ring = ({ id }) =>
  html`<span class="named-ring of-${id}" data-ring=${id}><${Icon} id="elven-ring" /></span>`;

/** @param {{id: string}} props */
export function RingInPanel({ id }) {
  const name = useTable().reference.rings[id];
  const about = () => html`
    <h3><${Ring} id=${id} />${name}</h3>
    <p>${t("Like any Elven Ring, it can change a die. While the Free Peoples hold it:")} ${t(RING_USES[id])}</p>
  `;
  return html`
    <span class="explained" role="img" tabindex="0" aria-label=${name} ...${useTip()(about)}><${Ring} id=${id} /></span>
  `;
}

/** The buttons that pick a special die or a Ring, with what the choice turns on. */
export function DieOrRingPick() {
  const table = useTable();
  const { controls, side, decision } = table;
  const explain = useTip();
  const lords = lordsOf(table);
  const offered = controls.choices.filter(({ verb }) => verb === "special" || verb === "elven");
  if (!lords || !side || !offered.length) return null;
  const buttons = offered.map(({ key, verb, name: id, label }) => {
    const { face, remove } = lords.dice[id];
    const about = () => html`<${AboutSpecialDie} id=${id} />`;
    return verb === "special"
      ? html`<button key=${key} ...${controls.offer(key)} ...${explain(about, 600)}>
          <${SpecialDie} id=${id} face=${face} remove=${remove} /><span>${label}</span>
        </button>`
      : html`<button key=${key} ...${controls.offer(key)}>
          <${Ring} id=${id} /><span><b>${label}</b> <small class="muted">${t(RING_USES[id])}</small></span>
        </button>`;
  });
  const marked = decision?.kind === "keep-die" && offered.some(({ name }) => lords.dice[name].remove);
  return html`
    <div class="tray-buttons">${buttons}</div>
    ${marked && html`<p class="tray-hint">${t(MARKS[side])}</p>`}
  `;
}
