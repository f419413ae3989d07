/** What the table's terms, dice and regions mean. */

import { N_, plural, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, NationEmblem } from "./art.js";
import { Added, ask, lookUp } from "./expansions.js";
import { Figure, figureName, listed } from "./figures.js";
import { SIDES, useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Side } from "./types.js" */

/** @type {Record<string, string>} */
const FACES = {
  character: N_(
    "Moves or attacks with an Army that has a Leader, moves characters, or plays a card with this " +
      "icon. The Free Peoples also move or hide the Fellowship with it.",
  ),
  army: N_("Moves two Armies, attacks with one, or plays a card with this icon."),
  muster: N_(
    "Moves a nation toward war, recruits for one at war, or plays a card with this icon. The Shadow " +
      "also brings in its Minions with it.",
  ),
  "muster-army": N_("Serves as a Muster die or as an Army die."),
  event: N_("Draws a card, or plays any card."),
  "will-of-the-west": N_("Serves as any other die, or brings in Aragorn or Gandalf the White."),
  eye: N_("Goes into the Hunt Box."),
};

export const TERMS = {
  hunt: N_(
    "When the Fellowship moves, the Shadow rolls a die for each of its dice here, five at most. A " +
      "success draws a Hunt tile. Each earlier move this turn adds 1 to the roll.",
  ),
  progress: N_("How many regions the Fellowship may have gone from where it was last seen."),
  corruption: N_("The Ring’s hold on its bearers. If the track fills, the Shadow wins."),
  mordor: N_(
    "Each step draws a Hunt tile. At the last step the Ring is destroyed. A turn with no attempt to " +
      "move or hide costs 1 Corruption.",
  ),
  hidden: N_("A hidden Fellowship can move. Its token stands where it was last seen."),
  revealed: N_("A revealed Fellowship cannot move until a Character die hides it."),
  politics: N_(
    "Only a nation at war attacks, recruits with a die or enters another nation’s lands. A passive " +
      "one, shown pale, cannot take the last step.",
  ),
  rings: N_("Once a turn, an Elven Ring changes one of your dice. One that the Free Peoples use passes to the Shadow."),
  points: N_(
    "Each enemy City held is worth 1 point, and each Stronghold 2. Victory is checked at the end of the turn.",
  ),
  strength: N_("Combat dice: one for each unit, five at most."),
  leadership: N_("How many missed dice are rolled again."),
  needs: N_("What a die must show to hit."),
};

/** @type {Record<string, string>} */
const SITES = { town: N_("Town"), city: N_("City"), stronghold: N_("Stronghold"), fortification: N_("Fortification") };

/** @type {Record<string, string>} */
const WALLS = {
  city: N_("In the first round, attackers hit only on a 6."),
  stronghold: N_("Its defenders may withdraw inside, where attackers hit only on a 6."),
  fortification: N_("In the first round, attackers hit only on a 6."),
};

/** @param {{id: keyof TERMS, text?: string, children: Children}} props */
export function Term({ id, text = t(TERMS[id]), children }) {
  return html`<span class="explained" tabindex="0" ...${useTip()(() => text)}>${children}</span>`;
}

/** @param {{spot: string}} props */
export function WhyNot({ spot }) {
  const reason = useTable().controls.whyNot(spot);
  return reason && html`<p class="why-not">${reason}</p>`;
}

/** @param {{side: Side, face: string}} props */
export function AboutDie({ side, face }) {
  return html`
    <h3><${ActionDie} side=${side} face=${face} />${useTable().reference.faces[face]}</h3>
    <p>${lookUp("faces", face) ?? t(FACES[face])}</p>
  `;
}

/** @param {{id: string}} props */
export function AboutNation({ id }) {
  const { view, reference } = useTable();
  const { steps_to_war: steps, active } = view.politics[id];
  const standing = steps
    ? `${active ? t("Active") : t("Passive")} · ${plural("{n} step from war", "{n} steps from war", steps)}`
    : t("At war");
  return html`
    <h3><${NationEmblem} id=${id} />${reference.nations[id].name}</h3>
    <p>${standing}</p>
    <${Added} at="aboutNation" id=${id} />
    <${WhyNot} spot="nation:${id}" />
  `;
}

/** @param {{id: string}} props */
export function AboutRegion({ id }) {
  const table = useTable();
  const { view, reference, regions } = table;
  const { name, nation, settlement, fortification, points } = regions[id];
  const site = settlement ?? (fortification ? "fortification" : "");
  const facts = [
    nation && reference.nations[nation].name,
    site && t(SITES[site]),
    points > 0 && plural("{n} victory point", "{n} victory points", points),
    view.captured.includes(id) && t("Captured"),
    id in view.sieges && t("Under siege"),
    ...ask("regionFacts", table, id),
  ];
  const groups = ask("groups", table).flatMap(({ region, force }) => (region === id ? [force] : []));
  const figures = [...SIDES.map((side) => view.forces[id]?.[side] ?? {}), ...groups].flatMap((force) =>
    listed(reference, force),
  );
  const { region, mordor } = view.fellowship;
  return html`
    <h3>${name}</h3>
    <p class="muted">${facts.filter(Boolean).join(" · ")}</p>
    ${site in WALLS && html`<p class="muted"><i>${t(WALLS[site])}</i></p>`}
    ${figures.map(
      ([figure, count]) => html`
        <p class="with-figure">
          <${Figure} name=${figure} />${count > 1 && `${count} × `}${figureName(reference, figure)}
        </p>
      `,
    )}
    <${Added} at="aboutRegion" id=${id} />
    ${region === id && mordor === null && html`<p>${t("The Fellowship was last seen here.")}</p>`}
    <${WhyNot} spot="region:${id}" />
  `;
}
