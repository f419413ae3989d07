/** The seats, invitations and account that this browser holds. No request has one in its address. */
import { recall, remember } from "./storage.js";

/** As many as the server takes in one body. */
const MOST_SENT = 1500;
const HOST_KEY = /^#(host\.[\w-]+)$/;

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

/**
 * @typedef {{id: string, tokens?: Record<string, string> | string[], invitation?: string, owner?: string,
 *   in_account?: boolean}} Issued
 */

/**
 * What an account holds is not kept here, so that it ends with the session.
 * @param {Issued} issued
 */
export function storeTokens({ id, tokens, invitation, owner, in_account: inAccount }) {
  if (tokens && !inAccount) remember("tokens", { ...stored(), [id]: owner ? [owner] : Object.values(tokens) });
  if (invitation) remember("invitations", { ...recall("invitations"), [id]: invitation });
}

/** Takes the key out of the address that the program printed. */
export function takeHostKey() {
  const [, key] = HOST_KEY.exec(location.hash) ?? [];
  if (!key) return false;
  remember("host-key", key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/**
 * What every request carries: the session and the host key, where this browser has them.
 * @returns {string[]}
 */
export const standingTokens = () => [currentLogin()?.token, recall("host-key")].filter(Boolean);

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
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}
