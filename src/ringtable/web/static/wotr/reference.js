/** The rules, cards, characters, dice and tiles. */
import { readReference, ReferencePage } from "../shell/guide/index.js";
import { html, useMemo } from "../shell/preact.js";
import { ENTRIES } from "./guide/reference/entries.js";
import { allSections } from "./guide/reference/sections.js";
import { TableContext } from "./table/context.js";

const fullest = await readReference("wotr", { players: 4, warriors: true });

/** @param {import("../shell/types.js").GuideProps} props */
export default function Reference({ game, reference }) {
  const sections = useMemo(() => allSections(reference, fullest), [reference]);
  // The base game's cards and characters are shown as they are in a game for two.
  const { characters, cards, card_seats } = reference;
  const withoutTable = { reference: { ...fullest, characters, card_seats, cards: { ...fullest.cards, ...cards } } };
  return html`
    <${TableContext.Provider} value=${withoutTable}>
      <${ReferencePage} game=${game} sections=${sections} draw=${ENTRIES} bare=${["card", "faction"]} />
    <//>
  `;
}
