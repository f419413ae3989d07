/**
 * One gesture, one choice. The second half of a double click, a double tap or a doubled or held key
 * would fall on whatever the first half brought up, so it is dropped before any page hears of it.
 * A press elsewhere or after a drag, or a key after another key, never waits.
 */
import { useLayoutEffect } from "../preact.js";
import { raise } from "./layer.js";

/** From the release to the next press. With the first press, that is a double click's usual half second. */
const REST_MS = 400;
/** How far the second press may stray. */
const MOUSE_PX = 10;
const FINGER_PX = 30;
/** A press that is let go this far away was a drag. */
const DRAG_PX = 30;
const PRESSING_KEYS = ["Enter", " "];
/** Pressing these over and over is meant, and answers no question. */
const REPEATABLE =
  "input, textarea, select, label, [role=log], .time-line-transport, .viewport-controls, .news-box footer";

/** Lies on the spot while it rests, so that nothing there lights up as if it could be pressed. */
const shield = Object.assign(document.createElement("div"), { className: "gesture-shield", popover: "manual" });
const dialogs = new MutationObserver(placeShield);
let resting = /** @type {AbortSignal | null} */ (null);

/** Holds while the component is drawn. */
export function useOneGesture() {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const how = { capture: true, signal: listening.signal };
    watchClicks(how);
    watchKeys(how);
    return () => listening.abort();
  }, []);
}

/** @param {AddEventListenerOptions} how */
function watchClicks(how) {
  /** @type {{x: number, y: number, time: number, repeatable: boolean} | null} */
  let last = null;
  let pressed = { x: 0, y: 0 };
  let reach = MOUSE_PX;
  let dropping = false;

  addEventListener(
    "pointerdown",
    (event) => {
      // By the events' own times: a page that was busy drawing hears of the second press late.
      const again =
        last &&
        event.timeStamp - last.time < REST_MS &&
        !(last.repeatable && isRepeatable(event)) &&
        distance(event, last) < reach;
      dropping = Boolean(again) || event.target === shield;
      if (dropping) return event.stopPropagation();
      pressed = { x: event.clientX, y: event.clientY };
      reach = event.pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
      // This may be a drag that ends on the spot.
      uncover();
    },
    how,
  );

  addEventListener(
    "mousedown",
    (event) => {
      // The first half was on the page that led here.
      dropping ||= !last && event.detail > 1 && !isRepeatable(event);
      if (dropping) drop(event);
    },
    how,
  );

  addEventListener(
    "click",
    (event) => {
      // A click with no count is a key's or a script's.
      if (!event.detail) return;
      if (dropping) drop(event);
      else if (distance(event, pressed) < DRAG_PX) {
        last = { x: event.clientX, y: event.clientY, time: event.timeStamp, repeatable: isRepeatable(event) };
        if (!last.repeatable) cover(last.x, last.y, reach);
      }
      dropping = false;
    },
    how,
  );
}

/** @param {AddEventListenerOptions} how */
function watchKeys(how) {
  /** @type {{key: string, time: number} | null} */
  let last = null;
  let dropping = false;

  addEventListener("pointerdown", () => (last = null), how);

  addEventListener(
    "keydown",
    (event) => {
      const { key, repeat, timeStamp: time } = event;
      const again = repeat || (last?.key === key && time - last.time < REST_MS);
      const unwanted = again && PRESSING_KEYS.includes(key) && !isRepeatable(event);
      if (!repeat) dropping = unwanted;
      if (unwanted) drop(event);
      else last = { key, time };
    },
    how,
  );

  // The space bar presses a button when it is let go.
  addEventListener(
    "keyup",
    (event) => {
      if (last?.key !== event.key) return;
      if (dropping) drop(event);
      else last.time = event.timeStamp;
    },
    how,
  );
}

/** @type {(x: number, y: number, reach: number) => void} */
function cover(x, y, reach) {
  Object.assign(shield.style, { left: `${x - reach}px`, top: `${y - reach}px`, width: `${2 * reach}px` });
  const rest = AbortSignal.timeout(REST_MS);
  resting = rest;
  rest.addEventListener("abort", () => resting === rest && uncover());
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  placeShield();
}

function uncover() {
  dialogs.disconnect();
  shield.remove();
}

/** Nothing outside an open modal dialog can be hit. */
function placeShield() {
  const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (shield.parentNode === parent) return;
  parent.append(shield);
  raise(shield);
}

/** @type {(event: MouseEvent, spot: {x: number, y: number}) => number} */
const distance = ({ clientX, clientY }, { x, y }) => Math.max(Math.abs(clientX - x), Math.abs(clientY - y));

/** @param {Event} event */
const isRepeatable = ({ target }) => target instanceof Element && target.closest(REPEATABLE) !== null;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
