/** Asking to take an action back, and answering. */
import { messageOf } from "../api.js";
import { t } from "../i18n.js";
import { Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useRef } from "../preact.js";
import { recall, remember } from "../storage.js";
import { Note } from "./note.js";
import { listed, otherPeople, whoSits } from "./people.js";

/** @import { Room } from "./context.js" */

/** @param {Room & {onClose: () => void}} props */
export function TakeBackDialog({ table, request, onClose }) {
  const needsConsent = otherPeople(table).length > 0;
  async function ask() {
    await request("POST", "takeback", { version: table.version, answer: "ask" });
    onClose();
  }
  return html`
    <${Modal} title=${t("Take back my last action")} class="narrow" onClose=${onClose}>
      <${Form} action="confirm" submit=${needsConsent ? t("Ask for a take-back") : t("Take it back")} onSubmit=${ask}>
        <p>${t(
          "The game goes back to before your last action, and the log says so. The same dice and " +
            "cards will come again.",
        )}</p>
        ${needsConsent && html`<p>${t("Every other player must agree.")}</p>`}
      <//>
    <//>
  `;
}

/** @param {Room} props */
export function TakeBackNote({ table, request }) {
  const { takeback, seats, held, version } = table;
  const mine = takeback !== null && held.includes(takeback.seat);
  const askedAt = useRef(/** @type {number | null} */ (null));
  useEffect(() => {
    if (!takeback && askedAt.current === version) toast(t("The take-back was refused."), "news");
    askedAt.current = mine ? version : null;
  }, [mine, version]);
  if (!takeback) return html`<${Lapsed} key=${table.lapsed_takeback} table=${table} />`;

  /** @param {"agree" | "refuse"} answer */
  function reply(answer) {
    askedAt.current = null;
    request("POST", "takeback", { version, answer }).catch((error) => toast(messageOf(error)));
  }

  if (takeback.waits_for.some((seat) => held.includes(seat))) {
    return html`
      <${Note} name="take-back"
        text=${t("{name} asks to take back their last action.", { name: whoSits(seats[takeback.seat]) })}>
        <button class="primary" data-action="agree" onClick=${() => reply("agree")}>${t("Agree")}</button>
        <button data-action="refuse" onClick=${() => reply("refuse")}>${t("Refuse")}</button>
      <//>
    `;
  }
  const names = listed(takeback.waits_for.map((seat) => whoSits(seats[seat])));
  return html`
    <${Note} name="take-back" text=${t("A take-back is asked. Yet to answer: {names}", { names })}>
      ${mine && html`<button data-action="withdraw" onClick=${() => reply("refuse")}>${t("Never mind")}</button>`}
    <//>
  `;
}

/** @param {Pick<Room, "table">} props */
function Lapsed({ table: { id, lapsed_takeback: asked, result } }) {
  if (asked === null || result || recall("lapsed-take-backs")?.[id] === asked) return null;
  return html`
    <${Note} name="take-back-lapsed" text=${t("A move was made before your take-back was answered, so it has lapsed.")}
      dismissible onDismiss=${() => remember("lapsed-take-backs", { ...recall("lapsed-take-backs"), [id]: asked })} />
  `;
}
