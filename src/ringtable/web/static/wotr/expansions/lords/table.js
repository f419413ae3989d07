/** What Lords of Middle-earth adds to the table. */
import { Modal, t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { ActionDie } from "../../table/art.js";
import { EventCard } from "../../table/cards.js";
import { each } from "../../table/expansions.js";
import { Figure } from "../../table/figures.js";
import {
  BALROG,
  bothIfUnseen,
  cardInForce,
  classesOf,
  Standing,
  VersionCard,
  VersionMedallion,
  VersionPick,
} from "./characters.js";
import { DieOrRingPick, diceOf, keptDie, keptEyes, Ring, SpecialDie } from "./dice.js";
import { LordsRow, SMEAGOL } from "./panel.js";
import { useTable } from "./types.js";

/** @import { Table } from "./types.js" */

const SHEET = new URL("icons.svg", import.meta.url).href;
const ICONS = [
  ...["elrond", "galadriel", SMEAGOL, BALROG, "gothmog"].map((name) => `who-${name}`),
  ...["die-card-draw", "die-use-balrog", "deck-special", "remove-mark"],
];
/** Whose figure stands for a key or an event. @type {Record<string, string>} */
const ABOUT = {
  ...each(["use-balrog", "banish-balrog", "balrog-wakes", "balrog-sleeps"], BALROG),
  ...each(["smeagol-joins", "smeagol-turns", "smeagol-tiles"], SMEAGOL),
  "exchange-witch-king": "witch-king",
};

/** @param {string | undefined} name */
const figure = (name) => name && html`<${Figure} name=${name} />`;
/** @param {string} id */
const ring = (id) => html`<${Ring} id=${id} />`;

/** The hand that Wind from the West shows, with each card's whole text. */
function ReadTheirHand() {
  const { view, open } = useTable();
  const read = { "data-action": "read-their-hand", onClick: () => open(TheirHand) };
  return view.lords?.looking_at && html`<button ...${read}>${t("Read the cards")}</button>`;
}

/** @param {{onClose: () => void}} props */
function TheirHand({ onClose }) {
  const { view, reference } = useTable();
  return html`
    <${Modal} title=${t("The Shadow’s hand")} class="wotr-sheet" onClose=${onClose}>
      <div class="whole-hand" data-part="their-hand" tabindex="0">
        ${view.lords?.looking_at?.map((id) => html`<${EventCard} card=${reference.cards[id]} />`)}
      </div>
    <//>
  `;
}

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: {
    ...each(["version", "elven"], { drawn: true }),
    special: { spot: "special", inTray: true, drawn: true },
    enter: { spot: "waiting", inTray: true },
    begin: { spot: "character", inTray: true },
  },
  kinds: {
    ...each(["lore-die", "pursue", "reappear"], { inTray: true }),
    ...each(["keep-die", "lore-face", "vilya"], { withDice: true }),
    "tempt-smeagol": { fromHand: true },
  },
  events: each(["gain-special-die", "lose-special-die", "card-enters", "smeagol-turns"], { surprise: true }),
  faces: {
    "card-draw": t("Draws an Event card, and plays none."),
    "use-balrog": t("Makes the Balrog active. Once it is, moves it alone, or moves or attacks with its Army."),
  },
  icons: each(ICONS, SHEET),
  spots: { waiting: VersionCard },

  /** @param {Table} table Every second version becomes a character. */
  reference({ reference: { characters, versions } }) {
    const second = Object.entries(versions).map(([id, version]) => [id, { ...version, id }]);
    return { characters: { ...characters, ...Object.fromEntries(second) } };
  },
  character: cardInForce,
  characterClasses: classesOf,
  figure: ({ reference }, name) => name in reference.versions && html`<${VersionMedallion} id=${name} />`,
  aboutFigure: bothIfUnseen,
  oddDie: keptDie,
  oddEyes: keptEyes,
  extraDice: (table, side) => Number(diceOf(table, side).some((id) => table.view.lords.dice[id].status === "in-play")),
  cardLook: ({ reference }, { deck }) => (deck === "special" ? { caption: reference.decks[deck] } : undefined),
  tileLook(_, { kind }) {
    const text = t(
      "It does no damage, and makes Sméagol the Guide. Once he has left, or Gollum has come, another tile is " +
        "drawn in its place.",
    );
    return kind === SMEAGOL ? { icon: `who-${SMEAGOL}`, text } : undefined;
  },
  eventPicture(_, { kind, data }) {
    if (kind.endsWith("-special-die")) return html`<${SpecialDie} ...${data} id=${data.special} />`;
    if (kind.endsWith("-version")) return html`<${VersionMedallion} id=${data.version} />`;
    return kind === "ring-goes" ? ring(data.ring) : figure(ABOUT[kind]);
  },
  choicePicture({ reference, side }, { verb, name }) {
    if (verb === "vilya") return html`<${ActionDie} side=${side} face=${name} />`;
    return verb in reference.rings ? ring(verb) : figure(ABOUT[verb]);
  },

  belowDice: LordsRow,
  aboutCharacter: Standing,
  inTray: () => html`<${VersionPick} /><${DieOrRingPick} /><${ReadTheirHand} />`,
  beforePrompt() {
    const { decision, reference } = useTable();
    return decision && decision.kind in reference.rings && ring(decision.kind);
  },
};
