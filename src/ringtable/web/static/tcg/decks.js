/** The deck builder. Every change is saved in this browser at once. */
import { LanguageSwitch, Modal, messageOf, remember, t, toast, useLoaded } from "../shell/index.js";
import { Field, withValue } from "../shell/pieces/form.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { Catalogue } from "./builder/catalogue.js";
import { Curve, DeckList, Legality } from "./builder/deck-list.js";
import { HandDialog, ImportDialog, importDeck, NewDialog, SealedDialog, ShareDialog } from "./builder/dialogs.js";
import { withCard } from "./builder/edits.js";
import { checkDeck, dropDeck, keepDeck, listIn, newDeck, savedDecks } from "./builder/shelf.js";

/** @import { Problem, Saved } from "./builder/shelf.js" */
/** @import { Card, Deck, Reference } from "./types.js" */

const latest = () => savedDecks()[0] ?? newDeck(t("My deck"), "fellowship_block");

/** @param {{game: import("../shell/types.js").Game, reference: Reference}} props */
export default function Builder({ game, reference }) {
  const [saved, setSaved] = useState(latest);
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const [dialog, show] = useState("");
  const { deck, format, name } = saved;
  const { value: verdict, failure } = useLoaded(() => checkDeck(deck, format, name), [saved]);

  /** @type {(next: Saved, lines?: Problem[]) => void} */
  function open(next, lines = next.id === saved.id ? problems : []) {
    keepDeck(next);
    setSaved(next);
    setProblems(lines);
    show("");
  }

  useEffect(() => {
    async function followLink() {
      const list = listIn(location.hash);
      if (list === null) return;
      await importDeck(new Blob([list]), t("My deck"), open);
      history.replaceState(null, "", location.pathname);
    }
    const follow = () => void followLink().catch((error) => toast(messageOf(error)));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** @type {(problem: Problem, card?: Card) => void} */
  function settle(problem, card) {
    let mended = deck;
    for (let copy = 0; card && copy < problem.copies; copy += 1) mended = withCard(mended, card, reference.cards);
    open(
      { ...saved, deck: mended },
      problems.filter((one) => one !== problem),
    );
  }

  function remove() {
    dropDeck(saved.id);
    setSaved(latest());
    setProblems([]);
    show("");
  }

  /** @param {Deck} edited */
  const edit = (edited) => open({ ...saved, deck: edited });
  const shelf = savedDecks().some(({ id }) => id === saved.id) ? savedDecks() : [saved];
  const faults = verdict?.faults ?? [];
  const unread = problems.filter(({ notice }) => !notice).length;
  const common = { reference, onOpen: open, onClose: () => show("") };
  /** @type {Record<string, import("../shell/types.js").Component>} */
  const dialogs = {
    new: NewDialog,
    import: ImportDialog,
    sealed: SealedDialog,
    share: ShareDialog,
    hand: HandDialog,
    delete: Doubt,
  };
  /** @type {(action: string, label: string) => unknown} */
  const opener = (action, label) => html`<button data-action=${action} onClick=${() => show(action)}>${label}</button>`;

  function play() {
    remember("game", game.id);
    remember("tcg.picked", saved.id);
    location.assign(`/?format=${format}`);
  }

  return html`
    <div class="builder">
      <header>
        <h1>${t("Deck builder")}</h1>
        <select aria-label=${t("My decks")} name="deck" value=${saved.id}
          onChange=${withValue((id) => open(shelf.find((one) => one.id === id) ?? saved))}>
          ${shelf.map((one) => html`<option key=${one.id} value=${one.id}>${one.name}</option>`)}
        </select>
        ${opener("new", t("New deck"))}${opener("import", t("Import"))}${opener("sealed", t("Sealed deck"))}
        <a class="button" href="/">${t("Start page")}</a>
        <${LanguageSwitch} />
      </header>
      <main>
        <${Catalogue} reference=${reference} saved=${saved}
          onAdd=${(/** @type {Card} */ card) => edit(withCard(deck, card, reference.cards))} />
        <section class="deck parchment" aria-label=${t("The deck")}>
          <div class="fields">
            <${Field} label=${t("Deck name")} name="name" maxlength="80" value=${name}
              onChange=${withValue((name) => open({ ...saved, name }))} />
            <${Field} label=${t("Format")} name="format" value=${format}
              onChange=${withValue((format) => open({ ...saved, format }))}
              options=${Object.entries(reference.formats).map(([value, title]) => ({ value, title }))} />
          </div>
          <div class="deck-scroll">
            ${problems.map(
              (problem) => html`<${Unread} problem=${problem} reference=${reference} onSettle=${settle} />`,
            )}
            <${Legality} verdict=${verdict} unread=${unread} failure=${failure} reference=${reference} />
            <${Curve} deck=${deck} reference=${reference} />
            <${DeckList} saved=${saved} reference=${reference}
              faulty=${faults.map(({ card }) => card)} onEdit=${edit} />
          </div>
          <div class="buttons">
            ${opener("delete", t("Delete"))}${opener("hand", t("Sample hand"))}${opener("share", t("Share or export"))}
            <button class="primary" data-action="play" disabled=${!verdict || faults.length > 0 || unread > 0}
              onClick=${play}>${t("Play with it")}</button>
          </div>
        </section>
      </main>
      ${
        dialog &&
        html`<${dialogs[dialog]} ...${common} saved=${saved} deck=${deck} verdict=${verdict} onDelete=${remove} />`
      }
    </div>
  `;
}

/**
 * @param {{problem: Problem, reference: Reference, onSettle: (problem: Problem, card?: Card) => void}} props
 *   A line of an import.
 */
function Unread({ problem, reference, onSettle }) {
  const { line, name, candidates } = problem;
  return html`
    <div class="unread-line ${problem.notice ? "noticed" : "fault"}" data-line=${line}>
      <p>
        ${
          candidates.length && problem.kind !== "unclear_count"
            ? t("Line {line}: which card is “{name}”?", { line, name })
            : problem.text
        }
      </p>
      ${candidates.map(
        (code) =>
          html`
            <button onClick=${() => onSettle(problem, reference.cards[code])}>
              ${reference.cards[code].name} [${code}]
            </button>
          `,
      )}
      <button class="link" onClick=${() => onSettle(problem)}>
        ${problem.notice ? t("Understood") : t("Leave it out")}
      </button>
    </div>
  `;
}

/** @param {{saved: Saved, onDelete: () => void, onClose: () => void}} props */
function Doubt({ saved, onDelete, onClose }) {
  return html`
    <${Modal} title=${t("Delete this deck?")} class="narrow" onClose=${onClose}>
      <p><b>${saved.name}</b></p>
      <div class="buttons">
        <button class="danger" data-action="confirm" onClick=${onDelete}>${t("Delete")}</button>
      </div>
    <//>
  `;
}
