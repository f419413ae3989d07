/** Playing again with the sides changed. */
import { callTable, keepTokens, messageOf, persist, readTable } from "../api.js";
import { plural, t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { leaveFor } from "../pieces/form.js";
import { toast } from "../pieces/toast.js";
import { html } from "../preact.js";
import { seatTokens } from "../tokens.js";
import { useRoom } from "./context.js";
import { Note } from "./note.js";
import { isPerson, listed, openSeats, otherPeople, whoSits } from "./people.js";

/** @import { TableAnswer } from "../types.js" */
/** @import { Room } from "./context.js" */

/** For a game's own last screen: the button, and who has asked already. */
export function Rematch() {
  const room = useRoom();
  const { text, button } = useRematch(room?.table);
  if (room?.table.tournament) return html`<div class="rematch"><${StandingsLink} id=${room.table.tournament} /></div>`;
  if (!button) return null;
  return html`<div class="rematch" data-part="rematch" aria-live="polite"><p>${text}</p>${button}</div>`;
}

/** @type {(props: {id: string}) => unknown} */
export const StandingsLink = ({ id }) =>
  html`<a class="button primary" data-action="standings" href="/tournaments/${id}">${t("The tournament")}</a>`;

/** @param {Room} props */
export function RematchNote({ table }) {
  const { text, button } = useRematch(table);
  return button && html`<${Note} key=${table.rematch} name="rematch-note" text=${text} dismissible>${button}<//>`;
}

/** @param {TableAnswer} [table] */
function useRematch(table) {
  // A private table shows itself only to those who have sat down at it.
  const { value: next } = useLoaded(
    async () =>
      table?.rematch && table.visibility !== "private" ? readTable(table.rematch, { seat: "public" }) : null,
    [table?.rematch],
  );
  if (!table?.result) return {};
  const { id, rematch, held, seats } = table;
  if (!held.length) {
    const button = next && html`<a class="button" href="/tables/${rematch}">${t("Watch")}</a>`;
    return { text: t("There is a rematch."), button };
  }

  async function sit() {
    try {
      const issued = await persist(() => callTable("POST", id, "rematch"));
      await keepTokens(issued);
      await leaveFor(`/tables/${issued.id}`);
    } catch (error) {
      toast(messageOf(error));
    }
  }

  /** @param {string} label */
  const button = (label) => html`<button class="primary" data-action="rematch" onClick=${sit}>${label}</button>`;
  if (!rematch) return { text: t("Again, with the sides changed?"), button: button(t("Rematch")) };
  if (next?.held.length || seatTokens(rematch).length) {
    const link = html`<a class="button primary" data-action="rematch" href="/tables/${rematch}">${t("Resume")}</a>`;
    return { text: t("There is a rematch."), button: link };
  }
  if (next && !openSeats(next).length) {
    const link = html`<a class="button" href="/tables/${rematch}">${t("Watch")}</a>`;
    return { text: t("Someone else has taken your seat at the rematch."), button: link };
  }
  const others = otherPeople(table).map((seat) => seats[seat]);
  const askers = next ? Object.values(next.seats).filter(isPerson) : others.length === 1 ? others : [];
  const names = listed(askers.map(whoSits));
  const text = askers.length
    ? plural("{names} wants a rematch.", "{names} want a rematch.", askers.length, { names })
    : t("There is a rematch.");
  return { text, button: button(t("Sit down")) };
}
