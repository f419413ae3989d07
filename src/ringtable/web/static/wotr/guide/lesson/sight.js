/** How the coach finds things on this table, and brings them into view on the map. */
import { revealOnMap } from "../../../shell/guide/index.js";

/** @type {import("../../../shell/guide/types.js").Sight} */
export const SIGHT = {
  controls: ([key]) => [`[data-part="tray"] [data-key="${key}"]`, `[data-key="${key}"]`, `.token[data-region="${key.split(":")[1]}"]`],
  parts: (part) => [`[data-part="${part}"][data-side="free"]`, `[data-part="${part}"]`],
  options: (decision) => [decision.options, ...Object.values(decision.uses ?? {})].flat(),
  frame(target) {
    const desk = target.closest(".desk");
    return target.closest('[data-part="map"]') ?? (desk?.clientHeight ? desk : document.body);
  },
  reveal: revealOnMap,
};
