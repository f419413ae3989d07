/** For a player who comes to their own table with nothing to show for it, as from a mail. */
import { t } from "../i18n.js";
import { html, useState } from "../preact.js";
import { LogInDialog } from "./log-in-dialog.js";
import { useAccountName } from "./login.js";

export function LogInOffer() {
  const account = useAccountName();
  const [open, setOpen] = useState(false);
  if (account) return null;
  return html`
    <button class="primary" data-action="account" aria-haspopup="dialog"
      onClick=${() => setOpen(true)}>${t("Log in")}</button>
    ${open && html`<${LogInDialog} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {string | null} account */
export const wayBack = (account) =>
  account
    ? t("{name} has no seat here. If you played as a guest, use the browser that you played in, or your seat’s link.", {
        name: account,
      })
    : t(
        "Is one of these seats yours? Log in. If you played as a guest, use the browser that you " +
          "played in, or your seat’s link.",
      );
