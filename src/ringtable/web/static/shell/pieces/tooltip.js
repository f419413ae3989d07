/** The one tooltip, shown on hover, on keyboard focus and on tap. */
import { html, render } from "../preact.js";
import { createLayer, raise } from "./layer.js";

/** @import { Children } from "../preact.js" */
/** @typedef {Children | (() => Children)} Content */

const HOVER_MS = 250;
const GAP_PX = 8;
/** Beside anything larger, such as a region of a map, the tooltip goes by the pointer. */
const LARGE_PX = 220;

const layer = createLayer("tooltip", "tooltip");
// An element that is removed sends no `pointerleave`.
const removals = new MutationObserver(() => anchor?.isConnected || hideTip());
let anchor = /** @type {Element | null} */ (null);
let timer = 0;

addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
for (const type of ["pointerdown", "wheel", "resize"]) {
  addEventListener(type, hideTip, { capture: true, passive: true });
}

/**
 * Props to spread on any HTML or SVG element: `<g ...${tip("Rivendell")}>`.
 * @param {Content} content A function is called only when the tooltip shows.
 * @param {number} [delay] How long the pointer must rest first, in milliseconds.
 */
export function tip(content, delay = HOVER_MS) {
  return {
    onPointerEnter(/** @type {PointerEvent} */ event) {
      const target = /** @type {Element} */ (event.currentTarget);
      if (event.pointerType === "touch" || event.buttons) return;
      clearTimeout(timer);
      timer = setTimeout(() => show(target, content, event), delay);
    },
    onPointerLeave(/** @type {PointerEvent} */ event) {
      if (event.pointerType !== "touch") hideTip();
    },
    onPointerUp(/** @type {PointerEvent} */ event) {
      const target = /** @type {Element} */ (event.currentTarget);
      if (event.pointerType === "touch") show(target, content, event);
    },
    onFocus(/** @type {FocusEvent} */ event) {
      const target = /** @type {Element} */ (event.currentTarget);
      if (target.matches(":focus-visible")) show(target, content);
    },
    onBlur(/** @type {FocusEvent} */ event) {
      if (event.currentTarget === anchor) hideTip();
    },
  };
}

/**
 * A word or a mark that explains itself.
 * @param {{content: Content, children?: Children, class?: string}} props
 */
export function Tip({ content, children, class: extra = "" }) {
  return html`<span class="term ${extra}" tabindex="0" ...${tip(content)}>${children}</span>`;
}

export function hideTip() {
  clearTimeout(timer);
  if (!anchor) return;
  removals.disconnect();
  anchor.removeAttribute("aria-describedby");
  anchor = null;
  layer.togglePopover(false);
  render(null, layer);
}

/**
 * @param {Element} target
 * @param {Content} content
 * @param {PointerEvent} [pointer]
 */
function show(target, content, pointer) {
  hideTip();
  const drawn = typeof content === "function" ? content() : content;
  if (!drawn || !target.isConnected) return;
  anchor = target;
  anchor.setAttribute("aria-describedby", layer.id);
  render(drawn, layer);
  raise(layer);
  removals.observe(document.body, { childList: true, subtree: true });
  const box = target.getBoundingClientRect();
  const large = Math.max(box.width, box.height) > LARGE_PX;
  place(pointer && large ? new DOMRect(pointer.clientX, pointer.clientY - 12, 0, 24) : box);
}

/** @param {DOMRect} box */
function place(box) {
  layer.style.inset = "0 auto auto 0";
  const { width, height } = layer.getBoundingClientRect();
  const above = box.top - height - GAP_PX;
  const top = above >= GAP_PX ? above : Math.min(box.bottom + GAP_PX, innerHeight - height - GAP_PX);
  const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP_PX);
  layer.style.inset = `${Math.max(top, GAP_PX)}px auto auto ${Math.max(left, GAP_PX)}px`;
}
