/** The adventure path, each fellowship's place on it, and the twilight pool. */

import { t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Art } from "../cards/art.js";
import { Cost } from "../cards/card.js";
import { useTable } from "../types.js";
import { borneBy, Chip, useThing } from "./pieces.js";

const MOST_BEADS = 24;

/** @param {{seat: string}} props */
export function Marker({ seat }) {
  return html`
    <b class="marker" data-seat=${seat} role="img" aria-label=${useTable().nameOf(seat)}>${seat.slice(1)}</b>
  `;
}

/** @param {{brief?: boolean}} props Brief, it has only the site of this turn and those that offer something. */
export function Path({ brief }) {
  const { view, controls } = useTable();
  const numbers = Array.from({ length: view.last_site }, (_, index) => index + 1);
  return html`
    <ol class="path" data-part=${brief ? "site" : "path"} aria-label=${t("Adventure path")}>
      ${numbers.map((number) => {
        const laid = view.path.find((site) => site.number === number);
        const thing = view.cards.find(({ id }) => id === laid?.id);
        const here = view.order.filter((seat) => view.players[seat].site === number);
        const offered = thing && [thing, ...borneBy(view, thing)].some(controls.isOffered);
        if (brief && !offered && !here.includes(view.mover)) return null;
        return html`
          <li key=${number} data-here=${here.includes(view.mover)} data-controlled=${laid?.control}
            data-laid=${Boolean(thing)}>
            ${thing ? html`<${Site} thing=${thing} />` : html`<span class="site is-unknown">${number}</span>`}
            <span class="markers">${here.map((seat) => html`<${Marker} key=${seat} seat=${seat} />`)}</span>
            ${laid?.control && html`<span class="held">${t("Held")} <${Marker} seat=${laid.control} /></span>`}
            ${
              thing &&
              html`<span class="on-site">${borneBy(view, thing).map((one) => html`<${Chip} thing=${one} />`)}</span>`
            }
          </li>
        `;
      })}
    </ol>
  `;
}

/** @param {{thing: import("../types.js").Thing}} props */
function Site({ thing }) {
  const card = useTable().reference.cards[thing.card];
  return html`
    <button class="site of-site" ...${useThing(thing)}>
      <${Art} card=${card} as="backdrop" />
      <b class="site-name">${card.site_number} · ${card.title}</b>
      <${Cost} card=${card} />
      <span class="site-text">${card.text}</span>
    </button>
  `;
}

export function Twilight() {
  const { twilight } = useTable().view;
  const about = t("The Free Peoples add to the twilight pool as they play and move. The Shadow pays from it.");
  return html`
    <div class="twilight" data-part="twilight" tabindex="0" ...${tip(about)}>
      <b key=${twilight}>${twilight}</b>
      <span>${t("Twilight")}</span>
      <span class="beads">${Array.from({ length: Math.min(twilight, MOST_BEADS) }, () => html`<i />`)}</span>
    </div>
  `;
}
