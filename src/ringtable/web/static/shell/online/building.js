/** A sealed table while its decks are built. */
import { callTable } from "../api.js";
import { language, t } from "../i18n.js";
import { Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html } from "../preact.js";
import { builderFor } from "../start/bring.js";
import { Note } from "./note.js";
import { building, listed } from "./people.js";

/** @import { TableAnswer } from "../types.js" */

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {TableAnswer} table */
const whoBuilds = (table) =>
  t("Still building: {names}", {
    names: listed(building(table).map((seat) => table.seats[seat].sitter ?? table.seats[seat].name)),
  });

/** @param {{table: TableAnswer, onOpen: () => void}} props */
export const BuildingNote = ({ table, onOpen }) => html`
  <${Note} name="building-note" text=${whoBuilds(table)}>
    ${table.held.length > 0 && html`<button class="primary" onClick=${onOpen}>${t("Your deck")}</button>`}
  <//>
`;

/** @param {{table: TableAnswer, onClose: () => void}} props The board behind it has stand-ins for the decks. */
export function BuildingDialog({ table, onClose }) {
  const { id, held, seats, sealed } = table;
  const unready = building(table);

  /** @param {string} seat */
  function link(seat) {
    const label = unready.includes(seat) ? t("Open your packs and build") : t("Change your deck");
    return html`<a class="button ${unready.includes(seat) ? "primary" : ""}" data-action="build"
      href="${builderFor(table.game, `tables/${id}`)}&seat=${seat}">
      ${held.length > 1 ? `${seats[seat].name}: ${label}` : label}
    </a>`;
  }

  const ready = !held.some((seat) => unready.includes(seat));
  return html`
    <${Modal} title=${t("Sealed decks")} class="narrow" onClose=${onClose}>
      <p>${t("This game begins when every deck is handed in.")}</p>
      <p data-part="building">${whoBuilds(table)}</p>
      ${held.map(link)}
      ${
        sealed?.due &&
        html`<p>
          ${t("From {time} the game may be begun without them, and they play their starters.", {
            time: WHEN.format(new Date(sealed.due)),
          })}
        </p>`
      }
      ${
        sealed?.due &&
        ready &&
        html`<${Form} action="begin" submit=${t("Begin the game")} onSubmit=${() => callTable("POST", id, "start")} />`
      }
    <//>
  `;
}
