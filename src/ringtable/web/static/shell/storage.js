/** The browser's storage. Where it is blocked or full, values last as long as the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} Null if there is none.
 */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`ringtable.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`ringtable.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
