/** Logging in, and making an account. */
import { readServer } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Field, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { askToClaim } from "./claim.js";
import { logIn, NameField } from "./login.js";

/** @param {{onClose: () => void}} props */
export function LogInDialog({ onClose }) {
  const [isNew, setNew] = useState(false);
  const mail = useLoaded(readServer, []).value?.mail;

  /** @param {FormData} data */
  async function send(data) {
    const body = { name: textOf(data, "name"), password: String(data.get("password")) };
    await logIn(isNew ? "accounts" : "sessions", { ...body, email: textOf(data, "email") || undefined });
    askToClaim();
    onClose();
  }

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
        ${
          isNew &&
          mail &&
          html`<${Field} label=${t("E-mail")} name="email" type="email" autocomplete="email"
          hint=${t("For a mail when a game waits for you. Leave it empty for none.")} />`
        }
      <//>
      <button class="link" data-action="other-way" onClick=${() => setNew(!isNew)}>
        ${isNew ? t("I already have an account") : t("New here? Make an account")}
      </button>
    <//>
  `;
}
