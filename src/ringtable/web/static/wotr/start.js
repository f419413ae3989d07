/** On the start page, beside the guided first game: the further lessons. */
import { t } from "../shell/index.js";
import { html } from "../shell/preact.js";

/** @param {{game: import("../shell/types.js").Game}} props */
export default function Lessons({ game }) {
  return [
    ["factions", t("Lesson: factions"), t("Wake the Ents, in five minutes.")],
    ["teams", t("Lesson: team play"), t("Share a side with a partner.")],
  ].map(([name, title, line]) => html`<a href="/games/${game.id}/lesson?name=${name}"><b>${title}</b><span>${line}</span></a>`);
}
