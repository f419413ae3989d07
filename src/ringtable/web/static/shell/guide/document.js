/** Long text, kept as a Markdown document for each language. docs/translating.md has the format. */
import { language, languages } from "../i18n.js";

/** @import { Lesson, Section, Step } from "./types.js" */

/**
 * The chapters of `ADDRESS.LANGUAGE.md`, or of the English document if there is no other.
 * @param {URL} address
 * @returns {Promise<Section[]>}
 */
export async function readDocument(address) {
  let response = await fetch(`${address}.${language}.md`);
  if (response.status === 404) response = await fetch(`${address}.${languages[0]}.md`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);

  /** @type {Section[]} */
  const chapters = [];
  for (const block of (await response.text()).trim().split(/\n\s*\n/)) {
    const text = block.replace(/^> /gm, "").trim().replace(/\s*\n/g, " ");
    const [, level, title, id] = text.match(/^(##?) (.+) \{#(.+)\}$/) ?? [];
    const topic = chapters.at(-1)?.entries.at(-1);
    if (level === "#") chapters.push({ id, title, kind: "rule", entries: [] });
    else if (level) chapters.at(-1)?.entries.push({ id, title, points: [] });
    else if (topic && block.startsWith("> ")) topic.task = text;
    else topic?.points.push(text);
  }
  return chapters;
}

/**
 * A lesson's script, with the words that the document has for each step.
 * @param {URL} address
 * @param {Omit<Lesson, "title" | "steps"> & {steps: Omit<Step, "title" | "says">[]}} script
 * @returns {Promise<Lesson>}
 */
export async function readLesson(address, script) {
  const [{ title, entries }] = await readDocument(address);
  const steps = script.steps.map((step) => {
    const words = entries.find(({ id }) => id === step.id);
    if (!words) throw new Error(`${address} has no step “${step.id}”`);
    return { ...step, title: words.title, says: words.points, task: words.task };
  });
  return { ...script, title, steps };
}
