/** The sections of a reference, and the search through them. */
import { fold, hasAll } from "./search.js";

/** @import { Chapter } from "./outline.js" */
/** @import { Entry, Section } from "./types.js" */

/** The last rank that `textsOf` gives. */
const MENTION = 2;

/** @type {(chapter: Chapter) => Section} */
export const rulesSection = ({ id, title, topics }) => ({ id, title, kind: "rule", entries: topics });

/**
 * The entries that have every word. Those that are about the words come before mere mentions.
 * @param {Section[]} sections
 * @param {string[]} words
 */
export function search(sections, words) {
  if (!words.length) return sections;
  const found = sections.flatMap((section) => {
    const ranked = section.entries
      .map((entry) => ({ entry, rank: textsOf(section, entry).findIndex((text) => hasAll(fold(text), words)) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank);
    const entries = ranked.map(({ entry }) => entry);
    return ranked.length ? [{ ...section, entries, onlyMentions: ranked[0].rank === MENTION }] : [];
  });
  return found.sort((a, b) => Number(a.onlyMentions) - Number(b.onlyMentions));
}

/**
 * Where to look, best first: the title; the terms that a rule explains; everything.
 * @param {Section} section
 * @param {Entry} entry
 */
function textsOf(section, { id, title, points }) {
  const parts = points.join(" ").split("**");
  const terms = section.kind === "rule" ? [section.title, ...parts.filter((_, index) => index % 2)] : [];
  // An id is the English name, which is what a Czech reader may have on a printed card.
  return [title, terms.join(" "), [section.title, title, parts.join(""), id].join(" ")];
}
