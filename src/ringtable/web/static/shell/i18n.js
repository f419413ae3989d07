/** Translation. The catalogue is here before any importer runs, so `t` works at module level. */
import { recall, remember } from "./storage.js";

// With no choice remembered, the server goes by the browser's Accept-Language.
const chosen = recall("language");
const response = await fetch(`/api/messages${chosen ? `?lang=${encodeURIComponent(chosen)}` : ""}`);

/**
 * @type {{language: string, languages: string[], forms: Record<string, number>, messages: Record<string,
 *   string | string[]>}}
 */
const catalogue = await response.json();
const messages = new Map(Object.entries(catalogue.messages));

export const { language, languages } = catalogue;
document.documentElement.lang = language;
const PLURALS = new Intl.PluralRules(language);

/**
 * @param {string} message With placeholders such as `{name}`.
 * @param {Record<string, unknown>} [values]
 */
export function t(message, values = {}) {
  const found = messages.get(message);
  return fill(typeof found === "string" ? found : message, values);
}

/**
 * The form that suits `n`, which the message may show as `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Record<string, unknown>} [values]
 */
export function plural(one, many, n, values = {}) {
  const found = messages.get(one);
  const form = catalogue.forms[PLURALS.select(n)] ?? -1;
  const translated = Array.isArray(found) ? found.at(form) : undefined;
  return fill(translated ?? (n === 1 ? one : many), { n, ...values });
}

/**
 * Marks a message that is given to `t` later.
 * @param {string} message
 */
export function N_(message) {
  return message;
}

/** @param {string} code */
export function switchLanguage(code) {
  remember("language", code);
  location.reload();
}

/**
 * @param {string} message
 * @param {Record<string, unknown>} values
 */
function fill(message, values) {
  return message.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
