/** The form's part for the starting places: a list, and a map that shows and sets the same. */
import { language, t } from "../../shell/index.js";
import { html, useContext, useState } from "../../shell/preact.js";
import { Confirm, Control, Draft, Faults } from "./fields.js";
import { Sketch } from "./sketch.js";

/** @import { Entry, Reference, Sheet } from "./types.js" */

/** @param {Entry} entry */
const pathOf = ({ id }) => `set_up.${id}.at`;
/** @param {Entry} entry */
const numberOf = ({ id }) => id.replace(/\D/g, "");

/** @param {{sheet: Sheet, reference: Reference}} props */
export function SetUp({ sheet, reference }) {
  const draft = useContext(Draft);
  const [held, hold] = useState(/** @type {Entry | null} */ (null));
  const group = sheet.entries.map(pathOf);
  const markers = sheet.entries.map((entry) => ({
    side: entry.side,
    number: numberOf(entry),
    at: draft.value(pathOf(entry)),
    held: entry.id === held?.id,
    onClick: () => hold(entry.id === held?.id ? null : entry),
  }));

  /** @param {string} place */
  function put(place) {
    if (!held) return;
    draft.set({ [pathOf(held)]: place });
    draft.dismiss(group);
    hold(null);
  }

  return html`
    <section data-part="set-up">
      <h2>${t("The starting places")}</h2>
      <p class="muted">
        ${t(
          "The numbers are those of the rulebook’s set-up diagram. Most regions have no printed name, " +
            "so find them on the map.",
        )}
      </p>
      <div class="correct-set-up">
        <figure>
          <${Sketch} reference=${reference} markers=${markers} open=${held && sheet.places[held.side]} onPick=${put} />
          <figcaption>
            ${
              held
                ? t("Now pick the region for: {pieces}", { pieces: held.pieces })
                : t("Pick a numbered disc and then its region, or use the lists.")
            }
          </figcaption>
        </figure>
        <div>
          ${Object.entries(sheet.places).map(([side, places]) => {
            const entries = sheet.entries.filter((entry) => entry.side === side);
            return html`
              <fieldset>
                <legend>${reference.sides[side]}</legend>
                ${entries.map(
                  (entry) => html`
                    <${Control} path=${pathOf(entry)} group=${group} onFocus=${() => hold(entry)}
                      label=${html`<b class="correct-disc" data-side=${side}>${numberOf(entry)}</b> ${entry.pieces}`}>
                      ${options(reference, places)}
                    <//>
                    <${Faults} paths=${[pathOf(entry)]} />
                  `,
                )}
                <${Confirm} records=${entries.map(({ id }) => `set_up.${id}`)} />
              </fieldset>
            `;
          })}
        </div>
      </div>
    </section>
  `;
}

/**
 * @param {Reference} reference
 * @param {string[]} ids
 */
export function options({ places, territories, terrains }, ids) {
  const sorted = ids.toSorted((a, b) => places[a].name.localeCompare(places[b].name, language, { numeric: true }));
  return [...Object.entries(territories), ["", t("On the Lonely Mountain")]].map(([territory, label]) => {
    const own = sorted.filter((id) => (places[id].territory ?? "") === territory);
    return (
      own.length > 0 &&
      html`<optgroup label=${label}>
        ${own.map((id) => {
          const { name, terrain } = places[id];
          return html`<option value=${id}>${terrain ? `${name} · ${terrains[terrain]}` : name}</option>`;
        })}
      </optgroup>`
    );
  });
}
