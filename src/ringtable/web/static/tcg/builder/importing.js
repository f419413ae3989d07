/** A file or a pasted list as a saved deck, and the questions that it leaves open. */
import { call } from "../../shell/api.js";
import { language, languages, t } from "../../shell/i18n.js";
import { html } from "../../shell/preact.js";
import { capital } from "../cards/card.js";
import { drawDeck } from "./edits.js";
import { freeName, newDeck } from "./shelf.js";

/** @import { Card, Deck, Reference } from "../types.js" */
/** @import { Line, Saved, Verdict } from "./shelf.js" */

/** @type {(file: Blob, lang: string) => Promise<Deck & Verdict>} */
const readDeck = (file, lang) => call("POST", "decks", { body: file, query: { lang } });

/** @type {(report: Verdict) => Line[]} */
const linesOf = ({ problems, notices }) => [
  ...problems,
  ...notices.flatMap(({ line, kind, text }) =>
    line ? { line, kind, text, name: "", copies: 0, candidates: [], notice: true } : [],
  ),
];

/** @type {(file: Blob, reference: Reference, name?: string) => Promise<Saved>} The list's own name comes first. */
export async function importDeck(file, reference, name) {
  const report = await readDeck(file, language);
  const saved = newDeck(report.name || name || freeName(nameFor(report, reference)), report.checked_for, report);
  const lines = linesOf(report);
  if (!lines.length) return saved;
  for (const other of languages.filter((code) => code !== language)) {
    const worded = linesOf(await readDeck(file, other));
    for (const [index, line] of lines.entries()) line.texts = { ...line.texts, [other]: worded[index].text };
  }
  return { ...saved, lines };
}

/** @type {(deck: Deck, reference: Reference) => string} After the main culture of each side. */
function nameFor(deck, { cards, words }) {
  const cultures = ["free", "shadow"].flatMap((side) => {
    const all = drawDeck(deck).flatMap((code) => (cards[code].side === side ? cards[code].culture : []));
    /** @param {string} culture */
    const count = (culture) => all.filter((one) => one === culture).length;
    return [...new Set(all)].sort((a, b) => count(b) - count(a)).slice(0, 1);
  });
  return cultures.map((culture) => capital(words[`culture:${culture}`])).join(" / ") || t("My deck");
}

/** @param {{line: Line, reference: Reference, onSettle: (card?: Card) => void}} props */
export function Question({ line: { line, kind, name, candidates, text, texts, notice }, reference, onSettle }) {
  const asksWhich = candidates.length > 0 && kind !== "unclear_count";
  return html`
    <div class="unread-line ${notice ? "noticed" : "fault"}" data-line=${line}>
      <p>${asksWhich ? t("Line {line}: which card is “{name}”?", { line, name }) : (texts?.[language] ?? text)}</p>
      ${candidates.map((code) => {
        const card = reference.cards[code];
        return html`<button onClick=${() => onSettle(card)}>${card.name} [${code}]</button>`;
      })}
      <button class="link" onClick=${() => onSettle()}>${notice ? t("Understood") : t("Leave it out")}</button>
    </div>
  `;
}
