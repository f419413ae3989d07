/** Characters in the version in force: their medallions and cards, and the pick between two versions. */
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { CharacterText, Medallion } from "../../table/figures.js";
import { lordsOf, useTable } from "./types.js";

/** @import { Character } from "../../table/types.js" */
/** @import { Table, Version } from "./types.js" */

export const BALROG = "balrog";

/** @type {(table: Table, person: string) => string | undefined} */
const secondOf = ({ reference: { versions } }, person) =>
  Object.keys(versions).find((id) => versions[id].version_of === person);

/** @type {(table: Table, id: string) => string} A person's first version has the person's id. */
export const personOf = ({ reference }, id) => reference.versions[id]?.version_of ?? id;

/** @type {(table: Table, person: string) => string | null} Null while it is a secret from the viewer. */
function versionOf(table, person) {
  const lords = lordsOf(table);
  if (lords?.hidden.includes(person)) return lords.picks?.[person] ?? null;
  return lords?.versions[person] ?? person;
}

/** @type {(table: Table, name: string) => Character | undefined} */
export function cardInForce(table, name) {
  const { characters } = table.reference;
  const levels = lordsOf(table)?.levels ?? {};
  const who = characters[versionOf(table, name) ?? name];
  return name in levels ? { ...who, level: levels[name] } : who;
}

/** @type {(table: Table, name: string) => string[]} */
export function classesOf(table, name) {
  const version = versionOf(table, name);
  if (!version) return ["is-unseen"];
  if (version in table.reference.versions) return ["is-second"];
  if (name !== BALROG || !(table.view?.characters[name] in (table.regions ?? {}))) return [];
  return [lordsOf(table)?.balrog_active ? "is-burning" : "is-asleep"];
}

/** @param {{id: string}} props One version's, whichever is in force. */
export function VersionMedallion({ id }) {
  const table = useTable();
  const classes = id in table.reference.versions ? ["is-second"] : [];
  return html`<${Medallion} name=${personOf(table, id)} classes=${classes} />`;
}

/** @param {{id: string}} props One version's, whichever is in force. */
export function VersionCard({ id }) {
  const table = useTable();
  const who = table.reference.characters[id];
  return html`
    <article class="version-card about" data-version=${id}>
      <h3><${VersionMedallion} id=${id} />${who.name}</h3>
      <${CharacterText} name=${id} who=${who} />
    </article>
  `;
}

/** @type {(table: Table, name: string) => import("../../../shell/preact.js").Children} In place of the one card. */
export function bothIfUnseen(table, name) {
  if (versionOf(table, name)) return null;
  return html`
    <div class="versions" data-part="unseen">
      <p class="version-note">${t("Version not yet seen. It is one of these two.")}</p>
      ${[name, secondOf(table, name)].map((id) => html`<${VersionCard} id=${id} />`)}
    </div>
  `;
}

/** @param {{id: string, who: Partial<Version>}} props What a card's own words leave out. */
export function Standing({ id, who }) {
  const table = useTable();
  const lords = lordsOf(table);
  const home = table.reference.regions.find((region) => region.id === who.begins_in)?.name;
  const met = lords?.may_enter[who.id ?? id];
  const [sleep] = id === BALROG ? classesOf(table, id) : [];
  const secret = lords?.picks?.[id] === (who.id ?? id);
  const notes = [
    who.move_level && who.move_level !== who.level && t("He moves and separates as Level {n}.", { n: who.move_level }),
    home && t("He may begin the game in {region}.", { region: home }),
    sleep && (sleep === "is-asleep" ? t("The Balrog is not active.") : t("The Balrog is active.")),
    secret && t("The Shadow has not seen this version."),
    who.level === null && lords?.levels[id] === null && t("His Level depends on a version not yet seen."),
  ];
  return html`
    ${notes.filter(Boolean).map((note) => html`<p class="version-note">${note}</p>`)}
    ${
      met !== undefined &&
      html`<p class="entry-condition" data-met=${String(met)}>
        <b>${t("Entry condition")}:</b> <mark>${met ? `✓ ${t("met")}` : `✗ ${t("not met")}`}</mark>
      </p>`
    }
  `;
}

/** The two versions side by side, each with the button that picks it. */
export function VersionPick() {
  const { reference, controls } = useTable();
  const cards = controls.choices
    .filter(({ verb }) => verb === "version")
    .map(
      ({ key, name, label }) => html`
        <div key=${key}>
          <button aria-label=${label} ...${controls.offer(key)}>
            <${VersionMedallion} id=${name} /><span>${reference.characters[name].title}</span>
          </button>
          <${VersionCard} id=${name} />
        </div>
      `,
    );
  return cards.length > 0 && html`<div class="versions" data-part="versions">${cards}</div>`;
}
