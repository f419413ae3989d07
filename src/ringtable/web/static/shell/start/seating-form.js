/** The form that says who sits where. It serves any number of seats, for a new game or a fork. */
import { t } from "../i18n.js";
import { Field, Form, textOf, withValue } from "../pieces/form.js";
import { html, useState } from "../preact.js";
import { Terms, termsIn } from "./terms.js";

/** @import { Children } from "../preact.js" */
/** @import { Game, Seating } from "../types.js" */
/** @typedef {{value: string, title: string, line?: string}} Choice */

const HUMAN = "human";
const OPEN = "open";
const BEHIND_THE_LEVELS = "search";

/** In the order offered. A bot from another package goes by its own name. */
const BOTS = [
  { value: "heuristic", title: t("The Hobbit"), line: t("An easy bot. It has a plan, but does not look ahead.") },
  { value: "ranger", title: t("The Ranger"), line: t("A harder bot. It tries out a few moves first.") },
  { value: "wizard", title: t("The Wizard"), line: t("The hardest bot. It thinks for up to a second a move.") },
  { value: "random", title: t("A random bot"), line: t("Plays any legal move. Good for trying things out.") },
];
const PEOPLE = [
  { value: OPEN, title: t("A friend online"), line: t("Send a link. Play live, or a move a day.") },
  { value: HUMAN, title: t("A friend at this screen"), line: t("Take turns; each hand is hidden from the other.") },
];

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {Record<string, {name: string}>} [props.seats] If they are not the game's usual ones.
 * @param {string} [props.side] The one that the player is offered first.
 * @param {boolean} [props.rateable] Whether the game may be rated, as far as the caller knows.
 * @param {boolean} [props.seatsAlike] There is no side to pick.
 * @param {string} props.submit The button's text.
 * @param {(seating: Seating, data: FormData) => Promise<unknown>} props.onSubmit What it throws is shown.
 * @param {(players: Record<string, string>) => Children} [props.perSeat] Fields that depend on who sits where.
 * @param {Children} [props.children] Further fields, above the button.
 */
export function SeatingForm({
  game,
  seats = game.seats,
  side = "",
  rateable = false,
  seatsAlike = false,
  submit,
  onSubmit,
  perSeat,
  children,
}) {
  const sides = Object.entries(seats).map(([value, { name }]) => ({ value, title: name }));
  const foreign = game.bots.filter((bot) => bot !== BEHIND_THE_LEVELS && !BOTS.some(({ value }) => value === bot));
  const choices = [
    ...BOTS.filter(({ value }) => game.bots.includes(value)),
    ...PEOPLE,
    ...foreign.map((value) => ({ value, title: value })),
  ];
  const [picked, setPicked] = useState(side);
  // By place among the other seats, so that changing sides keeps the company.
  const [company, setCompany] = useState(/** @type {Record<number, string>} */ ({}));
  const mine = picked in seats ? picked : sides[0].value;
  const others = sides
    .filter(({ value }) => value !== mine)
    .map(({ value, title }, place) => ({
      seat: value,
      title,
      player: company[place] ?? choices[0].value,
      pick: (/** @type {string} */ player) => setCompany({ ...company, [place]: player }),
    }));
  const open = others.filter(({ player }) => player === OPEN);
  const online = open.length > 0;

  const players = Object.fromEntries([[mine, HUMAN], ...others.map(({ seat, player }) => [seat, player])]);
  const here = Object.keys(players).filter((seat) => players[seat] === HUMAN);
  // Where a seat is no side, the table tells the people at one screen apart by name.
  const named = (seatsAlike || game.brought) && !online && here.length > 1 ? here : [];

  /** @param {FormData} data */
  function send(data) {
    const typed = named.map((seat) => [seat, textOf(data, `names.${seat}`)]);
    const names = Object.fromEntries(typed.filter(([, name]) => name));
    return onSubmit({ seats: players, ...(online ? termsIn(data) : { names }) }, data);
  }

  return html`
    <${Form} class="seating" action="start" submit=${submit} onSubmit=${send}>
      <div class="form seating-fields">
        ${
          !seatsAlike &&
          html`<${Choices} name="side" legend=${t("Your side")} choices=${sides} value=${mine} onPick=${setPicked}
          disabled=${others.every(({ player }) => player === HUMAN)} />`
        }
        ${
          others.length === 1
            ? html`<${Choices} name="opponent" legend=${t("Your opponent")} choices=${choices} value=${others[0].player}
              onPick=${others[0].pick} />`
            : html`<div class="fields">
              ${others.map(
                ({ seat, title, player, pick }) =>
                  html`
                    <${Field} key=${seat} label=${title} options=${choices} value=${player}
                      onChange=${withValue(pick)} />
                  `,
              )}
            </div>`
        }
        ${
          named.length > 0 &&
          html`<div class="fields">
            ${named.map(
              (seat) => html`<${Field} key=${seat} name="names.${seat}" maxlength="40" placeholder=${t("optional")}
                label=${seat === mine ? t("Your name") : t("{seat}: name", { seat: seats[seat].name })} />`,
            )}
          </div>`
        }
        ${perSeat?.(players)}
        ${online && html`<${Terms} rateable=${rateable && open.length === others.length} open=${open} />`}
        ${children}
      </div>
    <//>
  `;
}

/**
 * @param {{name: string, legend: string, choices: Choice[], value: string, onPick: (value: string) => void,
 *   disabled?: boolean}} props
 */
function Choices({ name, legend, choices, value, onPick, disabled }) {
  return html`
    <fieldset class="choices" data-name=${name} disabled=${disabled}>
      <legend>${legend}</legend>
      ${choices.map(
        (choice) => html`
          <label>
            <input type="radio" name=${name} value=${choice.value} checked=${choice.value === value}
              onChange=${() => onPick(choice.value)} />
            <span><b>${choice.title}</b>${choice.line && html`<small>${choice.line}</small>`}</span>
          </label>
        `,
      )}
    </fieldset>
  `;
}
