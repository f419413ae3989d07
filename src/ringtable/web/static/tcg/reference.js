/** The rules, and every card. */
import { ReferencePage, readDocument } from "../shell/guide/index.js";
import { t } from "../shell/index.js";
import { html, useMemo } from "../shell/preact.js";
import { capital, Face, typeLine } from "./cards/card.js";

/** @import { EntryProps, Section } from "../shell/guide/types.js" */
/** @import { Reference } from "./types.js" */

const RULES = await readDocument(new URL("guide/rules", import.meta.url));

/** @param {import("../shell/types.js").GuideProps} props */
export default function RulesAndCards({ game, reference }) {
  const { sections, draw } = useMemo(() => {
    /** @param {EntryProps} props */
    const card = ({ entry }) =>
      html`<${Face} card=${reference.cards[entry.id]} reference=${reference} class="is-large" />`;
    return { sections: [...RULES, ...cultures(reference)], draw: { card } };
  }, [reference]);
  return html`<${ReferencePage} game=${game} sections=${sections} draw=${draw} bare=${["card"]} />`;
}

/** @type {(reference: Reference) => Section[]} */
function cultures(reference) {
  const distinct = Object.values(reference.cards).filter(({ same_as }) => !same_as);
  return [...new Set(distinct.map(({ culture }) => culture))]
    .sort((a, b) => Number(!a) - Number(!b))
    .map((culture) => ({
      id: culture || "sites",
      title: culture ? capital(reference.words[`culture:${culture}`]) : t("The Ring and the sites"),
      kind: "card",
      entries: distinct
        .filter((card) => card.culture === culture)
        .map((card) => ({ id: card.id, title: card.name, points: [typeLine(card, reference), card.text] })),
    }));
}
