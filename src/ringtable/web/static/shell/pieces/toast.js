/** A line that shows for a while and goes. */
import { createLayer, raise } from "./layer.js";

const SHOWN_MS = 6000;
const layer = createLayer("toast", "alert");
let timer = 0;

/**
 * @param {string} message
 * @param {"trouble" | "news"} [tone]
 */
export function toast(message, tone = "trouble") {
  raise(layer);
  layer.dataset.tone = tone;
  layer.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => layer.togglePopover(false), SHOWN_MS);
}
