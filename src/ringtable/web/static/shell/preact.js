/** The one door to the vendored Preact and htm. */
import htm from "../vendor/htm/index.js";
import { h } from "../vendor/preact/index.js";

export {
  useCallback,
  useContext,
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "../vendor/preact/hooks.js";
export { createContext, Fragment, render } from "../vendor/preact/index.js";

/** @typedef {import("../vendor/preact/index.js").ComponentChildren} Children */

export const html = htm.bind(h);
