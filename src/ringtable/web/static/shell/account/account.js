/** The optional account: its button on the start page, and its settings. */
import { call, messageOf, readServer } from "../api.js";
import { plural, t } from "../i18n.js";
import { LeaveEverywhere } from "../online/leave.js";
import { Notifications } from "../online/settings.js";
import { useLoaded } from "../pages.js";
import { Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useState } from "../preact.js";
import { profileOf } from "../profile/link.js";
import { AddressField, savedNews } from "./address.js";
import { LogInDialog } from "./log-in-dialog.js";
import { logOut, useAccountName } from "./login.js";
import { NewPassword } from "./mailed-links.js";
import { CurrentPassword, OwnData } from "./own-data.js";

/** @import { Game } from "../types.js" */
/** @import { Address } from "./address.js" */
/** @typedef {Address & {name: string, ratings: {game: string, games: number, rating: number}[]}} Account */

/** @param {{games: Game[]}} props */
export function AccountButton({ games }) {
  const name = useAccountName();
  const [open, setOpen] = useState(/** @type {"log-in" | "account" | null} */ (null));
  const close = () => setOpen(null);
  useEffect(() => void (!name && open === "account" && close()), [name]);
  return html`
    <button data-action="account" aria-haspopup="dialog" onClick=${() => setOpen(name ? "account" : "log-in")}>
      ${name ?? t("Log in")}
    </button>
    ${open === "log-in" && html`<${LogInDialog} onClose=${close} />`}
    ${open === "account" && name && html`<${AccountDialog} name=${name} games=${games} onClose=${close} />`}
  `;
}

/** @param {{name: string, games: Game[], onClose: () => void}} props */
function AccountDialog({ name, games, onClose }) {
  const { value, failure } = useLoaded(async () => {
    const [account, { mail }] = await Promise.all([call("GET", "account"), readServer()]);
    return { .../** @type {Account} */ (account), mail };
  }, []);
  const [saved, setSaved] = useState(/** @type {Account | null} */ (null));

  /** @param {FormData} data */
  async function saveEmail(data) {
    const body = { email: textOf(data, "email") || null, password: data.get("password") };
    const account = await call("PUT", "account", { body });
    setSaved(account);
    toast(savedNews(account), "news");
  }

  /**
   * @param {FormData} data
   * @param {HTMLFormElement} form
   */
  async function savePassword(data, form) {
    await call("PUT", "account", { body: { password: data.get("password"), new_password: data.get("new") } });
    form.reset();
    toast(t("The password is changed, and your other devices are logged out."), "news");
  }

  return html`
    <${Modal} title=${name} class="narrow" onClose=${onClose}>
      ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
      ${value?.ratings.map(
        ({ game, games: n, rating }) => html`<p>
          <b>${games.find(({ id }) => id === game)?.title ?? game}:</b>${" "}
          ${plural("rated {rating} after {n} game", "rated {rating} after {n} games", n, { rating })}
        </p>`,
      )}
      <a class="button" data-action="profile" href=${profileOf(name)}>${t("Profile and finished games")}</a>
      <div class="part"><${Notifications} /></div>
      <${LeaveEverywhere} />
      ${
        (value?.mail || value?.email) &&
        html`<details class="part" data-part="address">
          <summary>${t("Your address")}</summary>
          <${Form} action="save-email" submit=${t("Save the address")} onSubmit=${saveEmail}>
            <${AddressField} known=${saved ?? value} />
            <${CurrentPassword} />
          <//>
        </details>`
      }
      <details class="part" data-part="password">
        <summary>${t("Set a new password")}</summary>
        <${Form} action="save-password" submit=${t("Change the password")} onSubmit=${savePassword}>
          <input hidden autocomplete="username" value=${name} />
          <${CurrentPassword} />
          <${NewPassword} />
        <//>
      </details>
      <${OwnData} />
      <button data-action="log-out"
        onClick=${() => logOut().catch((error) => toast(messageOf(error)))}>${t("Log out")}</button>
    <//>
  `;
}
