/** A line under the top bar that stays for as long as it is true. */
import { t } from "../i18n.js";
import { html, useState } from "../preact.js";

/** @import { Children } from "../preact.js" */

/** @param {{name: string, text: string, dismissible?: boolean, onDismiss?: () => void, children?: Children}} props */
export function Note({ name, text, dismissible, onDismiss, children }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  function dismiss() {
    setDismissed(true);
    onDismiss?.();
  }
  return html`
    <div class="note parchment" data-part=${name}>
      <p>${text}</p>
      ${children}
      ${dismissible && html`<button class="quiet" aria-label=${t("Close")} onClick=${dismiss}>×</button>`}
    </div>
  `;
}
