/** A tournament as the server gives it, and its words. */
import { t } from "../i18n.js";

/**
 * @typedef {{id: string, name: string, organiser: string, system: string, game: string, title: string,
 *   status: "open" | "building" | "running" | "finished",
 *   clock: import("../types.js").TableFacts["clock"], rated: boolean}} Heading
 * @typedef {{rank: number, number: number, name: string, withdrawn: boolean, has_account: boolean, points: number,
 *   tie_breaks: Record<string, number>}} Standing
 * @typedef {{n: number, round: number, first: number, second: number | null, table: string | null,
 *   result: string | null, reason: string | null, annulled: boolean}} Pairing
 * @typedef {{n: number, pairing: number, was: string | null, result: string, note: string, at: string}} Correction
 * @typedef {Heading & {options: Record<string, unknown>, pack: string | null, seats: string[], rounds: number | null,
 *   players: {least: number, most: number}, organises: boolean, you: number | null, invitation: string | null,
 *   sealed: {terms: object, building: number[]} | null,
 *   standings: Standing[], pairings: Pairing[], corrections: Correction[]}} Tournament
 * @typedef {(method: string, route: string, body?: unknown) => Promise<void>} Act
 */

export const SYSTEMS = [
  { value: "swiss", title: t("Swiss"), line: t("A few rounds, each against someone with as many points.") },
  { value: "round-robin", title: t("Round robin"), line: t("Everyone plays everyone once.") },
  { value: "knockout", title: t("Knockout"), line: t("The loser is out. A drawn game is played again.") },
  { value: "match", title: t("Match"), line: t("Two players, and two games with the sides changed.") },
];

export const STATUSES = {
  open: t("Open for entries"),
  building: t("Decks are being built"),
  running: t("Under way"),
  finished: t("Finished"),
};

/** @param {Heading} tournament */
export const systemOf = ({ system }) => SYSTEMS.find(({ value }) => value === system) ?? SYSTEMS[0];

/** @type {(tournament: Tournament, number: number | null) => string} */
export const nameAt = ({ standings }, number) => standings.find((one) => one.number === number)?.name ?? "";

/** @type {(result: string | null) => string} */
export const scoreOf = (result) => ({ first: "1–0", second: "0–1", draw: "½–½", neither: "0–0" })[result ?? ""] ?? "–";
