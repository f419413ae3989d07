/** Text in which `**` marks what is bold. */
import { html } from "../preact.js";
import { cutAtMatches } from "./search.js";

/** @param {{text: string, words?: string[]}} props `words` are marked where they occur. */
export function Prose({ text, words = [] }) {
  return text.split("**").map((part, index) => {
    const runs = cutAtMatches(part, words).map((run, n) => (n % 2 ? html`<mark>${run}</mark>` : run));
    return index % 2 ? html`<b>${runs}</b>` : runs;
  });
}
