/** Days of leave, which stop a days clock. */
import { call } from "../api.js";
import { plural, t } from "../i18n.js";
import { Field, Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html } from "../preact.js";

/** @import { Room } from "./context.js" */

const DAY = 86400;

/** @param {Room & {onClose: () => void}} props */
export function LeaveDialog({ table, request, onClose }) {
  const seat = table.held[0];
  const left = Math.floor((table.clock?.leave_left?.[seat] ?? 0) / DAY + 0.001);
  const take = (/** @type {number} */ days) => request("PUT", "leave", { days }).then(onClose);
  return html`
    <${Modal} title=${t("Days of leave")} class="narrow" onClose=${onClose}>
      <p>${t("Your clock stands while you are on leave, and the others see that you are. You may still move.")}</p>
      <p>${plural("You have {n} day left in this game.", "You have {n} days left in this game.", left)}</p>
      ${
        left > 0 &&
        html`<${Form} action="take-leave" submit=${t("Take leave")}
          onSubmit=${(/** @type {FormData} */ data) => take(Number(data.get("days")))}>
          <${Field} label=${t("Days from now")} name="days" type="number" required min="1" max=${left} autofocus />
        <//>`
      }
      ${
        Boolean(table.clock?.away?.[seat]) &&
        html`<${Form} action="end-leave" submit=${t("I am back")} onSubmit=${() => take(0)} />`
      }
    <//>
  `;
}

/** For all of an account's games at once. */
export function LeaveEverywhere() {
  /** @param {FormData} data */
  async function take(data) {
    const days = Number(data.get("days"));
    const granted = Object.values((await call("PUT", "account/leave", { body: { days } })).days);
    dispatchEvent(new Event("ringtable-games"));
    const short = granted.filter((one) => one < days - 0.01).length;
    if (!granted.length) throw new Error(t("None of your running games has a days clock."));
    if (short) throw new Error(t("Games with fewer days of leave than that: {n}. See My games.", { n: short }));
    toast(days ? t("Your clocks stand in all your games.") : t("Your clocks run again."), "news");
  }
  return html`
    <details class="part" data-part="leave">
      <summary>${t("Days of leave")}</summary>
      <${Form} action="take-leave" submit=${t("Take leave in all my games")} onSubmit=${take}>
        <${Field} label=${t("Days from now")} name="days" type="number" required min="0" max="60"
          hint=${t("Give 0 when you are back early.")} />
      <//>
    </details>
  `;
}
