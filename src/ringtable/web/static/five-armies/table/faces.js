/** What each face of an Action die does, in the words of the rules. */
import { readDocument } from "../../shell/guide/document.js";
import { Prose } from "../../shell/guide/prose.js";
import { html } from "../../shell/preact.js";

export const RULES = await readDocument(new URL("../guide/rules", import.meta.url));

/** In the order of their paragraphs. */
const FACES = ["army", "character", "muster", "event", "eye", "will"];
const PARAGRAPHS = RULES.flatMap(({ entries }) => entries).find(({ id }) => id === "faces")?.points ?? [];

/** @param {{face: string}} props A face such as `muster-army` is either of its halves. */
export function AboutFace({ face }) {
  const texts = face.split("-").map((half) => PARAGRAPHS[FACES.indexOf(half)]);
  return html`<div class="about">${texts.map((text) => html`<p><${Prose} text=${text} /></p>`)}</div>`;
}
