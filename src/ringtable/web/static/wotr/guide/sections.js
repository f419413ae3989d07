/** The base game's part of the reference, as sections of entries. */
import { readDocument } from "../../shell/guide/index.js";
import { t } from "../../shell/index.js";

/** @import { Entry, Section } from "../../shell/guide/types.js" */

const RULES = await readDocument(new URL("rules", import.meta.url));

/** @type {(reference: any) => Section[]} */
export const baseSections = (reference) => [
  ...RULES.map((chapter) => (chapter.id === "dice" ? { ...chapter, kind: "die" } : chapter)),
  characters(reference),
  ...decks(reference),
  tiles(reference),
];

/** @type {(reference: any) => Section} */
function characters(reference) {
  const entries = Object.entries(reference.characters).map(characterEntry);
  return { id: "characters", title: t("Characters"), kind: "character", entries };
}

/** @type {(character: [string, any]) => Entry} */
export const characterEntry = ([id, who]) => ({
  id,
  title: who.name,
  points: [who.title, ...who.abilities.map((/** @type {any} */ { name, text }) => `**${name}.** ${text}`)],
});

/** @type {(reference: any) => Section[]} */
function decks({ cards }) {
  return [
    ["free", "character", t("Free Peoples: Character cards")],
    ["free", "strategy", t("Free Peoples: Strategy cards")],
    ["shadow", "character", t("Shadow: Character cards")],
    ["shadow", "strategy", t("Shadow: Strategy cards")],
  ].map(([side, deck, title]) => ({
    id: `${side}-${deck}`,
    title,
    kind: "card",
    entries: Object.values(cards)
      .filter((card) => card.side === side && card.deck === deck)
      .map(cardEntry),
  }));
}

/** @type {(card: any) => Entry} */
export const cardEntry = ({ id, name, text }) => ({ id, title: name, points: [text] });

/** @type {(reference: any) => Section} */
function tiles({ tiles, cards }) {
  // A special tile has the id of the card that brings it in.
  const entries = Object.entries(tiles).map(([id, { name }]) => ({
    id,
    title: name,
    points: [cards[id]?.name ?? t("Standard tile")],
  }));
  return { id: "tiles", title: t("Hunt tiles"), kind: "tile", entries };
}
