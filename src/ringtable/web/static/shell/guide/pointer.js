/** A ring around what to click or look at. It follows the table's hooks and takes no clicks. */
import { html, useLayoutEffect, useRef } from "../preact.js";

/** @import { Sight } from "./types.js" */

const MARGIN_PX = 7;
const FOLLOW_MS = 50;
/** For this long a new target is kept in sight. After that, the page is the player's to move. */
const SETTLE_MS = 1200;

/** @type {Required<Omit<Sight, "options">>} */
const PLAIN_SIGHT = {
  controls: ([key]) => [`[data-key="${key}"]`],
  parts: (part) => [`[data-part="${part}"]`],
  frame: () => document.body,
  reveal: (target) => target.scrollIntoView({ block: "nearest", inline: "nearest" }),
};

/** @param {{part?: string, keys: string[], sight: Sight}} props A `data-part` to look at, or keys to choose. */
export function Pointer({ part, keys, sight }) {
  const { controls, parts, frame, reveal } = { ...PLAIN_SIGHT, ...sight };
  const selectors = keys.length ? controls(keys) : part ? parts(part) : [];
  const ring = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = ring.current;
    if (!element) return;
    /** @type {Element | null} */
    let target = null;
    let since = 0;
    // Maps pan and panels scroll without telling anyone.
    const timer = setInterval(() => {
      const found = find(selectors);
      if (found && found !== target) {
        since = performance.now();
        // Shown anew, it is above a dialog that has opened since.
        element.togglePopover(false);
      }
      target = found;
      if (target && performance.now() - since < SETTLE_MS) reveal(target);
      element.togglePopover(Boolean(target && inside(target, frame(target))));
      if (target) surround(element, target);
    }, FOLLOW_MS);
    return () => {
      clearInterval(timer);
      if (element.isConnected) element.togglePopover(false);
    };
  }, [selectors.join()]);
  return html`<div class="lesson-pointer" popover="manual" aria-hidden="true" ref=${ring} data-look=${part} />`;
}

/** @param {string[]} selectors */
function find(selectors) {
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".lesson");
  const matches = selectors.flatMap((selector) => [...(within?.querySelectorAll(selector) ?? [])]);
  return matches.find((match) => match.checkVisibility() && !match.closest('[data-part="fallback"]')) ?? null;
}

/**
 * @param {Element} target
 * @param {Element} frame
 */
function inside(target, frame) {
  const [box, { left, right, top, bottom }] = [target.getBoundingClientRect(), frame.getBoundingClientRect()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return x > left && x < right && y > top && y < bottom;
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
