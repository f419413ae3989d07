/** What Warriors adds to the reference. */
import { readCorrectedReference, readDocument, readReference } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Die } from "../../guide/entries.js";
import { cardEntry } from "../../guide/sections.js";
import { FactionCard } from "./factions.js";
import warriors from "./table.js";

/** @import { EntryProps } from "../../../shell/guide/types.js" */

const [[rules], base, reference] = await Promise.all([
  readDocument(new URL("rules", import.meta.url)),
  readReference("wotr"),
  readCorrectedReference("wotr", { warriors: true }),
]);

const replaced = Object.values(base.cards).flatMap(({ id, name }) => (id in reference.cards ? [] : name));
rules.entries.push({
  id: "replaced-cards",
  title: t("Cards that the expansion replaces"),
  points: [replaced.join(" · ")],
});

const factions = Object.entries(reference.factions).map(([id, one]) => {
  return { id, title: one.name, points: [one.enters_if, ...one.rules] };
});
const dice = Object.keys(reference.faces).flatMap((id) => {
  return id in base.faces ? [] : { id, title: reference.faces[id], points: [warriors.faces?.[id]] };
});
const added = Object.values(reference.cards).filter(({ id, copy_of: original }) => !(id in base.cards) && !original);
/** @type {(id: string, title: string, fits: (card: any) => boolean) => object} */
const cards = (id, title, fits) => ({ id, title, kind: "card", entries: added.filter(fits).map(cardEntry) });

export default {
  reference,
  sections: [
    rules,
    { id: "factions", title: t("Factions"), kind: "faction", entries: factions },
    { id: "faction-dice", title: t("Faction dice"), kind: "die", entries: dice },
    cards("free-faction", t("Free Peoples: faction cards"), ({ side, deck }) => side === "free" && deck === "faction"),
    cards("shadow-faction", t("Shadow: faction cards"), ({ side, deck }) => side === "shadow" && deck === "faction"),
    cards("call-cards", t("Calls to battle"), ({ event }) => !event),
    cards("new-events", t("The expansion’s new Event cards"), ({ event, combat }) => event && combat),
  ],
  draw: {
    faction: (/** @type {EntryProps} */ { entry }) => html`<${FactionCard} id=${entry.id} />`,
    die: (/** @type {EntryProps} */ props) => html`<${Die} ...${props} field="faction_faces" />`,
  },
  bare: ["faction"],
};
