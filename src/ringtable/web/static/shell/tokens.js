/** The seats that this browser holds. Tokens never go into an address. */
import { recall, remember } from "./storage.js";

/** The server takes no more in one request. */
const MOST_SENT = 400;

/** @returns {Record<string, string[]>} */
const stored = () => recall("tokens") ?? {};

/** @param {string} id */
export const tokensFor = (id) => stored()[id] ?? [];

export const allTokens = () =>
  Object.values(stored())
    .flatMap((tokens) => tokens.slice(0, 1))
    .slice(-MOST_SENT);

/** @param {{id: string, tokens: Record<string, string>}} issued */
export function keepTokens({ id, tokens }) {
  remember("tokens", { ...stored(), [id]: Object.values(tokens) });
}

/** @param {string} id */
export function forgetTokens(id) {
  remember("tokens", { ...stored(), [id]: undefined });
}
