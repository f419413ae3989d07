/** The Fate Track: where the marker is, and who arrives when. */

import { times } from "../../shell/art.js";
import { t, tip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Picture } from "./art.js";
import { SuppliesDrawer } from "./drawers.js";
import { Hero } from "./sides.js";
import { useTable } from "./types.js";

export function FateTrack() {
  const { view, reference, open } = useTable();
  const { space } = view.fate;
  const waiting = Object.entries(view.characters).filter(([, hero]) => hero.at === "waiting" && hero.space);
  const last = reference.last_space;
  return html`
    <section class="fate" data-part="fate" aria-label=${t("Fate Track")}>
      <button class="quiet" data-action="fate-pool" onClick=${() => open(SuppliesDrawer)}
        ...${tip(t("The Fate tiles that are left"))}>
        <${Picture} name="fate" />${t("Fate")}
      </button>
      <ol>
        ${times(last + 1, (n) => {
          const heroes = waiting.filter(([, hero]) => hero.space === n);
          return html`
            <li class="${n < space ? "is-past" : ""} ${heroes.length || n === last ? "is-wide" : ""}"
              aria-current=${n === space ? "step" : undefined}
              ...${n === last && tip(t("The Free Peoples win when Fate gets here."))}>
              <b>${n}</b>${heroes.map(([name]) => html`<${Hero} name=${name} />`)}
              ${n === last && html`<${Picture} name="points" />`}
            </li>
          `;
        })}
      </ol>
    </section>
  `;
}
