/** The rules, cards, characters, dice and tiles on one page, with a search. */
import { readReference } from "../shell/api.js";
import { LanguageSwitch, plural, t } from "../shell/index.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../shell/preact.js";
import { ENTRIES } from "./guide/reference/entries.js";
import { allSections, search } from "./guide/reference/sections.js";
import { wordsOf } from "./guide/search.js";
import { TableContext } from "./table/context.js";

/** @import { GuideProps } from "../shell/types.js" */
/** @import { Section } from "./guide/reference/sections.js" */

const fullest = await readReference("wotr", { players: 4, warriors: true });

/** @param {GuideProps} props */
export default function Reference({ game, reference }) {
  const [query, setQuery] = useState(new URLSearchParams(location.search).get("q") ?? "");
  const sections = useMemo(() => allSections(reference, fullest), [reference]);
  // The base game's cards and characters are shown as they are in a game for two.
  const withoutTable = useMemo(() => {
    const { characters, cards, card_seats } = reference;
    return { reference: { ...fullest, characters, card_seats, cards: { ...fullest.cards, ...cards } } };
  }, [reference]);
  const words = wordsOf(query);
  const shown = search(sections, words);
  const count = shown.flatMap(({ entries }) => entries).length;

  // The browser looked for the address's anchor before there was a page.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  /** @param {string} text */
  function find(text) {
    setQuery(text);
    history.replaceState(null, "", text ? `?${new URLSearchParams({ q: text })}` : location.pathname);
    scrollTo(0, 0);
  }

  return html`
    <div class="reference">
      <header class="reference-head">
        <h1>${game.title} <small>${t("Rules and cards")}</small></h1>
        <${SearchBox} query=${query} onFind=${find} />
        <a class="button" href="/">${t("Start page")}</a>
        <${LanguageSwitch} />
      </header>
      <nav class="reference-contents" aria-label=${t("Contents")}>
        ${shown.map(
          ({ id, title, entries }) => html`
            <a key=${id} href="#${id}">${title}${words.length > 0 && html`<span>${entries.length}</span>`}</a>
          `,
        )}
      </nav>
      <main>
        <p class="reference-count" role="status">
          ${words.length > 0 &&
          (count
            ? plural("{n} entry found", "{n} entries found", count)
            : t("Nothing found. Try fewer words, or only the start of a word."))}
        </p>
        <${TableContext.Provider} value=${withoutTable}>
          ${shown.map((section) => html`<${Part} key=${section.id} section=${section} words=${words} />`)}
        <//>
        <p class="reference-note">
          ${t(
            "The rules and card texts here are our own wording, not the printed ones. The Czech is " +
              "model-written: its terms follow the Czech rulebook, but most Czech names of cards and " +
              "regions are translated or recalled by a model and may differ from those in the box.",
          )}
        </p>
      </main>
    </div>
  `;
}

/** @param {{query: string, onFind: (query: string) => void}} props */
function SearchBox({ query, onFind }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    // On a touch screen the keyboard would hide half of the page.
    if (matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);
  return html`
    <input type="search" ref=${box} value=${query} placeholder=${t("Search…")}
      aria-label=${t("Search the rules and cards")} onInput=${() => onFind(box.current?.value ?? "")} />
  `;
}

/** @param {{section: Section, words: string[]}} props */
function Part({ section: { id, title, kind, entries }, words }) {
  return html`
    <section id=${id}>
      <h2>${title}</h2>
      <div class="reference-entries" data-kind=${kind}>
        ${entries.map(
          (entry) => html`
            <div key=${entry.id} data-entry="${kind}:${entry.id}" class=${["card", "faction"].includes(kind) ? "" : "parchment"}>
              <${ENTRIES[kind]} entry=${entry} words=${words} />
            </div>
          `,
        )}
      </div>
    </section>
  `;
}
