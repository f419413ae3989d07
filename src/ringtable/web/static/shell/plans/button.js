/** The top bar's way to a plan. */
import { t } from "../i18n.js";
import { html } from "../preact.js";

/** @param {import("./context.js").Planning} props */
export function PlanButton({ sketch, count, open }) {
  if (sketch) {
    return html`
      <button class="primary" data-action="review-plan" aria-haspopup="dialog" onClick=${open}>
        ${count ? t("Finish the plan ({n})", { n: count }) : t("Stop planning")}
      </button>
    `;
  }
  return html`
    <button data-action="plan" data-planned=${count > 0 || undefined} onClick=${open}
      title=${t("Queue your next actions while you wait.")}>
      ${count ? t("Plan ({n})", { n: count }) : t("Plan")}
    </button>
  `;
}
