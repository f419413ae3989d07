/** The game's own options in the form for a new game: a scenario, the number of players, an expansion. */
import { Check, Field, withValue } from "../pieces/form.js";
import { html } from "../preact.js";
import { handicapTerms } from "./balance.js";

/** @import { Game, Value } from "../types.js" */
/** @typedef {Record<string, Value>} Picked Empty until the player touches an option. */

const MOST_NAMED_BUTTONS = 3;

/**
 * The first variant that has these values for the options named.
 * @param {Game} game
 * @param {Picked} wanted
 */
const variantWith = (game, wanted) =>
  game.variants.find(({ options }) => Object.keys(game.choices).every((name) => options[name] === wanted[name]));

/**
 * Of the variants that have the wanted value for each of `names`, the one that has most of the other values.
 * @type {(game: Game, wanted: Picked, names: string[]) => Game["variants"][0] | undefined}
 */
function nearestVariant(game, wanted, names) {
  /** @param {Game["variants"][0]} variant */
  const kept = ({ options }) => Object.keys(options).filter((name) => options[name] === wanted[name]);
  const fitting = game.variants.filter((variant) => names.every((name) => kept(variant).includes(name)));
  return fitting.sort((a, b) => kept(b).length - kept(a).length)[0];
}

/** @type {(game: Game) => Picked} A link may name options, as `/?format=starter` does. */
export function pickedInAddress(game) {
  const named = [...new URLSearchParams(location.search)].filter(([name]) => name in game.choices);
  const fits = (/** @type {Game["variants"][0]} */ { options }) =>
    named.every(([name, value]) => String(options[name]) === value);
  return (named.length && game.variants.find(fits)?.options) || {};
}

/**
 * @param {Game} game
 * @param {Picked} picked
 */
export function seatsFor(game, picked) {
  if (!Object.keys(picked).length) return game.seats;
  return variantWith(game, { ...game.options, ...picked })?.seats ?? game.seats;
}

/**
 * A table's options in words, such as its format. A bare number is left out: the seats show it.
 * @type {(game: Game, options: Record<string, unknown>) => string[]}
 */
export const variantTerms = (game, options) => [...choiceTerms(game, options), ...handicapTerms(game, options)];

/** @type {typeof variantTerms} */
const choiceTerms = (game, options) =>
  Object.entries(game.choices).flatMap(([name, { label, names }]) => {
    const named = names?.[String(options[name])];
    return named ? `${label}: ${named.label}` : options[name] === true ? label : [];
  });

/** @param {{game: Game, picked: Picked, onPick: (picked: Picked) => void}} props An option narrows those after it. */
export function Variant({ game, picked, onPick }) {
  // A game need not list an option that has its first value.
  const firsts = Object.entries(game.choices).map(([name, { values }]) => [name, values[0]]);
  const now = { ...Object.fromEntries(firsts), ...game.options, ...picked };
  const fields = Object.entries(game.choices).map(([name, { label, hint, values, names }], place) => {
    const soFar = Object.keys(game.choices).slice(0, place + 1);
    /** @param {Value} to */
    const nearest = (to) => nearestVariant(game, { ...now, [name]: to }, soFar);
    /** @param {Value} to */
    const pick = (to) => onPick(nearest(to)?.options ?? picked);
    const value = now[name];
    if (typeof value === "boolean") {
      return html`
        <${Check} name=${name} label=${label} hint=${hint} checked=${value} disabled=${!nearest(!value)}
          onChange=${() => pick(!value)} />
      `;
    }
    if (names && values.length > MOST_NAMED_BUTTONS) {
      const options = values.map((one) => ({ value: one, title: names[String(one)].label }));
      return html`<${Field} label=${label} name=${name} options=${options} value=${value}
      title=${names[String(value)].hint}
        onChange=${withValue(pick)} />`;
    }
    return html`
      <fieldset class="choices ${names ? "is-named" : ""}" data-name=${name} title=${hint}>
        <legend>${label}</legend>
        ${values.map((one) => {
          const named = names?.[String(one)];
          return html`
            <label title=${named?.hint}>
              <input type="radio" name=${name} value=${one} checked=${one === value} disabled=${!nearest(one)}
                onChange=${() => pick(one)} />
              <span><b>${named?.label ?? one}</b></span>
            </label>
          `;
        })}
        ${names && html`<small class="muted">${names[String(value)].hint}</small>`}
      </fieldset>
    `;
  });
  return fields.length > 0 && html`<div class="form variant" data-part="variant">${fields}</div>`;
}
