/** Everything in the reference, as sections of entries. */
import { readDocument } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";
import { FACES } from "../../table/glossary.js";

/** @import { Entry, Section } from "../../../shell/guide/types.js" */

const [RULES, [teams], [warriors]] = await Promise.all(
  ["../rules", "../../expansions/teams/rules", "../../expansions/warriors/rules"].map((path) =>
    readDocument(new URL(path, import.meta.url)),
  ),
);

/**
 * @param {any} reference The server's, for the base game.
 * @param {any} fullest The same with the expansion and four players.
 * @returns {Section[]}
 */
export function allSections(reference, fullest) {
  return [
    ...RULES.map((chapter) => (chapter.id === "dice" ? { ...chapter, kind: "die" } : chapter)),
    characters(reference),
    ...decks(reference),
    tiles(reference),
    teams,
    { ...warriors, entries: [...warriors.entries, replaced(reference, fullest)] },
    factions(fullest),
    factionDice(fullest),
    ...addedCards(reference, fullest),
  ];
}

/** @type {(reference: any) => Section} */
function characters(reference) {
  const entries = Object.entries(reference.characters).map(([id, who]) => ({
    id,
    title: who.name,
    points: [
      who.title,
      ...who.abilities.map((/** @type {any} */ { name, text }) => `**${name}.** ${text}`),
    ],
  }));
  return { id: "characters", title: t("Characters"), kind: "character", entries };
}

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

/** @type {(base: any, fullest: any) => Entry} */
function replaced(base, { cards }) {
  const names = Object.values(base.cards).flatMap(({ id, name }) => (id in cards ? [] : name));
  return { id: "replaced-cards", title: t("Cards that the expansion replaces"), points: [names.join(" · ")] };
}

/** @type {(card: any) => Entry} */
const cardEntry = ({ id, name, text }) => ({ id, title: name, points: [text] });

/** @type {(reference: any) => Section} */
function factions(reference) {
  const entries = Object.entries(reference.factions).map(([id, one]) => ({
    id,
    title: one.name,
    points: [one.enters_if, ...one.rules],
  }));
  return { id: "factions", title: t("Factions"), kind: "faction", entries };
}

/** @type {(reference: any) => Section} */
function factionDice({ faces }) {
  const own = Object.keys(faces).filter((id) => id.startsWith("faction-"));
  const entries = own.map((id) => ({ id, title: faces[id], points: [t(FACES[id])] }));
  return { id: "faction-dice", title: t("Faction dice"), kind: "die", entries };
}

/** @type {(base: any, fullest: any) => Section[]} */
function addedCards(base, { cards }) {
  const added = Object.values(cards).filter(({ id, copy_of: original }) => !(id in base.cards) && !original);
  /** @type {[string, string, (card: any) => boolean][]} */
  const groups = [
    ["free-faction", t("Free Peoples: faction cards"), ({ side, deck }) => side === "free" && deck === "faction"],
    ["shadow-faction", t("Shadow: faction cards"), ({ side, deck }) => side === "shadow" && deck === "faction"],
    ["call-cards", t("Calls to battle"), ({ event }) => !event],
    ["new-events", t("The expansion’s new Event cards"), ({ event, combat }) => event && combat],
  ];
  return groups.map(([id, title, fits]) => ({ id, title, kind: "card", entries: added.filter(fits).map(cardEntry) }));
}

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
