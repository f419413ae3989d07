/** Dragging a card. It picks the card up, and a drop is a click on whatever is lit there. */
import { hideTip } from "./tooltip.js";

const SLACK_PX = 8;

/**
 * @param {PointerEvent} down
 * @param {() => void} onLift
 */
export function startDrag(down, onLift) {
  const source = /** @type {HTMLElement} */ (down.currentTarget);
  if (down.button || !down.isPrimary) return;
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {HTMLElement | null} */
  let ghost = null;
  /** @type {HTMLElement | null} */
  let over = null;

  /** @param {PointerEvent} event */
  function follow({ clientX: x, clientY: y }) {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLACK_PX) return;
    if (!ghost) onLift();
    ghost ??= ghostOf(source);
    hideTip();
    ghost.style.translate = `${x}px ${y}px`;
    over?.removeAttribute("data-over");
    over = targetAt(x, y, source);
    over?.setAttribute("data-over", "");
  }

  /** @param {PointerEvent} event */
  function end({ type, clientX: x, clientY: y }) {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    source.removeAttribute("data-dragged");
    over?.removeAttribute("data-over");
    if (type === "pointerup") targetAt(x, y, source)?.click();
    hideTip();
    // The browser's own click follows a drop on the card itself, and would put it down again.
    addEventListener("click", (event) => event.isTrusted && event.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(0),
    });
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** @param {HTMLElement} source */
function ghostOf(source) {
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", ariaHidden: "true" });
  ghost.append(...[...source.querySelectorAll(".card")].map((card) => card.cloneNode(true)));
  ghost.style.fontSize = getComputedStyle(source).fontSize;
  source.setAttribute("data-dragged", "");
  document.body.append(ghost);
  return ghost;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {HTMLElement} source
 * @returns {HTMLElement | null}
 */
function targetAt(x, y, source) {
  const under = document.elementFromPoint(x, y);
  if (source.contains(under)) return null;
  return under?.closest("[data-lit]") ?? under?.closest("[data-zone]")?.querySelector(".target") ?? null;
}
