/** A ring around what to click or look at. It follows the table's hooks and takes no clicks. */
import { html, useLayoutEffect, useRef } from "../../../shell/preact.js";

const MARGIN_PX = 7;
const FOLLOW_MS = 50;
/** For this long a new target is kept in sight. After that, the map is the player's to move. */
const SETTLE_MS = 1200;

/** @param {{part?: string, choice?: string}} props A `data-part` to look at, or a key to choose. */
export function Pointer({ part, choice }) {
  const ring = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = ring.current;
    if (!element) return;
    /** @type {Element | null} */
    let target = null;
    let since = 0;
    // The map pans and the panels scroll without telling anyone.
    const timer = setInterval(() => {
      const found = find(part, choice);
      if (found && found !== target) {
        since = performance.now();
        // Shown anew, it is above a dialog that has opened since.
        element.togglePopover(false);
      }
      target = found;
      if (target && performance.now() - since < SETTLE_MS) bringIntoView(target);
      element.togglePopover(Boolean(target && inView(target)));
      if (target) surround(element, target);
    }, FOLLOW_MS);
    return () => {
      clearInterval(timer);
      if (element.isConnected) element.togglePopover(false);
    };
  }, [part, choice]);
  return html`<div class="lesson-pointer" popover="manual" aria-hidden="true" ref=${ring} data-look=${part} />`;
}

/**
 * @param {string} [part]
 * @param {string} [key]
 */
function find(part, key) {
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".wotr");
  const selectors = key
    ? [`[data-part="tray"] [data-key="${key}"]`, `[data-key="${key}"]`, `.token[data-region="${key.split(":")[1]}"]`]
    : [`[data-part="${part}"][data-side="free"]`, `[data-part="${part}"]`];
  const matches = selectors.flatMap((selector) => [...(within?.querySelectorAll(selector) ?? [])]);
  return matches.find((match) => !match.closest('[data-part="fallback"]')) ?? null;
}

/** @param {Element} target */
function inView(target) {
  const [x, y] = centre(target);
  const frame = (target.closest('[data-part="map"]') ?? scroller(target)).getBoundingClientRect();
  return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
}

/** @param {Element} target */
function scroller(target) {
  const desk = target.closest(".desk");
  return desk?.clientHeight ? desk : document.body;
}

/** @param {Element} target */
function bringIntoView(target) {
  const map = target.closest(".viewport");
  if (!map) return target.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The map's own keys are the one way to move it from outside.
  const key = arrowToward(target, map);
  if (key) map.dispatchEvent(new KeyboardEvent("keydown", { key }));
}

/**
 * The key that pans a target back over the map's edge, or out from under a panel.
 * @param {Element} target
 * @param {Element} map
 */
function arrowToward(target, map) {
  const [box, frame] = [target.getBoundingClientRect(), map.getBoundingClientRect()];
  if (box.top < frame.top) return "ArrowUp";
  if (box.bottom > frame.bottom) return "ArrowDown";
  if (box.left < frame.left) return "ArrowLeft";
  if (box.right > frame.right) return "ArrowRight";
  const under = [box.top, box.bottom].flatMap((y) => [box.left, box.right].map((x) => document.elementFromPoint(x, y)));
  const cover = under.map((corner) => corner?.closest("section, .viewport-controls")).find(Boolean);
  return cover && (centre(cover)[0] < centre(map)[0] ? "ArrowLeft" : "ArrowRight");
}

/** @type {(element: Element) => [number, number]} */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {HTMLElement} ring
 * @param {Element} target
 */
function surround(ring, target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  ring.style.inset = `${y - MARGIN_PX}px auto auto ${x - MARGIN_PX}px`;
  ring.style.width = `${width + 2 * MARGIN_PX}px`;
  ring.style.height = `${height + 2 * MARGIN_PX}px`;
}
