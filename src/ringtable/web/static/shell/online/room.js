/** All that surrounds a game's page when people play it: notes, dialogs, the chat and alerts. */
import { useAccountName } from "../account/login.js";
import { LogInOffer, wayBack } from "../account/way-back.js";
import { t } from "../i18n.js";
import { toast } from "../pieces/toast.js";
import { LapseNote } from "../plans/dialogs.js";
import { html, useEffect, useRef, useState } from "../preact.js";
import { SeatOffer } from "../table/curtain.js";
import { invitationTo } from "../tokens.js";
import { useAlerts } from "./alerts.js";
import { BuildingDialog, BuildingNote } from "./building.js";
import { ChatPanel, useUnread } from "./chat.js";
import { RoomContext } from "./context.js";
import { JoinDialog } from "./join.js";
import { LeaveDialog } from "./leave.js";
import { Note } from "./note.js";
import { BattleOrdersDialog } from "./orders.js";
import { building, challenges, isPerson, listed, openSeats, whoSits } from "./people.js";
import { InviteDialog, PlayersDialog } from "./players.js";
import { RematchNote, StandingsLink } from "./rematch.js";
import { ResignDialog } from "./resign.js";
import { SettingsDialog } from "./settings.js";
import { TakeBackDialog, TakeBackNote } from "./take-back.js";

/** @import { Children } from "../preact.js" */
/** @import { GameEvent, TableAnswer } from "../types.js" */
/** @import { DialogName, Room } from "./context.js" */

/**
 * @param {Pick<Room, "game" | "table" | "online" | "chat" | "request" | "reopen">
 *   & {events: GameEvent[], children: Children}} props
 */
export function Room({ children, events, ...given }) {
  const { table, chat } = given;
  const vacant = table.result ? [] : openSeats(table);
  const account = useAccountName();
  const seated = table.held.length > 0;
  const invited = Boolean(invitationTo(table.id)) || challenges(table, account);
  const returning = !seated && location.search === "?sit";
  const [dialog, show] = useState(
    /** @type {DialogName | null} */ (vacant.length && (invited || returning) ? (seated ? "invite" : "join") : null),
  );
  const [chatting, setChatting] = useState(false);
  const [putAside, setPutAside] = useState(false);
  const builds = building(table).length > 0;
  const asksForDeck = builds && seated && !putAside;
  const unread = useUnread(table, chat, chatting);
  /** @type {Room} */
  const room = { ...given, unread, chatting, setChatting, show };
  useAlerts(room);
  useArrivals(table);

  const close = () => show(null);
  const mayJoin = !seated && (invited || table.visibility === "listed");
  const running = !table.result;
  return html`
    <${RoomContext.Provider} value=${room}>
      ${children}
      <div class="notes" aria-live="polite">
        ${
          vacant.length > 0 &&
          (seated || mayJoin) &&
          !dialog &&
          html`<${Note} name="vacancy" dismissible
          text=${t("Not yet taken: {seats}", { seats: listed(vacant.map((seat) => table.seats[seat].name)) })}>
          <button class="primary" data-action=${seated ? "invite" : "join"}
            onClick=${() => show(seated ? "invite" : "join")}>
            ${seated ? t("Invite") : t("Sit down")}
          </button>
        <//>`
        }
        ${
          !seated &&
          running &&
          !invited &&
          !(mayJoin && vacant.length) &&
          Object.values(table.seats).some(isPerson) &&
          html`<${Note} name="way-back" dismissible text=${wayBack(account)}><${LogInOffer} /><//>`
        }
        ${builds && !asksForDeck && html`<${BuildingNote} table=${table} onOpen=${() => setPutAside(false)} />`}
        <${TakeBackNote} ...${room} />
        <${LapseNote} ...${room} events=${events} />
        ${
          table.tournament && table.result
            ? html`<${Note} name="tournament-note" dismissible text=${t("This game counts in a tournament.")}>
              <${StandingsLink} id=${table.tournament} />
            <//>`
            : html`<${RematchNote} ...${room} />`
        }
      </div>
      ${asksForDeck && html`<${BuildingDialog} table=${table} onClose=${() => setPutAside(true)} />`}
      ${chatting && html`<${ChatPanel} ...${room} />`}
      ${!seated && running && !invited && html`<${SeatOffer} id=${table.id} />`}
      ${dialog === "players" && html`<${PlayersDialog} ...${room} onClose=${close} />`}
      ${dialog === "invite" && vacant.length > 0 && html`<${InviteDialog} ...${room} onClose=${close} />`}
      ${
        dialog === "join" &&
        vacant.length > 0 &&
        html`<${JoinDialog} table=${table} onSat=${room.reopen} onClose=${close} />`
      }
      ${dialog === "settings" && table.seat && html`<${SettingsDialog} ...${room} onClose=${close} />`}
      ${dialog === "battle-orders" && table.seat && html`<${BattleOrdersDialog} ...${room} onClose=${close} />`}
      ${dialog === "take-back" && running && html`<${TakeBackDialog} ...${room} onClose=${close} />`}
      ${dialog === "leave" && running && html`<${LeaveDialog} ...${room} onClose=${close} />`}
      ${dialog === "resign" && running && html`<${ResignDialog} ...${room} onClose=${close} />`}
    <//>
  `;
}

/**
 * Tells of each seat that is taken, and of an invitation that comes too late.
 * @param {TableAnswer} table
 */
function useArrivals(table) {
  const vacant = useRef(openSeats(table));
  useEffect(() => {
    if (!table.held.length && !table.result && !vacant.current.length && invitationTo(table.id)) {
      toast(t("Every seat is taken, so you are watching."), "news");
    }
  }, []);
  useEffect(() => {
    for (const seat of vacant.current.map((id) => table.seats[id]).filter(({ open }) => !open)) {
      toast(t("{name} sits down: {seat}", { name: whoSits(seat), seat: seat.name }), "news");
    }
    vacant.current = openSeats(table);
  }, [table.revision]);
}
