/** A seat's own settings: its name, how it is told of its turn, and its standing orders. */
import { NameField, nameIn } from "../account/login.js";
import { messageOf, readServer } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Check, Field, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { notifying, setNotifying } from "./alerts.js";
import { otherPeople } from "./people.js";

/** @import { Room } from "./context.js" */

/** @param {Room & {onClose: () => void}} props */
export function SettingsDialog({ game, table, request, onClose }) {
  const seat = table.seat ?? "";
  const { orders, email } = table.settings[seat];
  const { sitter, has_account: hasAccount } = table.seats[seat];
  const company = otherPeople(table).length > 0;
  const mail = useLoaded(readServer, []).value?.mail;

  /** @param {FormData} data */
  async function save(data) {
    const address = data.has("email") ? textOf(data, "email") || null : undefined;
    await request("PUT", "settings", { name: nameIn(data), email: address, orders: data.getAll("order") });
    toast(t("Saved."), "news");
    onClose();
  }

  return html`
    <${Modal} title=${t("Notices and standing orders")} class="narrow" onClose=${onClose}>
      <${Form} action="save" submit=${t("Save")} onSubmit=${save}>
        ${company && !hasAccount && html`<${NameField} defaultValue=${sitter ?? ""} required=${false} />`}
        <${Notifications} />
        ${
          company &&
          mail &&
          html`<${Field} label=${t("E-mail")} name="email" type="email" autocomplete="email" defaultValue=${email ?? ""}
          hint=${t("For a mail when a game waits for you. Leave it empty for none.")} />`
        }
        ${
          Object.keys(game.orders).length > 0 &&
          html`<fieldset class="orders">
          <legend>${t("Standing orders")}</legend>
          <small>${t("They answer for you, so that a slow game does not stall. Each gives something away.")}</small>
          ${Object.entries(game.orders).map(
            ([id, { label, gives_away: hint }]) =>
              html`
                <${Check} name="order" value=${id} label=${label} hint=${hint} defaultChecked=${orders.includes(id)} />
              `,
          )}
        </fieldset>`
        }
      <//>
    <//>
  `;
}

/** It is the browser's setting and not the seat's, so it takes effect at once. */
function Notifications() {
  const [checked, setChecked] = useState(notifying);
  const [fault, setFault] = useState("");
  async function toggle() {
    setChecked(!checked);
    setFault("");
    await setNotifying(!checked).catch((error) => setFault(messageOf(error)));
    setChecked(notifying());
  }
  return html`
    <${Check} label=${t("Notify me when it is my move")} checked=${checked} onChange=${toggle}
      hint=${t("In this browser, while the table is open in a tab that you are not looking at.")} />
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
  `;
}
