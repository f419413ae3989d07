/** A sealed table while its decks are built. */
import { callTable } from "../api.js";
import { language, t } from "../i18n.js";
import { Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { builderFor } from "../start/bring.js";
import { Note } from "./note.js";
import { building, listed } from "./people.js";

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {{table: import("../types.js").TableAnswer}} props The board behind it has stand-ins for the decks. */
export function Building({ table }) {
  const { id, held, seats, sealed } = table;
  const [open, setOpen] = useState(held.length > 0);
  const unready = building(table);
  const text = t("Still building: {names}", {
    names: listed(unready.map((seat) => seats[seat].sitter ?? seats[seat].name)),
  });
  if (!open) {
    return html`<${Note} name="building" text=${text}>
      ${held.length > 0 && html`<button class="primary" onClick=${() => setOpen(true)}>${t("Your deck")}</button>`}
    <//>`;
  }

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
    <${Modal} title=${t("Sealed decks")} class="narrow" onClose=${() => setOpen(false)}>
      <p>${t("This game begins when every deck is handed in.")}</p>
      <p data-part="building">${text}</p>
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
