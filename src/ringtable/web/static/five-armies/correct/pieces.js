/** The form's parts for the characters, the Fate tiles, the recruitment tokens and the dice. */
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Confirm, Control, Count, Numbers } from "./fields.js";

/** @typedef {{sheet: import("./types.js").Sheet, reference: import("./types.js").Reference}} Props */

/** @param {Props} props */
export function Characters({ sheet }) {
  return html`
    <section data-part="characters">
      <h2>${t("The character cards")}</h2>
      <p class="muted">${t("The text under each name follows the numbers once you save.")}</p>
      <div class="correct-grid">
        ${sheet.characters.map(
          ({ id, name, fields, paragraphs }) => html`
            <fieldset data-character=${id}>
              <legend>${name}</legend>
              ${paragraphs.length > 0 && html`<small class="muted">${paragraphs.join(" ")}</small>`}
              <${Numbers} fields=${fields} />
              <${Confirm} records=${[`characters.${id}`]} />
            </fieldset>
          `,
        )}
      </div>
    </section>
  `;
}

/** @param {Props} props */
export function Tiles({ sheet }) {
  return html`
    <section data-part="tiles">
      <h2>${t("The Fate tiles")}</h2>
      <p class="muted">${t("Set the two special tiles aside, sort the rest, and count each kind.")}</p>
      <div class="correct-grid"><${Count} name="tiles" title=${t("The standard tiles")} counted=${sheet.tiles} /></div>
    </section>
  `;
}

/** @param {Props} props */
export function Tokens({ sheet, reference }) {
  return html`
    <section data-part="tokens">
      <h2>${t("The recruitment tokens")}</h2>
      <p class="muted">${t("Turn them face up, and count the tokens that show each picture.")}</p>
      <div class="correct-grid">
        ${sheet.pools.map(
          (pool) => html`<${Count} name=${pool.id} title=${reference.pools[pool.id]} counted=${pool} />`,
        )}
      </div>
    </section>
  `;
}

/** @param {Props} props */
export function Dice({ sheet, reference }) {
  return html`
    <section data-part="dice">
      <h2>${t("The faces of the Action dice")}</h2>
      <p class="muted">${t("Take one die of each side. The order of its faces does not matter.")}</p>
      <div class="correct-grid is-wide">
        ${Object.entries(sheet.faces).map(
          ([side, faces]) => html`
            <fieldset>
              <legend>${reference.sides[side]}</legend>
              <div class="fields">
                ${[...sheet.records.dice[side].faces.keys()].map(
                  (index) => html`
                    <${Control} path="dice.${side}.faces.${index + 1}" label=${t("Face {n}", { n: index + 1 })}>
                      ${faces.map((face) => html`<option value=${face}>${reference.faces[face]}</option>`)}
                    <//>
                  `,
                )}
              </div>
              <${Confirm} records=${[`dice.${side}`]} />
            </fieldset>
          `,
        )}
      </div>
    </section>
  `;
}
