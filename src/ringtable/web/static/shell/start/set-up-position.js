/** "Set up a position": a line of the game's notation, to play on from or to ask the Wizard about. */
import { call, createTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { Form, leaveFor, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { SeatingForm } from "./seating-form.js";

/** @import { Game, Seating } from "../types.js" */
/** @typedef {{position: string, seats: Game["seats"], waiting_for: string | null}} Checked */

/** @param {{game: Game}} props */
export function SetUpPosition({ game }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="link" data-action="set-up-position" onClick=${() => setOpen(true)}>
      ${t("Set up a position…")}
    </button>
    ${open && html`<${Dialog} game=${game} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{game: Game, onClose: () => void}} props */
function Dialog({ game, onClose }) {
  const [checked, setChecked] = useState(/** @type {Checked | null} */ (null));

  /** @param {FormData} data */
  async function check(data) {
    const body = { game: game.id, position: textOf(data, "position") };
    /** @type {Checked} */
    const found = { ...body, ...(await call("POST", "positions", { body })) };
    if (found.waiting_for) setChecked(found);
    else await begin(game, found, alone(found, "human"));
  }

  return html`
    <${Modal} title=${t("Set up a position")} class="position-dialog" onClose=${onClose}>
      ${
        checked
          ? html`<${WaysOn} game=${game} checked=${checked} />`
          : html`<${Form} action="read-position" submit=${t("Read the position")} onSubmit=${check}>
            <label class="field">
              ${t("Paste a position’s line, from a table’s menu or from another program.")}
              <textarea class="position-line" name="position" rows="8" required autofocus spellcheck=${false} />
            </label>
          <//>`
      }
    <//>
  `;
}

/** @param {{game: Game, checked: Checked}} props */
function WaysOn({ game, checked }) {
  const [busy, setBusy] = useState(false);
  const asked = checked.waiting_for ?? "";
  async function consult() {
    setBusy(true);
    await begin(game, checked, alone(checked, "wizard"), "?hint").catch((error) => toast(messageOf(error)));
    setBusy(false);
  }
  return html`
    <div class="position-asked">
      <b>${t("To move: {seat}", { seat: checked.seats[asked].name })}</b>
      <button data-action="ask-wizard" disabled=${busy} onClick=${consult}>${t("Ask the Wizard")}</button>
    </div>
    <${SeatingForm} game=${game} seats=${checked.seats} side=${asked} submit=${t("Play on")}
      onSubmit=${(/** @type {Seating} */ seating) => begin(game, checked, seating)} />
  `;
}

/** @type {(checked: Checked, other: string) => Seating} The player takes the seat that is asked. */
const alone = ({ seats, waiting_for: asked }, other) => ({
  seats: Object.fromEntries(Object.keys(seats).map((seat) => [seat, seat === asked ? "human" : other])),
  visibility: "private",
});

/** @type {(game: Game, checked: Checked, seating: Seating, query?: string) => Promise<never>} */
const begin = async (game, { position }, seating, query = "") =>
  leaveFor(`/tables/${await createTable({ game: game.id, position, ...seating })}${query}`);
