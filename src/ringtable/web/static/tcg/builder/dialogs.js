/** Starting a deck, and taking one away: starters, sealed, import, export, sample hands. */
import { call } from "../../shell/api.js";
import { FileButton, Modal, messageOf, remember, t, toast, useStored } from "../../shell/index.js";
import { copyFrom } from "../../shell/online/share.js";
import { Field, Form, textOf, withValue } from "../../shell/pieces/form.js";
import { saveFile } from "../../shell/pieces/save-file.js";
import { html, useRef, useState } from "../../shell/preact.js";
import { cardTip, Face } from "../cards/card.js";
import { drawDeck } from "./edits.js";
import { importDeck } from "./importing.js";
import { freeName, linkTo, newDeck, readyDecks, starterName } from "./shelf.js";

/** @import { Deck, Reference } from "../types.js" */
/** @import { Saved, Verdict } from "./shelf.js" */
/** @typedef {{reference: Reference, onOpen: (saved: Saved) => void, onClose: () => void}} Opening */

const HAND_SIZE = 8;
const PASTED = "tcg.pasted";

/** @param {Record<string, {name: string}>} decks */
const deckChoices = (decks) => Object.entries(decks).map(([value, deck]) => ({ value, title: starterName(deck) }));

/** @param {{codes: string[], reference: Reference}} props */
const Cards = ({ codes, reference }) => html`
  <div class="card-row" tabindex="0">
    ${codes.map(
      (code) =>
        html`
          <span ...${cardTip(reference.cards[code], reference)}>
            <${Face} card=${reference.cards[code]} reference=${reference} />
          </span>
        `,
    )}
  </div>
`;

/** @param {Opening} props */
export function NewDialog({ reference, onOpen, onClose }) {
  /** @param {FormData} data */
  async function begin(data) {
    const starter = readyDecks(reference)[textOf(data, "starter")];
    const name = freeName(starter ? starterName(starter) : t("My deck"));
    onOpen(newDeck(name, starter?.formats[0] ?? "fellowship_block", starter));
  }
  return html`
    <${Modal} title=${t("New deck")} class="narrow" onClose=${onClose}>
      <${Form} action="create" submit=${t("Start building")} onSubmit=${begin}>
        <${Field} label=${t("Start from")} name="starter"
          options=${[...deckChoices(readyDecks(reference)), { value: "", title: t("No cards") }]} />
      <//>
    <//>
  `;
}

/** @param {{packs: string[][], reference: Reference, onClose: () => void}} props The starter's rares come first. */
export const PacksDialog = ({ packs, reference, onClose }) => html`
  <${Modal} title=${t("Your new cards")} onClose=${onClose}>
    <div class="buttons">
      <button class="primary" data-action="build" onClick=${onClose}>${t("Start building")}</button>
    </div>
    ${packs.map(
      (codes, n) =>
        codes.length > 0 &&
        html`
          <h3>${n ? t("Booster {n}", { n }) : t("The starter’s rare cards")}</h3>
          <${Cards} codes=${codes} reference=${reference} />
        `,
    )}
  <//>
`;

/** @param {Opening} props */
export function SealedDialog({ reference, onOpen, onClose }) {
  const [opened, setOpened] = useState(/** @type {{saved: Saved, packs: string[][]} | null} */ (null));
  /** @param {FormData} data */
  async function deal(data) {
    const query = { starter: textOf(data, "starter"), boosters: textOf(data, "boosters") };
    const { deck, pool, rares, boosters } = await call("GET", "decks/sealed", { query });
    const starter = reference.starters[query.starter];
    const name = t("Sealed: {name}", { name: starterName(starter) });
    setOpened({ saved: { ...newDeck(name, starter.formats[0], deck), pool }, packs: [rares, ...boosters] });
  }
  if (opened) {
    return html`<${PacksDialog} packs=${opened.packs} reference=${reference} onClose=${() => onOpen(opened.saved)} />`;
  }
  return html`
    <${Modal} title=${t("Sealed deck")} class="narrow" onClose=${onClose}>
      <p>${t("Open a starter and boosters of its set, and build from those cards alone.")}</p>
      <p class="muted">
        ${t("For pools that the server deals and checks, tick “Sealed decks” in a new game or tournament.")}
      </p>
      <${Form} action="deal" submit=${t("Open the packs")} onSubmit=${deal}>
        <${Field} label=${t("Starter")} name="starter" options=${deckChoices(reference.starters)} />
        <${Field} label=${t("Boosters")} name="boosters" type="number" min="0" max="12" required defaultValue="3" />
      <//>
    <//>
  `;
}

/** @param {Opening} props */
export function ImportDialog({ reference, onOpen, onClose }) {
  const [fault, setFault] = useState("");
  const pasted = useStored(PASTED) ?? "";
  /** @param {File} file */
  const onFile = (file) =>
    importDeck(file, reference, file.name.replace(/\.\w+$/, "")).then(onOpen, (error) => setFault(messageOf(error)));
  async function readPasted() {
    const saved = await importDeck(new Blob([pasted]), reference);
    remember(PASTED, "");
    onOpen(saved);
  }
  return html`
    <${Modal} title=${t("Import a deck")} class="narrow" onClose=${onClose}>
      <p>${t(
        "A list of names or codes, a sheet saved as CSV, a page or an export from GEMP, or " + "a deck from Lackey.",
      )}</p>
      <${FileButton} name="file" accept=".txt,.csv,.tsv,.dek,.html,.htm,.json"
        onFile=${onFile}>${t("Choose a file…")}<//>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
      <${Form} action="read" submit=${t("Import")} onSubmit=${readPasted}>
        <textarea name="list" rows="10" required aria-label=${t("Or paste it here")}
          placeholder=${t("Or paste it here")} value=${pasted} onInput=${withValue((text) => remember(PASTED, text))} />
      <//>
    <//>
  `;
}

/** @param {{saved: Saved, verdict?: Verdict, onClose: () => void}} props */
export function ShareDialog({ saved, verdict, onClose }) {
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copy = async () => link.current && (await copyFrom(link.current)) && toast(t("The link is copied."), "news");
  const save = () => verdict && saveFile(verdict.list, `${saved.name || "deck"}.txt`, "text/plain");
  return html`
    <${Modal} title=${t("Share or export")} class="narrow" onClose=${onClose}>
      <p>${t("Whoever opens this link gets a copy of the deck.")}</p>
      <div class="inline-form">
        <input readonly name="link" aria-label=${t("Link")} value=${linkTo(saved)} ref=${link} />
        <button onClick=${copy}>${t("Copy the link")}</button>
      </div>
      <textarea readonly rows="10" aria-label=${t("The deck as a list")} value=${verdict?.list ?? ""} />
      <button data-action="download" disabled=${!verdict} onClick=${save}>${t("Download the list")}</button>
    <//>
  `;
}

/** @param {{deck: Deck, reference: Reference, onClose: () => void}} props */
export function HandDialog({ deck, reference, onClose }) {
  function shuffled() {
    const codes = drawDeck(deck);
    for (const code of deck.starting.filter((one) => codes.includes(one))) codes.splice(codes.indexOf(code), 1);
    return codes
      .map((code) => ({ code, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ code }) => code);
  }
  const [{ order, drawn }, deal] = useState(() => ({ order: shuffled(), drawn: HAND_SIZE }));
  return html`
    <${Modal} title=${t("Sample hand")} onClose=${onClose}>
      <${Cards} codes=${order.slice(0, drawn)} reference=${reference} />
      <div class="buttons">
        <button data-action="draw" disabled=${drawn >= order.length}
          onClick=${() => deal({ order, drawn: drawn + 1 })}>${t("Draw one more")}</button>
        <button class="primary" onClick=${() => deal({ order: shuffled(), drawn: HAND_SIZE })}>
          ${t("Another hand")}
        </button>
      </div>
    <//>
  `;
}
