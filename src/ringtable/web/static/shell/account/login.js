/** Who is at this browser: an account, or a guest with a name. */
import { call, listTables } from "../api.js";
import { t } from "../i18n.js";
import { Field, textOf, withValue } from "../pieces/form.js";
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
 * Registers, logs in, or resets the password. This browser's seats stay a guest's: they may be a friend's.
 * @param {"accounts" | "sessions" | "password"} route
 * @param {{name?: string, token?: string, password: string, email?: string}} body
 */
export async function logIn(route, body) {
  const { token, name } = await call("POST", route, { body });
  keepLogin({ token, name });
}

export const logOut = () => endLogin(() => call("DELETE", "sessions", { body: { tokens: allTokens() } }));

/**
 * Whoever uses this browser next holds none of the account's seats.
 * @param {() => Promise<unknown>} end Has the server end the session.
 */
export async function endLogin(end) {
  const games = await listTables();
  await end();
  keepLogin(null);
  // A friend's seat at one of these tables has a token that still works, and is listed again.
  const left = new Set((await listTables()).map(({ id }) => id));
  for (const { id } of games) if (!left.has(id)) forgetTokens(id);
}

/** @param {Record<string, unknown>} props */
export function NameField(props) {
  return html`
    <${Field} label=${t("Your name")} name="name" required maxlength="40" pattern=".*\\S.*" autocomplete="nickname"
      defaultValue=${recall("name") ?? ""} onChange=${withValue((name) => remember("name", name.trim()))}
      ...${props} />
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
