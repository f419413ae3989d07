/** Exporting an account's data, and deleting it. */
import { call, fetchFile } from "../api.js";
import { t } from "../i18n.js";
import { Field, Form } from "../pieces/form.js";
import { saveFile } from "../pieces/save-file.js";
import { toast } from "../pieces/toast.js";
import { html } from "../preact.js";
import { endLogin } from "./login.js";

export const CurrentPassword = () => html`
  <${Field} label=${t("Current password")} name="password" type="password" required autocomplete="current-password" />
`;

export function OwnData() {
  const download = async () => saveFile(await fetchFile("account/export"), "ringtable.zip");

  /** @param {FormData} data */
  async function erase(data) {
    await endLogin(() => call("DELETE", "account", { body: { password: data.get("password") } }));
    toast(t("Your account is deleted."), "news");
  }

  return html`
    <details class="part" data-part="own-data">
      <summary>${t("Export or delete the account")}</summary>
      <${Form} action="export" submit=${t("Download my data")} onSubmit=${download}>
        <p>${t("A zip file with your games, their records, your ratings and all else that is stored about you.")}</p>
      <//>
      <${Form} action="delete-account" submit=${t("Delete the account for good")} danger onSubmit=${erase}>
        <p>
          ${t("Your running games with other people are resigned, and you leave your tournaments.")}${" "}
          ${t("Opponents keep those games and their chat, without your name. All else is deleted.")}
        </p>
        <${CurrentPassword} />
      <//>
    </details>
  `;
}
