/** The form's part for the range table: a list, and a map that shows and sets the same. */
import { Check, language, t } from "../../shell/index.js";
import { withValue } from "../../shell/pieces/form.js";
import { html, useContext, useState } from "../../shell/preact.js";
import { Confirm, Draft, Faults } from "./fields.js";
import { options } from "./set-up.js";
import { Sketch } from "./sketch.js";

/** @param {{sheet: import("./types.js").Sheet, reference: import("./types.js").Reference}} props */
export function Ranges({ sheet, reference }) {
  const draft = useContext(Draft);
  const { places } = reference;
  const regions = Object.keys(sheet.records.ranges);
  regions.sort((a, b) => places[a].name.localeCompare(places[b].name, language, { numeric: true }));
  const [from, setFrom] = useState(regions[0]);
  const others = regions.filter((id) => id !== from);
  const path = `ranges.${from}.reach`;
  const reach = /** @type {string[]} */ (draft.value(path));

  /** @param {string} id */
  function toggle(id) {
    draft.set({ [path]: reach.includes(id) ? reach.filter((one) => one !== id) : [...reach, id] });
    draft.dismiss([path]);
  }

  const marker = { side: "free", number: "◎", at: from, held: false, onClick() {} };
  return html`
    <section data-part="ranges">
      <h2>${t("The ranges of Archery and Magic Blast")}</h2>
      <p class="muted">${t("Choose where the shot comes from, then mark each region that it can reach.")}</p>
      <div class="correct-set-up">
        <figure>
          <${Sketch} reference=${reference} markers=${[marker]} open=${others} lit=${[from, ...reach]}
            onPick=${toggle} />
        </figure>
        <fieldset>
          <div class="field">
            <label for="range-from">${t("Shooting from")}</label>
            <select id="range-from" value=${from} onChange=${withValue(setFrom)}>${options(reference, regions)}</select>
          </div>
          <div class="correct-reach">
            ${others.map(
              (id) => html`
                <${Check} key=${id} value=${id} label=${places[id].name} checked=${reach.includes(id)}
                  onChange=${() => toggle(id)} />
              `,
            )}
          </div>
          <${Faults} paths=${regions.map((id) => `ranges.${id}.reach`)} />
          <${Confirm} records=${regions.map((id) => `ranges.${id}`)} label=${t("I have checked every region")} />
        </fieldset>
      </div>
    </section>
  `;
}
