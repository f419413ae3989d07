/** The listed tables that have a seat to take. */
import { t } from "../i18n.js";
import { JoinDialog } from "../online/join.js";
import { isPerson, listed, openSeats, termsOf, whoSits } from "../online/people.js";
import { leaveFor } from "../pieces/form.js";
import { html, useState } from "../preact.js";

/** @import { SavedGame } from "../types.js" */

/** @param {{tables?: SavedGame[]}} props */
export function Lobby({ tables }) {
  const [joining, setJoining] = useState(/** @type {SavedGame | null} */ (null));
  return html`
    <section class="saved parchment framed" data-part="lobby">
      <h2>${t("Open tables")}</h2>
      ${tables?.length === 0 && html`<p class="muted">${t("No one else is looking for a player just now.")}</p>`}
      <ul>
        ${tables?.map(
          (table) => html`
            <li key=${table.id} data-table=${table.id}>
              <div>
                <b>${listed(Object.values(table.seats).filter(isPerson).map(whoSits)) || table.title}</b>
                <span>
                  ${t("Not yet taken: {seats}", {
                    seats: listed(openSeats(table).map((seat) => table.seats[seat].name)),
                  })}
                </span>
                <small>${[table.title, ...termsOf(table)].join(" · ")}</small>
              </div>
              <button data-action="join" onClick=${() => setJoining(table)}>${t("Sit down")}</button>
            </li>
          `,
        )}
      </ul>
      ${
        joining &&
        html`
          <${JoinDialog} table=${joining} onSat=${() => leaveFor(`/tables/${joining.id}`)}
            onClose=${() => setJoining(null)} />
        `
      }
    </section>
  `;
}
