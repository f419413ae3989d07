/** A game's rules and pieces on one page, with a search. */
import { plural, t } from "../i18n.js";
import { LanguageSwitch } from "../pieces/language-switch.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { Prose } from "./prose.js";
import { wordsOf } from "./search.js";
import { search } from "./sections.js";

/** @import { Component, Game } from "../types.js" */
/** @import { EntryProps, Section } from "./types.js" */

/**
 * @typedef {object} Looks
 * @property {Record<string, Component>} [draw] For each kind of section but `rule`, what draws an entry.
 * @property {string[]} bare The kinds that bring their own background, as a card does.
 */

/** @param {{game: Game, sections: Section[]} & Looks} props */
export function ReferencePage({ game, sections, ...looks }) {
  const [query, setQuery] = useState(new URLSearchParams(location.search).get("q") ?? "");
  const words = wordsOf(query);
  const shown = search(sections, words);
  const count = shown.flatMap(({ entries }) => entries).length;

  // The browser looked for the address's anchor before there was a page.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  /** @param {string} text */
  function find(text) {
    setQuery(text);
    const address = new URL(location.pathname + location.search, location.href);
    if (text) address.searchParams.set("q", text);
    else address.searchParams.delete("q");
    history.replaceState(null, "", address);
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
          ${
            words.length > 0 &&
            (count
              ? plural("{n} entry found", "{n} entries found", count)
              : t("Nothing found. Try fewer words, or only the start of a word."))
          }
        </p>
        ${shown.map((section) => html`<${Part} key=${section.id} section=${section} words=${words} ...${looks} />`)}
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

/** @param {{section: Section, words: string[]} & Looks} props */
function Part({ section: { id, title, kind, entries, Entry }, words, draw = {}, bare }) {
  return html`
    <section id=${id}>
      <h2>${title}</h2>
      <div class="reference-entries" data-kind=${kind}>
        ${entries.map(
          (entry) => html`
            <div key=${entry.id} data-entry="${kind}:${entry.id}" class=${bare.includes(kind) ? "" : "parchment"}>
              <${Entry ?? draw[kind] ?? Rule} entry=${entry} words=${words} />
            </div>
          `,
        )}
      </div>
    </section>
  `;
}

/** @param {EntryProps} props */
export function Rule({ entry: { title, points }, words }) {
  return html`
    <h3><${Prose} text=${title} words=${words} /></h3>
    ${points.map((text) => html`<p><${Prose} text=${text} words=${words} /></p>`)}
  `;
}
