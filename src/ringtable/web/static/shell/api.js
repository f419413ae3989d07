/** The routes of docs/http-api.md. */
import { language, t } from "./i18n.js";
import { allTokens, forgetTokens, keepTokens, tokensFor } from "./tokens.js";

/** @import { Game, SavedGame, TableAnswer } from "./types.js" */
/** @typedef {Record<string, string | number | undefined>} Query */

/** The message is fit to show. The status is 0 when the server did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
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
  for (const [name, value] of Object.entries({ ...query, lang: language })) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{query?: Query, body?: unknown, tokens?: string[]}} [request]
 * @returns {Promise<any>}
 */
async function call(method, path, { query = {}, body, tokens = [] } = {}) {
  const headers = new Headers();
  if (tokens.length) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  if (body) headers.set("Content-Type", "application/json");
  let response, answer;
  try {
    response = await fetch(address(path, query), { method, headers, body: JSON.stringify(body) });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new ApiError(0, t("The server does not answer. Is Ringtable still running?"));
  }
  if (!response.ok) throw new ApiError(response.status, answer?.detail ?? response.statusText);
  return answer;
}

/** @returns {Promise<Game[]>} */
export const listGames = () => call("GET", "games");

/**
 * @param {string} game
 * @param {Record<string, unknown>} [options]
 */
export const readReference = (game, options = {}) =>
  call("GET", `games/${game}/reference`, { query: { options: JSON.stringify(options) } });

/** @returns {Promise<SavedGame[]>} */
export const listTables = () => call("GET", "tables", { tokens: allTokens() });

/**
 * Starts a game, keeps its tokens in this browser and returns its id.
 * @param {{game: string, seats: Record<string, string>, options?: object, position?: object}} body
 * @returns {Promise<string>}
 */
export async function createTable(body) {
  const issued = await call("POST", "tables", { body });
  keepTokens(issued);
  return issued.id;
}

/** @param {string} id */
export async function takeLocalSeats(id) {
  keepTokens(await call("POST", `tables/${id}/tokens`));
}

/** @param {string} id */
export async function deleteTable(id) {
  await call("DELETE", `tables/${id}`, { tokens: tokensFor(id) });
  forgetTokens(id);
}

/**
 * @param {string} id
 * @param {Query} query
 * @returns {Promise<TableAnswer>}
 */
export const readTable = (id, query) =>
  call("GET", `tables/${id}`, { query, tokens: tokensFor(id) });

/**
 * @param {string} id
 * @param {{version: number, keys: string[]}} body
 * @param {Query} query
 * @returns {Promise<TableAnswer>}
 */
export const sendChoices = (id, body, query) =>
  call("POST", `tables/${id}/choices`, { query, body, tokens: tokensFor(id) });

/** @param {string} id */
export const readRecord = (id) => call("GET", `tables/${id}/record`, { tokens: tokensFor(id) });

/**
 * @param {string} id
 * @param {Query} query
 */
export function openSocket(id, query) {
  const url = address(`tables/${id}/live`, query);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url, ["ringtable", ...tokensFor(id).map((token) => `bearer.${token}`)]);
}
