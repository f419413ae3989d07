/** The rules, cards, characters, dice and tiles, of the base game and then of each expansion. */
import { ReferencePage } from "../shell/guide/index.js";
import { loadExpansions, TableContext } from "../shell/index.js";
import { html, useMemo } from "../shell/preact.js";
import { ENTRIES } from "./guide/entries.js";
import { baseSections } from "./guide/sections.js";
import { loadTableExpansions } from "./table/expansions.js";

/**
 * @typedef {object} Addition The default export of `expansions/<id>/reference.js`.
 * @property {import("../shell/guide/types.js").Section[]} sections
 * @property {object} [reference] The server's for a game with the expansion. Its sections are drawn from it.
 * @property {Record<string, import("../shell/types.js").Component>} [draw] For further kinds of section.
 * @property {string[]} [bare]
 */

/** @type {[Addition[], void]} */
const [ADDED] = await Promise.all([loadExpansions("wotr", "reference"), loadTableExpansions()]);
const BARE = ["card", ...ADDED.flatMap(({ bare = [] }) => bare)];

/** @param {import("../shell/types.js").GuideProps} props */
export default function Reference({ game, reference }) {
  const sections = useMemo(() => {
    const parts = [/** @type {Addition} */ ({ sections: baseSections(reference) }), ...ADDED];
    return parts.flatMap((part) => {
      const table = { reference: part.reference ?? reference };
      /** @type {Record<string, unknown>} */
      const draw = { ...ENTRIES, ...part.draw };
      return part.sections.map((section) => {
        const Own = draw[section.kind];
        /** @param {object} props */
        const Entry = (props) => html`<${TableContext.Provider} value=${table}><${Own} ...${props} /><//>`;
        return Own ? { ...section, Entry } : section;
      });
    });
  }, [reference]);
  return html`<${ReferencePage} game=${game} sections=${sections} bare=${BARE} />`;
}
