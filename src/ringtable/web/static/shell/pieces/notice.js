/** Pages that say one thing. */
import { t } from "../i18n.js";
import { html } from "../preact.js";
import { isUnsaved } from "../storage.js";

export function Loading() {
  return html`<p class="loading" role="status">${t("Laying the table…")}</p>`;
}

/** @param {{message: string, children?: import("../preact.js").Children}} props */
export function Failure({ message, children }) {
  return html`
    <main class="notice parchment">
      <h1 role="alert">${message}</h1>
      ${children}
      <a class="button primary" href="/">${t("Start page")}</a>
      <button onClick=${() => location.reload()}>${t("Try again")}</button>
    </main>
  `;
}

/** @param {{name: string}} props Warns while the browser refuses to store what is remembered under that name. */
export function Unsaved({ name }) {
  const warning = t("This browser’s storage is full or blocked. What you enter here is lost when the page closes.");
  return isUnsaved(name) && html`<p class="fault" role="alert">${warning}</p>`;
}
