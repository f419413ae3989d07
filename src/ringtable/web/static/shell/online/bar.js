/** The online pieces of the top bar and of its menu. `StatusLine` has them all. */
import { plural, t } from "../i18n.js";
import { html } from "../preact.js";
import { Clock } from "./clock.js";
import { useRoom } from "./context.js";
import { isNamedGuest, nameOf, openSeats, otherPeople } from "./people.js";
import { Presence } from "./players.js";

/** @import { DialogName } from "./context.js" */

/** Names, presence, clocks and spectators. */
export function Players() {
  const room = useRoom();
  if (!room) return null;
  const { table, online, show } = room;
  if (!otherPeople(table).length && !table.clock && !table.watchers) return null;
  return html`
    <button class="players" data-action="players" aria-haspopup="dialog" title=${t("Players")}
      onClick=${() => show("players")}>
      <span class="players-seats">
        ${Object.entries(table.seats).map(
          ([id, seat]) => html`
            <span class="player" data-seat=${id} data-asked=${String(table.waiting_for === id)}
              data-open=${String(seat.open)}>
              <${Presence} table=${table} seat=${id} online=${online} />
              <bdi>${nameOf(seat)}</bdi>
              ${isNamedGuest(seat) && html`<span class="guest-mark">${t("guest")}</span>`}
              <${Clock} clock=${table.clock} seat=${id} />
            </span>
          `,
        )}
      </span>
      ${
        table.watchers > 0 &&
        html`<span class="watchers" role="img" aria-label=${plural("{n} spectator", "{n} spectators", table.watchers)}>
        <svg viewBox="0 0 24 24"><path d="M2 12Q12 0 22 12Q12 24 2 12Z" /><circle cx="12" cy="12" r="2.5" /></svg>
        ${table.watchers}
      </span>`
      }
    </button>
  `;
}

export function ChatButton() {
  const room = useRoom();
  if (!room?.table.held.length || !otherPeople(room.table).length) return null;
  const { unread, chatting, setChatting } = room;
  const label = unread ? plural("Chat, {n} unread message", "Chat, {n} unread messages", unread) : t("Chat");
  return html`
    <button class="chat-button" data-action="chat" aria-label=${label} title=${label} aria-expanded=${chatting}
      onClick=${() => setChatting(!chatting)}>
      <svg viewBox="0 0 24 24"><path d="M5 4h14q2 0 2 2v9q0 2-2 2h-8l-5 4v-4H5q-2 0-2-2V6q0-2 2-2Z" /></svg>
      ${unread > 0 && html`<b class="unread">${unread}</b>`}
    </button>
  `;
}

export function OnlineMenuItems() {
  const room = useRoom();
  if (!room) return null;
  const { game, table, show } = room;
  const playing = table.seat !== null && !table.result;
  /** @type {[DialogName, string, boolean][]} */
  const items = [
    ["players", t("Players and links"), true],
    ["settings", t("Notices and standing orders"), playing],
    ["leave", t("Days of leave"), playing && Boolean(table.clock?.away)],
    ["battle-orders", t("Orders for this battle"), playing && table.battle !== null && game.battle_orders.length > 0],
    ["take-back", t("Take back my last action"), playing && table.last_acted !== null && !openSeats(table).length],
    ["resign", t("Resign"), playing && !openSeats(table).length],
  ];
  return items.map(
    ([name, title, offered]) =>
      offered && html`<button data-action="open-${name}" onClick=${() => show(name)}>${title}</button>`,
  );
}
