/** The browser's storage. Where it is blocked or full, values last as long as the page. */
import { useLayoutEffect, useReducer } from "./preact.js";

/** @type {Map<string, unknown>} */
const unsaved = new Map();
const changes = new EventTarget();
addEventListener("storage", ({ key }) => changes.dispatchEvent(new Event(key ?? "")));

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
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  changes.dispatchEvent(new Event(`ringtable.${name}`));
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(`ringtable.${name}`);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** @param {string} name Whether its value will be gone with the page. */
export const isUnsaved = (name) => unsaved.has(name);

/**
 * `recall`, drawn again whenever this tab or another changes the value. A page that keeps no copy of its own
 * cannot write an old one over another tab's work.
 * @param {string} name
 */
export function useStored(name) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => {
    changes.addEventListener(`ringtable.${name}`, redraw);
    return () => changes.removeEventListener(`ringtable.${name}`, redraw);
  }, [name]);
  return recall(name);
}

/** The names under which something is remembered. */
export function storedNames() {
  try {
    return [...unsaved.keys(), ...Object.keys(localStorage).map((key) => key.replace(/^ringtable\./, ""))];
  } catch {
    return [...unsaved.keys()];
  }
}
