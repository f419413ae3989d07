/** The pages behind the links in mails. Each asks first, since mail scanners open links. */
import { call } from "../api.js";
import { t } from "../i18n.js";
import { takeFragment } from "../online/links.js";
import { Field, Form } from "../pieces/form.js";
import { Failure } from "../pieces/notice.js";
import { html, useState } from "../preact.js";
import { logIn } from "./login.js";

/**
 * @typedef {object} LinkPage
 * @property {string} question
 * @property {() => unknown} Body
 * @property {string} submit
 * @property {(token: string, data: FormData) => Promise<unknown>} send
 * @property {string} done
 */

/** @type {Record<string, LinkPage>} */
export const LINK_PAGES = {
  unsubscribe: {
    question: t("Stop all mail from this server?"),
    Body: () => html`<p>${t("Your address will be forgotten. Your games stay as they are.")}</p>`,
    submit: t("Stop the mail"),
    send: (token) => call("POST", "unsubscribe", { body: { token } }),
    done: t("Your address is forgotten. No more mail will come."),
  },
  confirm: {
    question: t("Get mail about your games?"),
    Body: () => html`<p>${t("Each mail has a link that stops them all.")}</p>`,
    submit: t("Confirm the address"),
    send: (token) => call("POST", "confirm", { body: { token } }),
    done: t("Your address is confirmed."),
  },
  reset: {
    question: t("Set a new password"),
    Body: () => html`<${NewPassword} />`,
    submit: t("Change the password"),
    send: (token, data) => logIn("password", { token, password: String(data.get("new")) }),
    done: t("The password is changed, and your other devices are logged out."),
  },
};

export const NewPassword = () => html`
  <${Field} label=${t("New password")} name="new" type="password" required minlength="8" maxlength="200"
    autocomplete="new-password" hint=${t("At least 8 characters.")} />
`;

/** @param {{name: string}} props */
export function MailedLinkPage({ name }) {
  const [token] = useState(takeFragment);
  const [sent, setSent] = useState(false);
  if (!token) return html`<${Failure} message=${t("Open the link in the mail again.")} />`;
  const { question, Body, submit, send, done } = LINK_PAGES[name];
  const follow = (/** @type {FormData} */ data) => send(token, data).then(() => setSent(true));
  return html`
    <main class="notice parchment">
      <h1 aria-live="polite">${sent ? done : question}</h1>
      ${!sent && html`<${Form} action=${name} submit=${submit} onSubmit=${follow}><${Body} /><//>`}
      <a class="button ${sent ? "primary" : ""}" href="/">${t("Start page")}</a>
    </main>
  `;
}
