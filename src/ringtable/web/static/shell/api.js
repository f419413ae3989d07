/** The routes of docs/http-api.md. */
import { language, t } from "./i18n.js";
import { toast } from "./pieces/toast.js";
import { recall, remember } from "./storage.js";
import { allTokens, currentLogin, forgetTokens, keepLogin, standingTokens, storeTokens, tokensFor } from "./tokens.js";

/** @import { Issued } from "./tokens.js" */
/** @import { Game, SavedGame, Seating, TableAnswer } from "./types.js" */
/** @typedef {Record<string, string | number | undefined>} Query */

/** A connection that has died silently gives no error, so an answer is waited for only so long. */
const PATIENCE_MS = 30_000;
const RETRY_WAITS_MS = [300, 900, 2000];
const FOR_GUESTS_TOO = ["my-tables", "key-ring", "qr-code"];
const DAY_MS = 86_400_000;

/** The message is fit to show. The status is 0 when the server did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {any} [answer] The refusal's whole body.
   */
  constructor(status, message, answer) {
    super(message);
    this.answer = answer;
    this.status = status;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof ApiError ? error.status : null);

/**
 * @param {string} path
 * @param {Query} query
 */
function address(path, query) {
  const url = new URL(`/api/${path}`, location.href);
  for (const [name, value] of Object.entries({ lang: language, ...query })) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/** @param {string[]} tokens */
const withSession = (tokens) => [...tokens, ...standingTokens()];

/**
 * The session's token goes with `tokens`. A `body` that is a file is sent as it is.
 * @param {string} method
 * @param {string} path
 * @param {{query?: Query, body?: unknown, tokens?: string[]}} [request]
 * @returns {Promise<any>}
 */
export async function call(method, path, request = {}) {
  const { query = {}, body, tokens = [] } = request;
  const login = currentLogin();
  const headers = new Headers();
  if (withSession(tokens).length) headers.set("Authorization", `Bearer ${withSession(tokens).join(",")}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const sent =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  let response, answer;
  try {
    response = await fetch(address(path, query), { method, headers, ...sent });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new ApiError(0, t("The server does not answer. Is Ringtable still running?"));
  }
  if (response.status === 401 && login) {
    if (currentLogin()?.token === login.token) dropEndedLogin();
    if (method === "GET" || tokens.length || FOR_GUESTS_TOO.includes(path)) return call(method, path, request);
  }
  if (!response.ok) throw new ApiError(response.status, answer?.detail ?? response.statusText, answer);
  return answer;
}

/**
 * A file of the account's. It may take long.
 * @param {string} path
 */
export async function fetchFile(path) {
  const response = await fetch(address(path, {}), { headers: { Authorization: `Bearer ${withSession([])}` } });
  if (!response.ok) throw new ApiError(response.status, (await response.json()).detail);
  return response.blob();
}

/** For when the server no longer knows the session. */
export function dropEndedLogin() {
  keepLogin(null);
  toast(t("You have been logged out. Log in again to see your account’s games."));
}

/**
 * Whether a request that failed so may have been carried out all the same.
 * @param {unknown} error
 */
export const isInDoubt = (error) => [0, 502, 503, 504].includes(statusOf(error) ?? -1);

/**
 * Tries again while the outcome is in doubt. Only for a request that cannot take effect twice.
 * @template T
 * @param {(again: boolean) => Promise<T>} request
 */
export async function persist(request) {
  for (let attempt = 0; ; attempt += 1) {
    try {
      return await request(attempt > 0);
    } catch (error) {
      if (!isInDoubt(error) || attempt === RETRY_WAITS_MS.length) throw error;
      await new Promise((done) => setTimeout(done, RETRY_WAITS_MS[attempt]));
    }
  }
}

/**
 * Any route of a table, with this browser's tokens for it.
 * @param {string} method
 * @param {string} id
 * @param {string} route
 * @param {{query?: Query, body?: unknown}} [request]
 */
export const callTable = (method, id, route, request) =>
  call(method, `tables/${id}/${route}`, { ...request, tokens: tokensFor(id) });

/** @returns {Promise<{mail: boolean, url: string | null}>} */
export const readServer = () => call("GET", "server");

/** @returns {Promise<Game[]>} */
export const listGames = () => call("GET", "games");

/**
 * @param {string} game
 * @param {Record<string, unknown>} [options]
 */
export const readReference = (game, options = {}) =>
  call("GET", `games/${game}/reference`, { query: { options: JSON.stringify(options) } });

/** @param {string} id */
export const readTableReference = (id) => callTable("GET", id, "reference");

/** @returns {Promise<SavedGame[]>} */
export const listTables = () => call("POST", "my-tables", { body: { tokens: allTokens() } });

/**
 * Keeps new tokens in this browser's storage, and on its key ring in case that is lost.
 * @param {Issued} issued
 */
export async function keepTokens(issued) {
  storeTokens(issued);
  if (!issued.tokens || issued.in_account) return;
  remember("key-ring", null);
  await syncKeyRing();
}

/** Gets back the seats that this browser has forgotten. If that fails, the next page tries again. */
export async function syncKeyRing() {
  if (Date.now() - (recall("key-ring") ?? 0) < DAY_MS) return;
  const answer = await call("POST", "key-ring", { body: { tokens: allTokens() } }).catch(() => null);
  if (!answer) return;
  for (const [id, tokens] of Object.entries(answer.tokens)) storeTokens({ id, tokens });
  remember("key-ring", Date.now());
}

/**
 * Starts a game, keeps its tokens in this browser and returns its id.
 * @param {Seating & {game: string, options?: object, sealed?: object, position?: object | string,
 *   lesson?: boolean}} body
 * @returns {Promise<string>}
 */
export async function createTable(body) {
  const issued = await call("POST", "tables", { body });
  await keepTokens(issued);
  return issued.id;
}

/** @param {string} id */
export async function takeLocalSeats(id) {
  await keepTokens(await call("POST", `tables/${id}/tokens`));
}

/** @param {string} id */
export async function deleteTable(id) {
  await call("DELETE", `tables/${id}`, { tokens: tokensFor(id) });
  forgetTokens(id);
  remember(`notes.${id}`, null);
}

/**
 * @param {string} id
 * @param {Query} query
 * @returns {Promise<TableAnswer>}
 */
export const readTable = (id, query) => call("GET", `tables/${id}`, { query, tokens: tokensFor(id) });

/**
 * @param {string} id
 * @param {{version: number, keys: string[]}} body
 * @param {Query} query
 * @returns {Promise<TableAnswer>}
 */
export const sendChoices = (id, body, query) => callTable("POST", id, "choices", { query, body });

/** @param {string} id */
export const readRecord = (id) => callTable("GET", id, "record");

/**
 * @param {string} id
 * @param {Query} query
 */
export function openSocket(id, query) {
  const url = address(`tables/${id}/live`, query);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url, ["ringtable", ...withSession(tokensFor(id)).map((token) => `bearer.${token}`)]);
}
