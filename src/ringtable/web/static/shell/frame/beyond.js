/** Arrows at the edge of the map, or of a box that scrolls, toward the answers that lie beyond it. */
import { plural } from "../i18n.js";
import { html, useLayoutEffect, useState } from "../preact.js";
import { useTable } from "./context.js";

/** @typedef {{box: Element, way: string, x: number, y: number, targets: Element[], away: number}} Arrow */

const ANSWERS =
  '[data-key], [data-keys], [data-pairs], [data-offer]:not([data-offer="with-a-die"], [data-offer="idle"])';
/** From an edge to the middle of its arrow. */
const INSET_PX = 19;
/** So much may be cut off an answer that counts as whole. */
const SLACK_PX = 3;

export function Beyond() {
  const { root, decision, controls } = /** @type {import("./frame.js").Frame} */ (useTable());
  const [arrows, setArrows] = useState(/** @type {Arrow[]} */ ([]));
  useLayoutEffect(() => {
    const frame = root.current;
    if (!frame || !decision) return setArrows([]);
    let request = 0;
    const look = () => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => setArrows(arrowsIn(frame)));
    };
    const observer = new ResizeObserver(() => {
      showAnswers(frame);
      look();
    });
    for (const slot of frame.querySelectorAll(".slot")) observer.observe(slot);
    // The camera says `scroll` too.
    frame.addEventListener("scroll", look, true);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
      frame.removeEventListener("scroll", look, true);
    };
  }, [decision, JSON.stringify(controls.selection)]);
  return arrows.map(
    (arrow) => html`
      <button class="beyond" data-way=${arrow.way} data-action="beyond" onClick=${() => follow(arrow)}
        aria-label=${plural("{n} more choice this way", "{n} more choices this way", arrow.targets.length)}
        style=${{ left: `${arrow.x}px`, top: `${arrow.y}px` }}>${arrow.targets.length}</button>
    `,
  );
}

/** @param {Element} frame */
const answersIn = (frame) =>
  [...frame.querySelectorAll(ANSWERS)].filter((one) => !one.closest(".fallback, .details") && one.checkVisibility());

/** @param {Element} frame A board that scrolls turns to what is asked about, or else to its first answer. */
function showAnswers(frame) {
  const board = frame.querySelector(".slot-board");
  if (!board || board.querySelector(".viewport")) return;
  const answers = answersIn(board);
  const wanted = board.querySelector("[data-subject]") ?? (answers.every(wayTo) ? answers[0] : null);
  wanted?.scrollIntoView({ block: "nearest" });
}

/** @type {(target: Element) => Element | null} The nearest box that can be moved to show more. */
function boxOf(target) {
  let box = target.parentElement;
  while (box && !box.matches(".viewport") && !scrolls(box)) box = box.parentElement;
  return box;
}

/** @param {Element} box */
const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY === "auto";

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Element} target Over which edge of its box it lies the furthest, if over any. */
function wayTo(target) {
  const box = boxOf(target);
  if (!box) return null;
  const [{ x, y }, edges] = [middleOf(target), box.getBoundingClientRect()];
  // In a list, an answer counts as beyond until it is whole, if it can be.
  const { height } = target.getBoundingClientRect();
  const half = box.matches(".viewport") || height > edges.height ? 0 : height / 2 - SLACK_PX;
  const [up, down] = [edges.top - (y - half), y + half - edges.bottom];
  const over = { left: edges.left - x, right: x - edges.right, up, down };
  const [way, away] = Object.entries(over).reduce((one, other) => (other[1] > one[1] ? other : one));
  if (away < -2) return null;
  /** @type {(value: number, least: number, most: number, along: boolean) => number} */
  function within(value, least, most, along) {
    // Along its edge it keeps out of the corners, where it would meet another arrow or the map's button.
    const inset = along ? Math.min(3 * INSET_PX, (most - least) / 2) : INSET_PX;
    return Math.max(least + inset, Math.min(most - inset, value));
  }
  const sideways = way === "left" || way === "right";
  // In a list, the end of a line is what it hides least of.
  const across = box.matches(".viewport") ? within(x, edges.left, edges.right, !sideways) : edges.right - INSET_PX;
  return { box, way, away, x: across, y: within(y, edges.top, edges.bottom, sideways) };
}

/** @type {(frame: Element) => Arrow[]} One for each edge, by the nearest answer beyond it. */
function arrowsIn(frame) {
  const origin = frame.getBoundingClientRect();
  const beyond = answersIn(frame).flatMap((target) => {
    const found = wayTo(target);
    return found ? [{ ...found, x: found.x - origin.x, y: found.y - origin.y, targets: [target] }] : [];
  });
  /** @type {Arrow[]} */
  const arrows = [];
  for (const one of beyond.sort((a, b) => a.away - b.away)) {
    const same = arrows.find(({ box, way }) => box === one.box && way === one.way);
    if (same) same.targets.push(...one.targets);
    else arrows.push(one);
  }
  return arrows;
}

/** @param {Arrow} arrow */
function follow({ box, targets: [nearest] }) {
  if (box.matches(".viewport")) box.dispatchEvent(new CustomEvent("centre", { detail: middleOf(nearest) }));
  else nearest.scrollIntoView({ block: "center" });
}
