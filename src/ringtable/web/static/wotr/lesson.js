/** A lesson: a real table with scripted chance, and a coach beside it. */
import { createTable, deleteTable, messageOf, readTable, statusOf } from "../shell/api.js";
import { Failure, Loading, t, Table, useLoaded } from "../shell/index.js";
import { createContext, html, useContext, useState } from "../shell/preact.js";
import { Coach } from "./guide/lesson/coach.js";
import { LESSON } from "./guide/lesson/lessons.js";
import { beatAt, begin, forget, lessonTable } from "./guide/lesson/progress.js";
import { useScript } from "./guide/lesson/script.js";

/** @import { Component, Game, GuideProps, TableProps } from "../shell/types.js" */

/** Ends the lesson. Given a seat, it starts a real game in that seat; else the lesson again. */
const Leave = createContext(/** @type {(seat?: string) => void} */ (() => {}));

/** @param {GuideProps} props */
export default function Lesson({ game }) {
  const [job, setJob] = useState({ run: () => resumeOrBegin(game) });
  const { value, failure } = useLoaded(async () => ({ job, id: await job.run() }), [job]);
  if (failure) return html`<${Failure} message=${messageOf(failure)} />`;
  if (value?.job !== job || !value.id) return html`<${Loading} />`;

  /** @param {string} [seat] */
  const leave = (seat) => setJob({ run: () => startOver(game, seat) });
  return html`<${Leave.Provider} value=${leave}><${Table} id=${value.id} seat=${LESSON.seats[0]} wrap=${Coached} /><//>`;
}

/** @param {TableProps & {Page: Component}} props */
function Coached({ Page, ...props }) {
  const script = useScript(props);
  const status = script.beat?.seat ? props.table.status : t("The lesson is over.");
  return html`
    <div class="lesson">
      <${Coach} script=${script} onLeave=${useContext(Leave)} />
      <${Page} ...${props} table=${{ ...props.table, status, can_undo: false }} choose=${script.choose} />
    </div>
  `;
}

/**
 * @param {Game} game
 * @returns {Promise<string | null>} The lesson's table.
 */
async function resumeOrBegin(game) {
  const known = lessonTable();
  const table = known && (await readTable(known, {}).catch(unlessGone));
  if (table && beatAt(table) !== undefined) return table.id;
  const { options, position } = LESSON;
  const id = await createTable({ game: game.id, options, seats: allSeats("human"), position });
  begin(id);
  return id;
}

/**
 * @param {Game} game
 * @param {string} [seat]
 */
async function startOver(game, seat) {
  const known = lessonTable();
  if (known) await deleteTable(known).catch(unlessGone);
  forget();
  if (!seat) return resumeOrBegin(game);
  const seats = { ...allSeats("heuristic"), [seat]: "human" };
  location.assign(`/tables/${await createTable({ game: game.id, options: LESSON.options, seats })}`);
  return null;
}

/** @param {string} player */
const allSeats = (player) => Object.fromEntries(LESSON.seats.map((seat) => [seat, player]));

/** @param {unknown} error A table that was deleted, or is another database's, is no failure. */
function unlessGone(error) {
  if (![403, 404].includes(statusOf(error) ?? 0)) throw error;
  return null;
}
