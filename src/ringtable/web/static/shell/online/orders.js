/** Standing orders as fields of a form, and those for one battle. */
import { t } from "../i18n.js";
import { Check, Field, Form, withValue } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";

/** @import { Game } from "../types.js" */
/** @import { Room } from "./context.js" */

/** @param {FormData} data */
export const ordersIn = (data) => data.getAll("order").filter(Boolean);

/**
 * A box for an order that stands alone, and a list for each group.
 * @param {{game: Game, ids: string[], given: string[], none: string}} props `none` heads each list.
 */
export function OrderFields({ game: { orders }, ids, given, none }) {
  return ids.map((id) => {
    const { label, gives_away: hint, group } = orders[id];
    const ticked = given.includes(id);
    if (!group) return html`<${Check} name="order" value=${id} label=${label} hint=${hint} defaultChecked=${ticked} />`;
    const members = ids.filter((one) => orders[one].group === group);
    return id === members[0] && html`<${Group} orders=${orders} ids=${members} given=${given} none=${none} />`;
  });
}

/** @param {{orders: Game["orders"], ids: string[], given: string[], none: string}} props */
function Group({ orders, ids, given, none }) {
  const [chosen, choose] = useState(ids.find((id) => given.includes(id)) ?? "");
  const options = [{ value: "", title: none }, ...ids.map((id) => ({ value: id, title: orders[id].label }))];
  return html`
    <${Field} name="order" label=${orders[ids[0]].group} options=${options} value=${chosen}
      hint=${orders[chosen]?.gives_away} onChange=${withValue(choose)} />
  `;
}

/** @param {Room & {onClose: () => void}} props */
export function BattleOrdersDialog({ game, table, request, onClose }) {
  const [battle] = useState(table.battle);
  /** @param {FormData} data */
  async function save(data) {
    await request("PUT", "battle-orders", { battle, orders: ordersIn(data) });
    toast(t("Saved."), "news");
    onClose();
  }
  return html`
    <${Modal} title=${t("Orders for this battle")} class="narrow" onClose=${onClose}>
      <${Form} action="save" submit=${t("Save")} onSubmit=${save}>
        <p>${t("They answer for you until this battle ends, and come before your standing orders.")}</p>
        <${OrderFields} game=${game} ids=${game.battle_orders} given=${table.plans[table.seat ?? ""].battle_orders}
          none=${t("As usual")} />
      <//>
    <//>
  `;
}
