/** The seats, invitations and account that this browser holds. No request has one in its address. */
import { recall, remember } from "./storage.js";

/** The server takes 400 in one request, and one may be the session's. */
const MOST_SENT = 399;

/** @returns {Record<string, string[]>} */
const stored = () => recall("tokens") ?? {};

/** @param {string} id */
export const seatTokens = (id) => stored()[id] ?? [];

/**
 * @param {string} id
 * @returns {string | undefined}
 */
export const invitationTo = (id) => recall("invitations")?.[id];

/**
 * What a request about this table carries.
 * @param {string} id
 */
export const tokensFor = (id) => [...seatTokens(id), invitationTo(id) ?? []].flat();

/** If they are too many, one for each table comes before a second for any. */
export function allTokens() {
  const tables = Object.values(stored());
  const further = tables.flatMap((tokens) => tokens.slice(1));
  return [...further, ...tables.flatMap((tokens) => tokens.slice(0, 1))].slice(-MOST_SENT);
}

/** @param {{id: string, tokens?: Record<string, string> | string[], invitation?: string}} issued */
export function keepTokens({ id, tokens, invitation }) {
  if (tokens) remember("tokens", { ...stored(), [id]: Object.values(tokens) });
  if (invitation) remember("invitations", { ...recall("invitations"), [id]: invitation });
}

/** @param {string} id */
export function forgetTokens(id) {
  remember("tokens", { ...stored(), [id]: undefined });
  remember("invitations", { ...recall("invitations"), [id]: undefined });
}

/** @typedef {{token: string, name: string}} Login */

/** @returns {Login | null} */
export const currentLogin = () => recall("login");

/** @param {Login | null} login */
export function keepLogin(login) {
  remember("login", login);
  dispatchEvent(new Event("ringtable-login"));
}

/**
 * Hears of logging in and out, in this tab or another.
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onLogin(listener) {
  const types = ["ringtable-login", "storage"];
  for (const type of types) addEventListener(type, listener);
  return () => types.forEach((type) => removeEventListener(type, listener));
}
