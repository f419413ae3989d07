/** The rules, and every character, unit and card. */
import { ReferencePage } from "../shell/guide/index.js";
import { t } from "../shell/index.js";
import { html } from "../shell/preact.js";
import { AboutCharacter, AboutUnit, DECKS, FullCard } from "./table/cards.js";
import { RULES } from "./table/faces.js";

/** @import { EntryProps, Section } from "../shell/guide/types.js" */

/** @param {{game: import("../shell/types.js").Game, reference: import("./table/types.js").Reference}} props */
export default function Reference({ game, reference }) {
  const { cards, characters, maneuvers } = reference;
  /** @type {Section[]} */
  const sections = [
    ...RULES,
    {
      id: "characters",
      title: t("Characters"),
      kind: "character",
      entries: Object.values(characters).map(({ id, name, paragraphs }) => ({ id, title: name, points: paragraphs })),
    },
    {
      id: "units",
      title: t("Units and maneuvers"),
      kind: "unit",
      entries: Object.values(maneuvers).map(({ id, name, maneuver, text }) => ({
        id,
        title: name,
        points: [maneuver, text],
      })),
    },
    ...Object.entries(DECKS).map(([deck, title]) => ({
      id: `${deck}-cards`,
      title: t(title),
      kind: "card",
      entries: Object.values(cards)
        .filter((card) => card.deck === deck)
        .map(({ id, name, text }) => ({ id, title: name, points: [text] })),
    })),
  ];
  /** @type {Record<string, (props: EntryProps) => import("../shell/preact.js").Children>} */
  const draw = {
    character: ({ entry }) => html`<${AboutCharacter} character=${characters[entry.id]} linked />`,
    unit: ({ entry }) => html`<${AboutUnit} unit=${maneuvers[entry.id]} reference=${reference} />`,
    card: ({ entry }) => html`<${FullCard} card=${cards[entry.id]} />`,
  };
  return html`<${ReferencePage} game=${game} sections=${sections} draw=${draw} bare=${["card"]} />`;
}
