/** How far a lesson has come. It is kept in the browser, beside the game on the server. */
import { recall, remember } from "../storage.js";

/** @import { Lesson, Step } from "./types.js" */

/**
 * @typedef {object} Beat One choice of the script, or one step that is only read.
 * @property {Step} step
 * @property {"player" | "others"} [seat]
 * @property {string} [key]
 */

/**
 * @typedef {object} Stored
 * @property {string} id Of the table.
 * @property {string} script What the beats were, in case a new release changes them.
 * @property {Record<number, number>} beats The next beat, for each version of the table.
 */

export class Progress {
  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    /** @type {Beat[]} */
    this.beats = lesson.steps.flatMap((step) => [
      ...(step.keys?.map((key) => ({ step, key, seat: /** @type {const} */ ("player") })) ?? [{ step }]),
      ...(step.reply ?? []).map((key) => ({ step, key, seat: /** @type {const} */ ("others") })),
    ]);
    this.script = this.beats.map(({ key }) => key).join();
  }

  /** @returns {Stored | null} */
  get #stored() {
    return recall(this.lesson.stored);
  }

  get table() {
    return this.#stored?.id;
  }

  /** @param {string} id */
  begin(id) {
    remember(this.lesson.stored, { id, script: this.script, beats: { 0: 0 } });
  }

  forget() {
    remember(this.lesson.stored, null);
  }

  /**
   * Undefined if the script did not bring the table there, as when it was played on as a plain game.
   * @param {{id: string, version: number}} table
   * @returns {number | undefined}
   */
  beatAt({ id, version }) {
    const stored = this.#stored;
    return stored?.id === id && stored.script === this.script ? stored.beats[version] : undefined;
  }

  /**
   * Noted before a choice is sent, so that a reload finds its place whether or not the choice arrived.
   * @param {number} version
   * @param {number} beat
   */
  note(version, beat) {
    const stored = this.#stored;
    if (stored) remember(this.lesson.stored, { ...stored, beats: { ...stored.beats, [version]: beat } });
  }

  /**
   * The keys that the seat of this beat has to choose in a row, within the step.
   * @param {number} beat
   */
  keysDue(beat) {
    const { step, seat } = this.beats[beat];
    const due = this.beats.slice(beat).filter((later) => later.step === step && later.seat === seat);
    return due.flatMap(({ key }) => key ?? []);
  }
}
