/** Who is at this browser: an account, or a guest with a name. */
import { call, listTables } from "../api.js";
import { t } from "../i18n.js";
import { Field, textOf } from "../pieces/form.js";
import { html, useEffect, useState } from "../preact.js";
import { recall, remember } from "../storage.js";
import { allTokens, currentLogin, forgetTokens, keepLogin, onLogin } from "../tokens.js";

/** The account's name, or null for a guest. */
export function useAccountName() {
  const [name, setName] = useState(currentLogin()?.name ?? null);
  useEffect(() => {
    const look = () => setName(currentLogin()?.name ?? null);
    look();
    return onLogin(look);
  }, []);
  return name;
}

/**
 * Registers or logs in. The seats that this browser holds become the account's.
 * @param {"accounts" | "sessions"} route
 * @param {{name: string, password: string, email?: string}} body
 */
export async function logIn(route, body) {
  const { token, name } = await call("POST", route, { body, tokens: allTokens() });
  keepLogin({ token, name });
}

/** Whoever uses this browser next holds none of the account's seats. */
export async function logOut() {
  for (const { id, held, seats } of await listTables()) {
    if (held.every((seat) => seats[seat].has_account)) forgetTokens(id);
  }
  await call("DELETE", "sessions");
  keepLogin(null);
}

/** @param {Record<string, unknown>} props */
export function NameField(props) {
  return html`
    <${Field} label=${t("Your name")} name="name" required maxlength="40" pattern=".*\\S.*" autocomplete="nickname"
      defaultValue=${recall("name") ?? ""} ...${props} />
  `;
}

/**
 * What was typed into a `NameField`, which the next one will offer.
 * @param {FormData} data
 */
export function nameIn(data) {
  const name = textOf(data, "name");
  if (name) remember("name", name);
  return name || undefined;
}
