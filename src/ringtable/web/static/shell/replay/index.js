/** A table's past, for any game. See docs/replays.md. */
import { loadStyles } from "../pages.js";

export { CatchUp } from "./catch-up.js";
export { ReplayMenuItems } from "./menu-items.js";
export { ReplayPage } from "./page.js";
export { useViewAfter } from "./view-after.js";

loadStyles("/static/shell/replay/replay.css");

export { maySeeEveryHand } from "./position-line.js";
