/** The game's own options in the form for a new game: the number of players, an expansion. */
import { Check } from "../pieces/form.js";
import { html } from "../preact.js";

/** @import { Game } from "../types.js" */
/** @typedef {Record<string, number | boolean>} Picked The options that the player has touched. */

/**
 * @param {Game} game
 * @param {Picked} picked
 */
export function seatsFor(game, picked) {
  if (!Object.keys(picked).length) return game.seats;
  const wanted = { ...game.options, ...picked };
  const variant = game.variants.find(({ options }) => Object.keys(options).every((name) => options[name] === wanted[name]));
  return variant?.seats ?? game.seats;
}

/** @param {{game: Game, picked: Picked, onPick: (picked: Picked) => void}} props */
export function Variant({ game, picked, onPick }) {
  const fields = Object.entries(game.choices).map(([name, { label, hint, values }]) => {
    const value = picked[name] ?? game.options[name];
    /** @param {number | boolean} to */
    const pick = (to) => onPick({ ...picked, [name]: to });
    if (typeof value === "boolean") {
      return html`<${Check} name=${name} label=${label} hint=${hint} checked=${value} onChange=${() => pick(!value)} />`;
    }
    return html`
      <fieldset class="choices" data-name=${name} title=${hint}>
        <legend>${label}</legend>
        ${values.map(
          (one) => html`
            <label>
              <input type="radio" name=${name} value=${one} checked=${one === value} onChange=${() => pick(one)} />
              <span><b>${one}</b></span>
            </label>
          `,
        )}
      </fieldset>
    `;
  });
  return fields.length > 0 && html`<div class="form variant" data-part="variant">${fields}</div>`;
}
