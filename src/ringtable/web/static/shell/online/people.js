/** Who sits where, in words. */
import { language, N_, plural, t } from "../i18n.js";

/** @import { ClockTerms, Seat, TableFacts } from "../types.js" */

const LIST = new Intl.ListFormat(language);

/** @param {string[]} names */
export const listed = (names) => LIST.format(names);

/** @param {Seat} seat */
export const isPerson = ({ player, open }) => player === "human" && !open;

/** @param {Seat} seat */
export function nameOf({ called, player, open, sitter, challenged, declined }) {
  if (challenged) return t(declined ? N_("{name} has declined") : N_("{name} is challenged"), { name: challenged });
  if (open) return t("Open seat");
  return player === "human" ? (sitter ?? called) : t("Bot");
}

/**
 * A guest's name proves nothing: it may look like an account's.
 * @param {Seat} seat
 */
export const isNamedGuest = (seat) => isPerson(seat) && seat.sitter !== null && !seat.has_account;

/** @param {Seat} seat */
export const whoSits = (seat) => (isNamedGuest(seat) ? t("{name} (guest)", { name: nameOf(seat) }) : nameOf(seat));

/** @param {Seat} seat As the log has it. */
export const calledAs = (seat) => (isNamedGuest(seat) ? t("{name} (guest)", { name: seat.called }) : seat.called);

/** @param {TableFacts} table */
export const openSeats = ({ seats }) => Object.keys(seats).filter((seat) => seats[seat].open);

/**
 * The seats of other people, those yet to come included.
 * @param {TableFacts} table
 */
export const otherPeople = ({ seats, held }) =>
  Object.keys(seats).filter((seat) => seats[seat].player === "human" && !held.includes(seat));

/** @type {(table: TableFacts) => string[]} The seats whose packs are open, and who have handed in no deck. */
export const building = (table) => (table.result || openSeats(table).length ? [] : (table.sealed?.building ?? []));

/** @param {TableFacts} table */
export function isMyMove(table) {
  if (building(table).length) return building(table).some((seat) => table.held.includes(seat));
  return table.held.includes(table.waiting_for ?? "") && !table.awaits_players;
}

/** @type {(table: TableFacts, account: string | null) => boolean} */
export const challenges = ({ seats, held }, account) =>
  !held.length && Object.values(seats).some((seat) => account && seat.challenged === account && !seat.declined);

/**
 * What someone should know before sitting down.
 * @param {Pick<TableFacts, "clock" | "rated"> & Partial<Omit<TableFacts, "sealed">> & {sealed?: unknown}} table
 */
export function termsOf({ clock, rated, pack, arranged, tournament, sealed }) {
  return [
    tournament && t("Tournament game"),
    sealed && t("Sealed decks"),
    clock && clockTerms(clock),
    rated && t("Rated game"),
    pack && t("Content pack: {name}", { name: pack }),
    arranged && t("from a set position"),
  ].filter(Boolean);
}

/** @param {ClockTerms} clock */
function clockTerms(clock) {
  if (clock.kind === "live") return t("{minutes} min each + {increment} s a move", clock);
  const leave = clock.leave && plural("{n} day of leave", "{n} days of leave", clock.leave);
  return [plural("{n} day for each move", "{n} days for each move", clock.days), leave].filter(Boolean).join(" · ");
}

/** @param {TableFacts} game */
export function companyOf(game) {
  const [first, second] = game.held.map((seat) => game.seats[seat].name);
  const others = otherPeople(game).map((seat) => game.seats[seat]);
  const challenged = others.filter((seat) => seat.challenged);
  if (challenged.length) return listed(challenged.map(nameOf));
  if (others.some(({ open }) => open)) return t("Waiting for a player");
  if (others.length) return t("Playing with: {names}", { names: listed(others.map(whoSits)) });
  if (second) return t("At one screen");
  if (first && game.sides_open) return t("Against a bot");
  return first ? t("{seat} against a bot", { seat: first }) : t("Bots only");
}
