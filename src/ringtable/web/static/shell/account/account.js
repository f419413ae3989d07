/** The optional account: its button on the start page, and its settings. */
import { call, messageOf, readServer } from "../api.js";
import { plural, t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Field, Form, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useState } from "../preact.js";
import { LogInDialog } from "./log-in-dialog.js";
import { logOut, useAccountName } from "./login.js";

/** @import { Game } from "../types.js" */
/** @typedef {{name: string, email: string | null, ratings: {game: string, games: number, rating: number}[]}} Account */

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

  /** @param {FormData} data */
  async function saveEmail(data) {
    await call("PUT", "account", { body: { email: textOf(data, "email") || null } });
    toast(t("Saved."), "news");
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
      ${
        (value?.mail || value?.email) &&
        html`<${Form} class="part" action="save-email" submit=${t("Save the address")} onSubmit=${saveEmail}>
        <${Field} label=${t("E-mail")} name="email" type="email" autocomplete="email" defaultValue=${value.email ?? ""}
          hint=${t("For a mail when a game waits for you. Leave it empty for none.")} />
      <//>`
      }
      <${Form} class="part" action="save-password" submit=${t("Change the password")} onSubmit=${savePassword}>
        <input hidden autocomplete="username" value=${name} />
        <${Field} label=${t("Current password")} name="password" type="password" required
          autocomplete="current-password" />
        <${Field} label=${t("New password")} name="new" type="password" required minlength="8" maxlength="200"
          autocomplete="new-password" hint=${t("At least 8 characters.")} />
      <//>
      <button data-action="log-out"
        onClick=${() => logOut().catch((error) => toast(messageOf(error)))}>${t("Log out")}</button>
    <//>
  `;
}
