/** The deck builder. Every change is saved at once. */
import { Failure, LanguageSwitch, Loading, Modal, messageOf, remember, t, toast, useLoaded } from "../shell/index.js";
import { Field, withValue } from "../shell/pieces/form.js";
import { html, useEffect, useMemo, useState } from "../shell/preact.js";
import { Catalogue } from "./builder/catalogue.js";
import { dealtInAddress } from "./builder/dealt.js";
import { Curve, DeckList } from "./builder/deck-list.js";
import { HandDialog, ImportDialog, NewDialog, PacksDialog, SealedDialog, ShareDialog } from "./builder/dialogs.js";
import { withCard, withLine } from "./builder/edits.js";
import { importDeck, Question } from "./builder/importing.js";
import { dropDeck, keepDeck, listIn, newDeck, PICKED, useSavedDecks } from "./builder/shelf.js";
import { Legality, useVerdict } from "./builder/verdict.js";
import { Whereabouts } from "./builder/whereabouts.js";

/** @import { Line, Saved } from "./builder/shelf.js" */
/** @import { Card, Deck, Reference } from "./types.js" */

/** @param {Reference} reference The table whose open seat the deck is for, if the address names one. */
function seatInAddress({ formats }) {
  const { table, format } = Object.fromEntries(new URLSearchParams(location.search));
  return table && Object.hasOwn(formats, format) ? { path: `/tables/${encodeURIComponent(table)}?sit`, format } : null;
}

/** @typedef {{game: import("../shell/types.js").Game, reference: Reference}} Props */

/** @param {Props} props */
export default function BuilderPage(props) {
  const { value: dealt, failure } = useLoaded(() => dealtInAddress(props.reference), []);
  if (failure) return html`<${Failure} message=${messageOf(failure)} />`;
  return dealt === undefined ? html`<${Loading} />` : html`<${Builder} ...${props} dealt=${dealt} />`;
}

/** @param {Props & {dealt: import("./builder/dealt.js").Dealt | null}} props With a pool, it builds just that deck. */
function Builder({ game, reference, dealt }) {
  const seat = dealt ?? seatInAddress(reference);
  const decks = useSavedDecks().filter(({ id }) => !dealt || id === dealt.saved.id);
  const blank = useMemo(() => newDeck(t("My deck"), seat?.format ?? "fellowship_block"), [decks.length]);
  const shelf = decks.length ? decks : [dealt?.saved ?? blank];
  // Each tab keeps to its own deck, across a reload too.
  const saved = shelf.find(({ id }) => id === history.state?.deck) ?? shelf[0];
  useEffect(() => history.replaceState({ deck: saved.id }, ""), [saved.id]);
  const [dialog, show] = useState(dealt?.isNew ? "packs" : "");
  const { deck, name, lines = [] } = saved;
  const format = seat?.format ?? saved.format;
  const judged = useVerdict({ ...saved, format });

  /** @param {Saved} next */
  function open(next) {
    history.replaceState({ deck: next.id }, "");
    keepDeck(next);
    show("");
  }

  useEffect(() => {
    async function followLink() {
      const list = listIn(location.hash);
      if (list === null) return;
      open(await importDeck(new Blob([list]), reference));
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    const follow = () => void followLink().catch((error) => toast(messageOf(error)));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** @type {(line: Line) => (card?: Card) => void} */
  const settle = (line) => (card) => {
    const mended = card ? withLine(deck, line, card, reference.cards) : deck;
    open({ ...saved, deck: mended, lines: lines.filter((one) => one !== line) });
  };

  function remove() {
    dropDeck(saved.id);
    show("");
  }

  /** @param {Deck} edited */
  const edit = (edited) => open({ ...saved, deck: edited });
  const verdict = judged.current ? judged.verdict : undefined;
  const faulty = judged.verdict?.faults.map(({ card }) => card) ?? [];
  const common = { reference, onOpen: open, onClose: () => show("") };
  /** @type {Record<string, import("../shell/types.js").Component>} */
  const dialogs = {
    new: NewDialog,
    import: ImportDialog,
    sealed: SealedDialog,
    packs: PacksDialog,
    share: ShareDialog,
    hand: HandDialog,
    delete: Doubt,
  };
  /** @type {(action: string, label: string) => unknown} */
  const opener = (action, label) => html`<button data-action=${action} onClick=${() => show(action)}>${label}</button>`;

  function play() {
    if (dealt) return void dealt.handIn(deck).catch((error) => toast(messageOf(error)));
    remember("game", game.id);
    remember(PICKED, saved.id);
    location.assign(seat?.path ?? `/?format=${format}`);
  }

  return html`
    <div class="builder">
      <header>
        <h1>${t("Deck builder")}</h1>
        <select aria-label=${t("My decks")} name="deck" value=${saved.id}
          onChange=${withValue((id) => open(shelf.find((one) => one.id === id) ?? saved))}>
          ${shelf.map((one) => html`<option key=${one.id} value=${one.id}>${one.name}</option>`)}
        </select>
        ${
          dealt
            ? opener("packs", t("Your new cards"))
            : [opener("new", t("New deck")), opener("import", t("Import")), opener("sealed", t("Sealed deck"))]
        }
        <a class="button" data-action="back" href=${seat?.path ?? "/"}>
          ${dealt ? t("Back") : seat ? t("Back to your seat") : t("Start page")}
        </a>
        <${LanguageSwitch} />
      </header>
      <main>
        <${Catalogue} reference=${reference} saved=${{ ...saved, format }}
          onAdd=${(/** @type {Card} */ card) => edit(withCard(deck, card, reference.cards))} />
        <section class="deck parchment" aria-label=${t("The deck")}>
          <div class="fields">
            <${Field} label=${t("Deck name")} name="name" maxlength="80" value=${name}
              onInput=${withValue((name) => open({ ...saved, name }))} />
            <${Field} label=${seat ? t("The table’s format") : t("Format")} name="format" value=${format}
              disabled=${Boolean(seat)}
              onChange=${withValue((format) => open({ ...saved, format }))}
              options=${Object.entries(reference.formats).map(([value, title]) => ({ value, title }))} />
          </div>
          <div class="deck-scroll">
            ${lines.map((line) => html`<${Question} line=${line} reference=${reference} onSettle=${settle(line)} />`)}
            <${Curve} deck=${deck} reference=${reference} />
            <${DeckList} saved=${{ ...saved, format }} reference=${reference} faulty=${faulty} onEdit=${edit} />
          </div>
          <${Legality} ...${judged} reference=${reference} />
          <${Whereabouts} saved=${saved} onOpen=${dealt ? undefined : open} />
          <div class="buttons">
            ${!dealt && opener("delete", t("Delete"))}
            ${opener("hand", t("Sample hand"))}${opener("share", t("Share or export"))}
            <button class="primary" data-action="play" disabled=${!verdict || !judged.legal}
              onClick=${play}>${dealt ? t("Hand it in") : seat ? t("Sit down with it") : t("Play with it")}</button>
          </div>
        </section>
      </main>
      ${
        dialog &&
        html`<${dialogs[dialog]} ...${common} saved=${saved} deck=${deck} verdict=${verdict}
          packs=${dealt?.packs} onDelete=${remove} />`
      }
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
