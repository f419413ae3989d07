/** The guided first game, or the expansion's lesson that the address names. */
import { LessonPage, revealOnMap } from "../shell/guide/index.js";
import { loadExpansions } from "../shell/index.js";
import { html } from "../shell/preact.js";
import FIRST from "./guide/script.js";

const named = new URLSearchParams(location.search).get("name");
const LESSON = (named && (await loadExpansions("wotr", "lesson")).find(({ name }) => name === named)) || FIRST;

/** @type {import("../shell/guide/types.js").Sight} */
const SIGHT = {
  controls: ([key]) => [
    `[data-part="tray"] [data-key="${key}"]`,
    `[data-key="${key}"]`,
    `[data-keys~="${key}"]`,
    `.token[data-region="${key.split(":")[1]}"]`,
  ],
  parts: (part) => [`[data-part="${part}"][data-side="free"]`, `[data-part="${part}"]`],
  options: (decision) => [decision.options, ...Object.values(decision.uses ?? {})].flat(),
  frame: (target) => target.closest('[data-part="map"], .dock, .details') ?? document.body,
  reveal: revealOnMap,
};

/** @param {import("../shell/types.js").GuideProps} props */
export default function Lesson({ game }) {
  return html`<${LessonPage} game=${game} lesson=${LESSON} sight=${SIGHT} />`;
}
