/** How each kind of entry is drawn. The cards, dice, tiles and characters are the table's own. */
import { Rule } from "../../shell/guide/index.js";
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie } from "../table/art.js";
import { EventCard } from "../table/cards.js";
import { AboutFigure, HuntTile } from "../table/figures.js";
import { SIDES, useTable } from "../table/types.js";

/** @import { EntryProps as Props } from "../../shell/guide/types.js" */

/** @param {Props & {field?: "faces"}} props `field` is where the reference lists a side's faces of this die. */
export function Die({ field = "faces", ...props }) {
  const { sides } = useTable().reference;
  const face = props.entry.id;
  const dice = SIDES.map((side) => {
    const { name, [field]: faces } = sides[side];
    const n = faces.filter((one) => one === face).length;
    return (
      n > 0 &&
      html`<span><${ActionDie} side=${side} face=${face} />${t("{side}: {n} of 6 faces", { side: name, n })}</span>`
    );
  });
  return html`<${Rule} ...${props} /><p class="reference-faces muted">${dice}</p>`;
}

/** @param {Props} props */
function Character({ entry: { id } }) {
  return html`
    <div class="about">
      <${AboutFigure} name=${id} />
      ${
        id === "ring-bearers" &&
        html`<p>${t("They never leave the Fellowship and never fight. Their figure marks where it was last seen.")}</p>`
      }
    </div>
  `;
}

/** @param {Props} props */
function Card({ entry }) {
  return html`<${EventCard} card=${useTable().reference.cards[entry.id]} />`;
}

/** @param {Props} props */
const Tile = (props) => html`<${HuntTile} id=${props.entry.id} /><div><${Rule} ...${props} /></div>`;

export const ENTRIES = { die: Die, character: Character, card: Card, tile: Tile };
