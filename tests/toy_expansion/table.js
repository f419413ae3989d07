/** An expansion with a special die, a new character and icons of its own. It is served as `expansions/toy/`. */
import { html } from "/static/shell/preact.js";
import { AboutDie } from "/static/wotr/table/glossary.js";

const SHEET = new URL("icons.svg", import.meta.url).href;
const TOM = { name: "Tom", side: "free", level: 1, activates: [], abilities: [] };

export default {
  icons: { "die-song": SHEET, "who-tom": SHEET },
  faces: { song: "Sings." },
  reference: ({ reference: { characters, figures, faces } }) => ({
    characters: { ...characters, tom: TOM },
    figures: { ...figures, tom: { side: "free", nation: null, rank: "character" } },
    faces: { ...faces, song: "Song" },
  }),
  groups: () => [{ id: "tom", region: "old-forest", side: "free", force: { tom: 1 } }],
  aboutCharacter: ({ id }) => id === "tom" && html`<p>He enters when he pleases.</p>`,
  belowDice: ({ side }) =>
    side === "free" && html`<div data-part="song"><${AboutDie} side=${side} face="song" /></div>`,
};
