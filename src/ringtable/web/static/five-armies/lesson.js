/** The guided first game. */
import { LessonPage, revealOnMap } from "../shell/guide/index.js";
import { html } from "../shell/preact.js";
import LESSON from "./guide/script.js";

/** @type {import("../shell/guide/types.js").Sight} */
const SIGHT = {
  controls: ([key]) => [`[data-part="uses"] [data-key="${key}"]`, `[data-key="${key}"], [data-keys="${key}"]`],
  frame: (target) => target.closest('[data-part="map"]') ?? document.body,
  reveal: revealOnMap,
};

/** @param {import("../shell/types.js").GuideProps} props */
export default function Lesson({ game }) {
  return html`<${LessonPage} game=${game} lesson=${LESSON} sight=${SIGHT} />`;
}
