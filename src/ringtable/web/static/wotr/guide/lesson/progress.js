/** How far the guided game has come. It is kept in the browser, beside the game on the server. */
import { recall, remember } from "../../../shell/index.js";
import { LESSON } from "./lessons.js";

/** @import { Step } from "./steps.js" */

/**
 * @typedef {object} Beat One choice of the script, or one step that is only read.
 * @property {Step} step
 * @property {"player" | "others"} [seat]
 * @property {string} [key]
 */

/**
 * @typedef {object} Progress
 * @property {string} id Of the table.
 * @property {string} script What the beats were, in case a new release changes them.
 * @property {Record<number, number>} beats The next beat, for each version of the table.
 */

const STORED = LESSON.stored;

/** @type {Beat[]} */
export const BEATS = LESSON.steps.flatMap((step) => [
  ...(step.keys?.map((key) => ({ step, key, seat: /** @type {const} */ ("player") })) ?? [{ step }]),
  ...(step.reply ?? []).map((key) => ({ step, key, seat: /** @type {const} */ ("others") })),
]);

const SCRIPT = BEATS.map(({ key }) => key).join();

/** @returns {Progress | null} */
const stored = () => recall(STORED);

export const lessonTable = () => stored()?.id;

/** @param {string} id */
export const begin = (id) => remember(STORED, { id, script: SCRIPT, beats: { 0: 0 } });

export const forget = () => remember(STORED, null);

/**
 * Undefined if the script did not bring the table there, as when it was played on as a plain game.
 * @param {{id: string, version: number}} table
 * @returns {number | undefined}
 */
export function beatAt({ id, version }) {
  const progress = stored();
  return progress?.id === id && progress.script === SCRIPT ? progress.beats[version] : undefined;
}

/**
 * Noted before a choice is sent, so that a reload finds its place whether or not the choice arrived.
 * @param {number} version
 * @param {number} beat
 */
export function note(version, beat) {
  const progress = stored();
  if (progress) remember(STORED, { ...progress, beats: { ...progress.beats, [version]: beat } });
}

/**
 * The keys that the seat of this beat has to choose in a row, within the step.
 * @param {number} beat
 */
export function keysDue(beat) {
  const { step, seat } = BEATS[beat];
  const due = BEATS.slice(beat).filter((later) => later.step === step && later.seat === seat);
  return due.flatMap(({ key }) => key ?? []);
}
