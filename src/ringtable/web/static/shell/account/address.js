/** Giving an e-mail address. */
import { t } from "../i18n.js";
import { Field } from "../pieces/form.js";
import { html } from "../preact.js";

/** @typedef {{email: string | null, email_confirmed: boolean}} Address */

/** @param {{known?: Address}} props */
export function AddressField({ known }) {
  const hint =
    known?.email && !known.email_confirmed
      ? t("Not yet confirmed: open the link that was mailed to it, or save it again for a new one.")
      : t("For a mail when a game waits for you. Leave it empty for none.");
  return html`
    <${Field} label=${t("E-mail")} name="email" type="email" autocomplete="email" defaultValue=${known?.email ?? ""}
      hint=${hint} />
  `;
}

/** @param {Address} saved */
export const savedNews = ({ email, email_confirmed: confirmed }) =>
  email && !confirmed ? t("To confirm your address, open the link mailed to {email}.", { email }) : t("Saved.");
