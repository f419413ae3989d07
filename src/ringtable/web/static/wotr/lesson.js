/** The lesson that the address names. */
import { LessonPage } from "../shell/guide/index.js";
import { html } from "../shell/preact.js";
import { LESSON } from "./guide/lesson/lessons.js";
import { SIGHT } from "./guide/lesson/sight.js";

/** @param {import("../shell/types.js").GuideProps} props */
export default function Lesson({ game }) {
  return html`<${LessonPage} game=${game} lesson=${LESSON} sight=${SIGHT} />`;
}
