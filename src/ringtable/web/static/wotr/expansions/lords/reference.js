/** What Lords of Middle-earth adds to the reference. */
import { readCorrectedReference, readDocument, readReference } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { cardEntry, characterEntry } from "../../guide/sections.js";
import { AboutDie } from "../../table/glossary.js";
import { VersionCard } from "./characters.js";
import { AboutSpecialDie } from "./dice.js";
import lords from "./table.js";

/** @import { EntryProps } from "../../../shell/guide/types.js" */

const [[rules], base, given] = await Promise.all([
  readDocument(new URL("rules", import.meta.url)),
  readReference("wotr"),
  readCorrectedReference("wotr", { lords: true, council: true }),
]);
const reference = { ...given, ...lords.reference?.({ reference: given }) };

/** Those whom the expansion adds, and those whose card it changes. */
const characters = Object.entries(reference.characters)
  .filter(([id, who]) => JSON.stringify(who) !== JSON.stringify(base.characters[id]))
  .map(([id, who]) => ({ ...characterEntry([id, who]), id: id in base.characters ? `${id}-with-lords` : id }));
const dice = Object.entries(reference.special_dice).map(([id, { name }]) => ({
  id: `${id}-die`,
  title: name,
  points: [],
}));
const faces = Object.entries(lords.faces ?? {}).map(([id, text]) => ({
  id,
  title: reference.faces[id],
  points: [text],
}));
const cards = Object.values(reference.cards).filter(({ id }) => !(id in base.cards));

export default {
  reference,
  sections: [
    rules,
    { id: "lords-characters", title: t("Lords: characters"), kind: "character", entries: characters },
    { id: "lords-dice", title: t("Lords: dice"), kind: "die", entries: [...dice, ...faces] },
    { id: "lords-cards", title: t("Lords: Event cards"), kind: "card", entries: cards.map(cardEntry) },
  ],
  draw: {
    character: (/** @type {EntryProps} */ { entry }) =>
      html`<${VersionCard} id=${entry.id.replace(/-with-lords$/, "")} />`,
    die(/** @type {EntryProps} */ { entry: { id } }) {
      const About = id in reference.faces ? AboutDie : AboutSpecialDie;
      return html`<div class="about"><${About} side="shadow" face=${id} id=${id.replace(/-die$/, "")} /></div>`;
    },
  },
};
