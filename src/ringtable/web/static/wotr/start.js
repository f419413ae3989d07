/** On the start page, beside the guided first game: the expansions' lessons. */
import { language, loadExpansions } from "../shell/index.js";
import { html } from "../shell/preact.js";

/** @type {{name: string, title: string, line: string}[]} */
const LESSONS = await loadExpansions("wotr", "start");
LESSONS.sort((a, b) => a.title.localeCompare(b.title, language));

export default function Lessons() {
  return LESSONS.map(
    ({ name, title, line }) => html`<a href="/games/wotr/lesson?name=${name}"><b>${title}</b><span>${line}</span></a>`,
  );
}
