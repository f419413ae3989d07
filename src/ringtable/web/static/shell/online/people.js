/** Who sits where, in words. */
import { language, plural, t } from "../i18n.js";

/** @import { ClockTerms, Seat, TableFacts } from "../types.js" */

const LIST = new Intl.ListFormat(language);

/** @param {string[]} names */
export const listed = (names) => LIST.format(names);

/** @param {Seat} seat */
export const isPerson = ({ player, open }) => player === "human" && !open;

/** @param {Seat} seat */
export function whoSits({ name, player, open, sitter }) {
  if (open) return t("Open seat");
  return player === "human" ? (sitter ?? name) : t("Bot");
}

/** @param {TableFacts} table */
export const openSeats = ({ seats }) => Object.keys(seats).filter((seat) => seats[seat].open);

/**
 * The seats of other people, those yet to come included.
 * @param {TableFacts} table
 */
export const otherPeople = ({ seats, held }) =>
  Object.keys(seats).filter((seat) => seats[seat].player === "human" && !held.includes(seat));

/** @param {TableFacts} table */
export function isMyMove(table) {
  return table.held.includes(table.waiting_for ?? "") && !(table.rated && openSeats(table).length);
}

/**
 * What someone should know before sitting down.
 * @param {TableFacts} table
 */
export function termsOf({ clock, rated, pack, arranged }) {
  return [
    clock && clockTerms(clock),
    rated && t("Rated game"),
    pack && t("Content pack: {name}", { name: pack }),
    arranged && t("from a set position"),
  ].filter(Boolean);
}

/** @param {ClockTerms} clock */
function clockTerms(clock) {
  if (clock.kind === "days") return plural("{n} day for each move", "{n} days for each move", clock.days);
  return t("{minutes} min each + {increment} s a move", clock);
}
