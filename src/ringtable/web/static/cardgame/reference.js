/** The rules, and every card and location. */

import { ReferencePage, readDocument } from "../shell/guide/index.js";
import { plural, TableContext, t } from "../shell/index.js";
import { html, useMemo } from "../shell/preact.js";
import { FullCard } from "./table/cards.js";
import { AboutLocation } from "./table/locations.js";
import { useTable } from "./table/types.js";

/** @import { EntryProps, Section } from "../shell/guide/types.js" */

const RULES = await readDocument(new URL("guide/rules", import.meta.url));

/** @param {import("../shell/types.js").GuideProps} props */
export default function Reference({ game, reference }) {
  const sections = useMemo(() => [...RULES, ...decks(reference), ...places(reference)], [reference]);
  return html`
    <${TableContext.Provider} value=${{ reference }}>
      <${ReferencePage} game=${game} sections=${sections} draw=${{ card: Card, location: Location }} bare=${["card"]} />
    <//>
  `;
}

/** @type {(reference: import("./table/types.js").Reference) => Section[]} */
function decks({ factions, cards }) {
  const different = Object.values(cards).filter(({ id, printed }) => id === printed);
  return Object.entries(factions).map(([faction, { name }]) => ({
    id: faction,
    title: name,
    kind: "card",
    entries: different.filter((card) => card.faction === faction).map(entry),
  }));
}

/** @type {(reference: import("./table/types.js").Reference) => Section[]} */
function places({ locations }) {
  return Object.entries({ path: t("Paths"), battleground: t("Battlegrounds") }).map(([kind, title]) => ({
    id: `${kind}s`,
    title,
    kind: "location",
    entries: Object.values(locations)
      .filter((location) => location.kind === kind)
      .map(entry),
  }));
}

/** @param {{id: string, name: string, text: string}} card */
const entry = ({ id, name, text }) => ({ id, title: name, points: [text] });

/** @param {EntryProps} props */
function Card({ entry: { id } }) {
  const { cards, names } = useTable().reference;
  const { copies, player } = cards[id];
  return html`
    <${FullCard} id=${id} />
    <small class="muted">
      ${plural("{player}: {n} copy", "{player}: {n} copies", copies, { player: names[player] })}
    </small>
  `;
}

/** @param {EntryProps} props */
const Location = ({ entry: { id } }) => html`<div class="about"><${AboutLocation} id=${id} /></div>`;
