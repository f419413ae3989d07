/** Who is at the table, and how to bring others to it. */
import { plural, t } from "../i18n.js";
import { findGame, useLoaded } from "../pages.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { ProfileLink } from "../profile/link.js";
import { variantTerms } from "../start/variant.js";
import { Clock } from "./clock.js";
import { isPerson, openSeats, termsOf, whoSits } from "./people.js";
import { Invitation, SeatLink, SharedLink } from "./share.js";

/** @import { TableAnswer, TableFacts } from "../types.js" */
/** @import { Room } from "./context.js" */

/** @param {{table: TableAnswer, seat: string, online: boolean}} props */
export function Presence({ table, seat, online }) {
  if (!isPerson(table.seats[seat]) || !online) return html`<span class="presence" />`;
  const here = table.present.includes(seat);
  const label = here ? t("at the table") : t("away");
  return html`<span class="presence" data-here=${String(here)} role="img" aria-label=${label} title=${label} />`;
}

/**
 * The seats and the terms. `detail` draws what else is known of a seat.
 * @param {{table: TableFacts, detail?: (seat: string) => unknown}} props
 */
export function Roster({ table, detail }) {
  const { value: game } = useLoaded(() => findGame(table.game), [table.game]);
  const terms = [...(game ? variantTerms(game, table.options) : []), ...termsOf(table)].join(" · ");
  return html`
    <dl class="roster">
      ${Object.entries(table.seats).map(
        ([id, seat]) => html`
          <dt>${seat.name}</dt>
          <dd data-open=${String(seat.open)}>
            ${
              seat.has_account && seat.sitter
                ? html`<${ProfileLink} name=${seat.sitter} />`
                : html`<bdi>${whoSits(seat)}</bdi>`
            }
            ${table.held.includes(id) && html`<small>· ${t("you")}</small>`}${detail?.(id)}
          </dd>
        `,
      )}
    </dl>
    ${terms && html`<p class="muted">${terms}</p>`}
  `;
}

/** @param {Room & {onClose: () => void}} props */
export function InviteDialog({ table, onClose }) {
  return html`
    <${Modal} title=${t("Invite a friend")} class="narrow" onClose=${onClose}>
      <${SeatInvitation} table=${table} />
      <${Roster} table=${table} />
      ${table.visibility === "listed" && html`<p>${t("The table is in the lobby too, where anyone may sit down.")}</p>`}
      <p>
        ${
          table.awaits_players
            ? table.sealed
              ? t("The packs are opened when every seat is taken.")
              : t("The game begins when every seat is taken.")
            : table.decision
              ? t("You need not wait here: the game is saved, and you may move already.")
              : t("You need not wait here: the game is saved.")
        }
      </p>
    <//>
  `;
}

/** @param {{table: TableAnswer}} props */
function SeatInvitation({ table }) {
  return html`
    <${Invitation} id=${table.id} label=${t("Invitation link")} hint=${t("Whoever opens it can take an open seat.")} />
  `;
}

/** @param {Room & {onClose: () => void}} props */
export function PlayersDialog({ table, online, onClose }) {
  const { id, held, seats, watchers } = table;
  const [link, setLink] = useState(/** @type {"watch" | "seat" | null} */ (null));
  const vacant = !table.result && openSeats(table).length > 0;
  const isPrivate = table.visibility === "private";
  const watching = { id, label: t("Link for spectators"), hint: t("They see no hand and no chat.") };
  /** @param {string} seat */
  const detail = (seat) => html`
    <${Presence} table=${table} seat=${seat} online=${online} /><${Clock} clock=${table.clock} seat=${seat} />
  `;
  return html`
    <${Modal} title=${t("Players")} class="narrow" onClose=${onClose}>
      <${Roster} table=${table} detail=${detail} />
      ${watchers > 0 && html`<p class="muted">${plural("{n} spectator", "{n} spectators", watchers)}</p>`}
      ${held.length > 0 && vacant && html`<${SeatInvitation} table=${table} />`}
      <div class="option-list">
        ${
          (!isPrivate || (held.length > 0 && !vacant)) &&
          html`
            <button data-action="watch-link" aria-expanded=${link === "watch"} onClick=${() => setLink("watch")}>
              ${watching.label}
            </button>
          `
        }
        ${
          held.some((seat) => !seats[seat].has_account) &&
          html`<button data-action="seat-link" aria-expanded=${link === "seat"} onClick=${() => setLink("seat")}>
          ${t("Your seat on another device")}
        </button>`
        }
      </div>
      ${
        link === "watch" &&
        html`<${isPrivate ? Invitation : SharedLink} name="watch-link" path="/tables/${table.id}"
        ...${watching} />`
      }
      ${link === "seat" && html`<${SeatLink} id=${id} />`}
      ${
        held.some((seat) => seats[seat].has_account) &&
        html`<p class="muted">${t("To play on another device, log in there.")}</p>`
      }
    <//>
  `;
}
