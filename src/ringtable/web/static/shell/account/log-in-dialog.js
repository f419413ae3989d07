/** Logging in, and making an account. */
import { call, readServer } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Field, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { AddressField, savedNews } from "./address.js";
import { askToClaim } from "./claim.js";
import { logIn, NameField } from "./login.js";

/** @param {{onClose: () => void}} props */
export function LogInDialog({ onClose }) {
  const [isNew, setNew] = useState(false);
  const [forgotten, setForgotten] = useState(false);
  const mail = useLoaded(readServer, []).value?.mail;

  /** @param {FormData} data */
  async function send(data) {
    const body = { name: textOf(data, "name"), password: String(data.get("password")) };
    const email = textOf(data, "email") || undefined;
    await logIn(isNew ? "accounts" : "sessions", { ...body, email });
    if (email) toast(savedNews({ email, email_confirmed: false }), "news");
    askToClaim();
    onClose();
  }

  if (forgotten) return html`<${ForgottenDialog} mail=${mail} onClose=${onClose} />`;
  const title = isNew ? t("Make an account") : t("Log in");
  return html`
    <${Modal} title=${title} class="narrow" onClose=${onClose}>
      <p class="muted">
        ${t("An account is optional. It carries your games to other devices and lets you play rated games.")}
      </p>
      <${Form} action="log-in" submit=${title} onSubmit=${send}>
        <${NameField} autocomplete="username" autofocus />
        <${Field} label=${t("Password")} name="password" type="password" required maxlength="200"
          minlength=${isNew ? 8 : 1}
          autocomplete=${isNew ? "new-password" : "current-password"}
          hint=${isNew ? t("At least 8 characters.") : undefined} />
        ${isNew && mail && html`<${AddressField} />`}
      <//>
      <button class="link" data-action="other-way" onClick=${() => setNew(!isNew)}>
        ${isNew ? t("I already have an account") : t("New here? Make an account")}
      </button>
      ${
        !isNew &&
        html`<button class="link" data-action="forgotten" onClick=${() => setForgotten(true)}>
          ${t("I forgot my password")}
        </button>`
      }
    <//>
  `;
}

/** @param {{mail?: boolean, onClose: () => void}} props */
function ForgottenDialog({ mail, onClose }) {
  const [sent, setSent] = useState(false);
  /** @param {FormData} data */
  const ask = (data) =>
    call("POST", "password-resets", { body: { name: textOf(data, "name") } }).then(() => setSent(true));
  return html`
    <${Modal} title=${t("Set a new password")} class="narrow" onClose=${onClose}>
      ${!mail && html`<p>${t("This server sends no mail. Its host can set a new password.")}</p>`}
      ${
        sent &&
        html`<p role="status">
          ${t("If the account has a confirmed address, a link is on its way. If not, ask the server’s host.")}
        </p>`
      }
      ${
        mail &&
        !sent &&
        html`<${Form} action="ask-reset" submit=${t("Mail me a link")} onSubmit=${ask}>
          <${Field} label=${t("Your name or e-mail")} name="name" required maxlength="250" autocomplete="username" />
        <//>`
      }
    <//>
  `;
}
