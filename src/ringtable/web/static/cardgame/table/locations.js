/** A path or a battleground as a card, as a name, and explained in words. */

import { OwnPicture, plural, t, useTip } from "../../shell/index.js";
import { CardText } from "../../shell/pieces/card-art.js";
import { html } from "../../shell/preact.js";
import { Emblem, Scene, skyOf } from "./art.js";
import { Stat } from "./cards.js";
import { useTable } from "./types.js";

/** @import { Location } from "./types.js" */

/** @param {Location} location */
export function kindOf({ kind, number, side }) {
  if (kind === "path") return t("Path {n}", { n: number });
  return side === "free" ? t("Free Peoples battleground") : t("Shadow battleground");
}

/** @param {{location: Location}} props */
export const Worth = ({ location }) => html`<span class="worth">${location.points}</span>`;

/** @param {{factions: string[]}} props */
export const Emblems = ({ factions }) =>
  html`<span class="emblems">${factions.map((of) => html`<${Emblem} of=${of} />`)}</span>`;

/** @param {{id: string}} props */
export function LocationCard({ id }) {
  const location = useTable().reference.locations[id];
  return html`
    <span class="card is-full is-location ${skyOf(location)}">
      <span class="card-head"><${Worth} location=${location} /><b>${location.name}</b></span>
      <span class="card-art">
        <${Scene} of=${id} /><${OwnPicture} game="cardgame" id=${id} />
        <span class="card-stats">
          <${Stat} icon="shield" n=${location.defense} /><${Emblems} factions=${location.defenders} />
        </span>
        ${
          location.attackers.length > 0 &&
          html`
            <span class="card-path"><${Stat} icon="sword" n="" /><${Emblems} factions=${location.attackers} /></span>
          `
        }
      </span>
      <span class="card-type">${kindOf(location)}</span>
      <${CardText}>${location.text}<//>
    </span>
  `;
}

/** @param {{id: string}} props */
export function AboutLocation({ id }) {
  const { locations, factions } = useTable().reference;
  const location = locations[id];
  /** @param {string[]} ids */
  const names = (ids) => ({ factions: ids.map((faction) => factions[faction].name).join(", ") });
  return html`
    <header>
      <${Worth} location=${location} /><div><h3>${location.name}</h3><small>${kindOf(location)}</small></div>
    </header>
    <${OwnPicture} game="cardgame" id=${id} as="whole" />
    <p><${Stat} icon="shield" n=${location.defense} />${t("of its own")}</p>
    ${
      location.kind === "path"
        ? html`<p>${plural(
            "Held, it gives the Free Peoples {n} point. The Shadow gets 1 corruption for each attack left over.",
            "Held, it gives the Free Peoples {n} points. The Shadow gets 1 corruption for each attack left over.",
            location.points,
          )}</p>`
        : html`
          <p>${plural("The winner scores {n} point.", "The winner scores {n} points.", location.points)}</p>
          <p><${Emblems} factions=${location.defenders} />${t("Defenders: {factions}", names(location.defenders))}</p>
          <p><${Emblems} factions=${location.attackers} />${t("Attackers: {factions}", names(location.attackers))}</p>
        `
    }
    ${location.text && html`<p><i>${t("When activated:")}</i> ${location.text}</p>`}
  `;
}

/** @param {{id: string}} props */
export function LocationName({ id }) {
  const { name } = useTable().reference.locations[id];
  return html`<span class="term" tabindex="0" ...${useTip()(() => html`<${AboutLocation} id=${id} />`)}>${name}</span>`;
}
