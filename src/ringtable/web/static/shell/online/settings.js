/** A seat's own settings: its name, how it is told of its turn, and its standing orders. */
import { AddressField, savedNews } from "../account/address.js";
import { NameField, nameIn } from "../account/login.js";
import { messageOf, readServer } from "../api.js";
import { notifying } from "../app/push.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Check, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { setNotifying } from "./alerts.js";
import { OrderFields, ordersIn } from "./orders.js";
import { otherPeople } from "./people.js";

/** @import { Room } from "./context.js" */

/** @param {Room & {onClose: () => void}} props */
export function SettingsDialog({ game, table, request, onClose }) {
  const seat = table.seat ?? "";
  const own = table.settings[seat];
  const { orders } = own;
  const { sitter, has_account: hasAccount } = table.seats[seat];
  const company = otherPeople(table).length > 0;
  const mail = useLoaded(readServer, []).value?.mail;

  /** @param {FormData} data */
  async function save(data) {
    // An address that is sent again gets another mail, which whoever changes an order does not want.
    const meant = textOf(data, "email") !== (own.email ?? "") || `${ordersIn(data)}` === `${orders}`;
    const address = data.has("email") && meant ? textOf(data, "email") || null : undefined;
    const saved = await request("PUT", "settings", {
      name: nameIn(data),
      email: address,
      orders: ordersIn(data),
    });
    toast(address && saved ? savedNews(saved.settings[seat]) : t("Saved."), "news");
    onClose();
  }

  return html`
    <${Modal} title=${t("Notices and standing orders")} class="narrow" onClose=${onClose}>
      <${Form} action="save" submit=${t("Save")} onSubmit=${save}>
        ${company && !hasAccount && html`<${NameField} defaultValue=${sitter ?? ""} required=${false} />`}
        <${Notifications} />
        ${company && mail && html`<${AddressField} known=${own} />`}
        ${
          Object.keys(game.orders).length > 0 &&
          html`<fieldset class="orders">
          <legend>${t("Standing orders")}</legend>
          <small>${t("They answer for you, so that a slow game does not stall. Each gives something away.")}</small>
          <${OrderFields} game=${game} ids=${Object.keys(game.orders)} given=${orders} none=${t("Ask me")} />
        </fieldset>`
        }
      <//>
    <//>
  `;
}

/** It is the browser's setting and not the seat's, so it takes effect at once. */
export function Notifications() {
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
      hint=${t("On this device, for all your games, even with the page closed.")} />
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
  `;
}
