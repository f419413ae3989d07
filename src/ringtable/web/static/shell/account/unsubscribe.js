/** The page behind a mail's last link. It asks first, since mail scanners open links. */
import { call } from "../api.js";
import { t } from "../i18n.js";
import { takeFragment } from "../online/links.js";
import { Form } from "../pieces/form.js";
import { Failure } from "../pieces/notice.js";
import { html, useState } from "../preact.js";

export function UnsubscribePage() {
  const [token] = useState(takeFragment);
  const [done, setDone] = useState(false);
  if (!token) return html`<${Failure} message=${t("Open the link in the mail again.")} />`;

  async function stop() {
    await call("POST", "unsubscribe", { body: { token } });
    setDone(true);
  }

  return html`
    <main class="notice parchment">
      <h1 aria-live="polite">
        ${done ? t("Your address is forgotten. No more mail will come.") : t("Stop all mail from this server?")}
      </h1>
      ${
        done
          ? html`<a class="button primary" href="/">${t("Start page")}</a>`
          : html`<${Form} action="unsubscribe" submit=${t("Stop the mail")} onSubmit=${stop}>
            <p>${t("Your address will be forgotten. Your games stay as they are.")}</p>
          <//>`
      }
    </main>
  `;
}
