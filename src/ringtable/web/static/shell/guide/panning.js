/** A sight's `reveal` for a page with a map to pan. */

/** @param {Element} target */
export function revealOnMap(target) {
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
  return cover && (middle(cover) < middle(map) ? "ArrowLeft" : "ArrowRight");
}

/** @param {Element} element */
function middle(element) {
  const { x, width } = element.getBoundingClientRect();
  return x + width / 2;
}
