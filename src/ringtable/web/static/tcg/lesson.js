/** The guided first game. */
import { LessonPage } from "../shell/guide/index.js";
import { html } from "../shell/preact.js";
import LESSON from "./guide/script.js";

/** @type {import("../shell/guide/types.js").Sight} An assignment's key is offered only once its minion is picked up. */
const SIGHT = {
  controls: ([key]) => [
    `[data-key="${key}"]`,
    `[data-keys~="${key}"]`,
    ...(key.startsWith("assign:") ? [`[data-thing="${key.split(/[:.]/)[1]}"]`] : []),
  ],
};

/** @param {import("../shell/types.js").GuideProps} props */
export default ({ game }) => html`<${LessonPage} game=${game} lesson=${LESSON} sight=${SIGHT} />`;
