/** A plan in words: to save, to look over, and when it has lapsed. */
import { messageOf } from "../api.js";
import { t } from "../i18n.js";
import { useRoom } from "../online/context.js";
import { Note } from "../online/note.js";
import { Check, Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html } from "../preact.js";

/** @import { Room } from "../online/context.js" */
/** @import { Game, GameEvent, PlannedAction } from "../types.js" */
/** @import { Sketch } from "./context.js" */

/** @param {PlannedAction} action */
const inWords = ({ labels }) => html`<b>${labels.join(" › ")}</b>`;

/** @type {(game: Game, allowed: string[]) => string} */
const terms = (game, allowed) =>
  allowed.length
    ? t("Also after: {what}", { what: allowed.map((id) => game.allowances[id]).join("; ") })
    : t("Only after a quiet move");

/**
 * @param {object} props
 * @param {Sketch} props.sketch
 * @param {string[][]} props.allows For each action; it may be shorter.
 * @param {(allows: string[][]) => void} props.onAllow
 * @param {() => void} props.onUndo
 * @param {() => void} props.onEnd
 * @param {() => void} props.onClose
 */
export function ComposedPlan({
  sketch: { actions, unfinished, end, version },
  allows,
  onAllow,
  onUndo,
  onEnd,
  onClose,
}) {
  const { game, table, request, show } = /** @type {Room} */ (useRoom());
  const allowed = actions.map((_, n) => allows[n] ?? []);
  /** @type {(n: number, id: string) => void} */
  const toggle = (n, id) =>
    onAllow(allowed.with(n, allowed[n].includes(id) ? allowed[n].filter((one) => one !== id) : [...allowed[n], id]));

  async function save() {
    await request("PUT", "plan", { version, actions: actions.map(({ keys }, n) => ({ keys, allows: allowed[n] })) });
    toast(t("Your plan is saved. No one else can see it."), "news");
    onEnd();
  }

  if (!actions.length) {
    const fighting = table.battle !== null && game.battle_orders.length > 0;
    const giveOrders = () => {
      onEnd();
      show(fighting ? "battle-orders" : "settings");
    };
    return html`
      <${Modal} title=${t("Nothing can be planned yet")} class="narrow" onClose=${onEnd}>
        <p>${end}</p>
        <div class="buttons">
          <button class="primary" data-action="give-orders" onClick=${giveOrders}>
            ${fighting ? t("Orders for this battle") : t("Standing orders")}
          </button>
        </div>
      <//>
    `;
  }
  return html`
    <${Modal} title=${t("Your plan")} class="narrow" onClose=${onClose}>
      <${Form} action="save-plan" submit=${t("Save the plan")} onSubmit=${save}>
        <p>${t("Each action is taken for you when your turn comes. Anything that it does not allow ends the plan.")}</p>
        <ol class="plan">
          ${actions.map(
            (action, n) => html`
              <li>
                ${inWords(action)}
                <details>
                  <summary>${terms(game, allowed[n])}</summary>
                  <small>${t("A quiet move has none of these. Tick what may come before this action:")}</small>
                  ${Object.entries(game.allowances).map(
                    ([id, label]) => html`
                      <${Check} value=${id} label=${label} checked=${allowed[n].includes(id)}
                        onChange=${() => toggle(n, id)} />
                    `,
                  )}
                </details>
              </li>
            `,
          )}
        </ol>
        ${end && html`<p>${t("The plan ends here.")} ${end}</p>`}
        ${unfinished.length > 0 && html`<p>${t("The action that you have not finished is left out.")}</p>`}
        <div class="buttons">
          <button type="button" data-action="discard-plan" onClick=${onEnd}>${t("Stop without saving")}</button>
          ${
            end
              ? html`<button type="button" data-action="undo-plan" onClick=${onUndo}>${t("Undo")}</button>`
              : html`<button type="button" data-action="extend-plan" onClick=${onClose}>${t("Plan further")}</button>`
          }
        </div>
      <//>
    <//>
  `;
}

/** @param {{game: Game, actions: PlannedAction[], onChange: () => void, onClose: () => void}} props */
export function KeptPlan({ game, actions, onChange, onClose }) {
  const { request } = /** @type {Room} */ (useRoom());
  const drop = () => request("DELETE", "plan").then(onClose, (error) => toast(messageOf(error)));
  return html`
    <${Modal} title=${t("Your plan")} class="narrow" onClose=${onClose}>
      <ol class="plan">
        ${actions.map((action) => html`<li>${inWords(action)}<small>${terms(game, action.allows)}</small></li>`)}
      </ol>
      <div class="buttons">
        <button data-action="drop-plan" onClick=${drop}>${t("Drop the plan")}</button>
        <button class="primary" data-action="change-plan" onClick=${onChange}>${t("Change the plan")}</button>
      </div>
    <//>
  `;
}

/** @param {Room & {events: GameEvent[]}} props */
export function LapseNote({ table, events, request }) {
  const lapse = table.plans[table.seat ?? ""]?.lapsed;
  if (!lapse) return null;
  const text = [t("Your plan has lapsed."), lapse.text, events[lapse.event ?? -1]?.text].filter(Boolean).join(" ");
  const forget = () => request("DELETE", "plan").catch((error) => toast(messageOf(error)));
  return html`<${Note} name="plan-lapsed" text=${text} dismissible onDismiss=${forget} />`;
}
