/** The form for a new game. */
import { createTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";

/** @import { Game } from "../types.js" */
/** @typedef {{value: string, title: string, line?: string}} Choice */

const HUMAN = "human";

/** In the order offered. A bot from another package goes by its own name. */
const PLAYERS = [
  { value: "heuristic", title: t("A sensible bot"), line: t("Has a plan, defends and plays its cards.") },
  { value: "random", title: t("A random bot"), line: t("Plays any legal move. Good for trying things out.") },
  { value: HUMAN, title: t("A friend at this screen"), line: t("Take turns; each hand is hidden from the other.") },
];

/** @param {{game: Game}} props */
export function NewGame({ game }) {
  const sides = Object.entries(game.seats).map(([value, { name }]) => ({ value, title: name }));
  const others = game.bots.filter((bot) => !PLAYERS.some(({ value }) => value === bot));
  const players = [
    ...PLAYERS.filter(({ value }) => value === HUMAN || game.bots.includes(value)),
    ...others.map((value) => ({ value, title: value })),
  ];
  const [side, setSide] = useState(sides[0]?.value);
  const [opponent, setOpponent] = useState(players[0]?.value ?? HUMAN);
  const [busy, setBusy] = useState(false);

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    setBusy(true);
    const seats = Object.fromEntries(sides.map(({ value }) => [value, value === side ? HUMAN : opponent]));
    try {
      location.assign(`/tables/${await createTable({ game: game.id, options: {}, seats })}`);
    } catch (error) {
      toast(messageOf(error));
      setBusy(false);
    }
  }

  return html`
    <form class="new-game" onSubmit=${start}>
      <h2>${game.title}</h2>
      <${Choices} name="side" legend=${t("Your side")} choices=${sides} value=${side}
        onPick=${setSide} disabled=${opponent === HUMAN} />
      <${Choices} name="opponent" legend=${t("Your opponent")} choices=${players} value=${opponent}
        onPick=${setOpponent} />
      <button class="primary" data-action="start" disabled=${busy}>${t("Begin the game")}</button>
    </form>
  `;
}

/** @param {{name: string, legend: string, choices: Choice[], value: string, onPick: (value: string) => void, disabled?: boolean}} props */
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
