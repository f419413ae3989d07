/** How fast the table moves: the news, the pieces and every animation of a style sheet. */
import { recall } from "../storage.js";

/** @type {Record<string, number>} How many times as long things take. */
const STRETCH = { slow: 1.75, normal: 1, fast: 0.5 };
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {"slow" | "normal" | "fast" | "none"} */
export const pace = () => recall("pace") ?? "normal";

/** Like a media query: whether the player wants nothing to move, here or in the system's settings. */
export const reducedMotion = {
  get matches() {
    return pace() === "none" || lessMotion.matches;
  },
};

/** @param {number} ms At the normal pace. */
export const paced = (ms) => ms * (STRETCH[pace()] ?? 1);

let due = false;

/** Sets the speed of the animations that have begun, before the next frame is painted. */
export function keepPace() {
  if (due || pace() === "normal") return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    for (const animation of document.getAnimations()) {
      if (pace() !== "none") animation.playbackRate = 1 / paced(1);
      else if (animation.effect?.getTiming().iterations === Infinity) animation.cancel();
      else animation.finish();
    }
  });
}

for (const type of ["animationstart", "transitionrun"]) addEventListener(type, keepPace);
