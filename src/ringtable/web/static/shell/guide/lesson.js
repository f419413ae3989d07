/** A lesson: a real table with scripted chance, and a coach beside it. */
import { createTable, deleteTable, messageOf, readTable, statusOf } from "../api.js";
import { t } from "../i18n.js";
import { packOption } from "../packs.js";
import { useLoaded } from "../pages.js";
import { Failure, Loading } from "../pieces/notice.js";
import { createContext, html, useContext, useMemo, useState } from "../preact.js";
import { Table } from "../table/table.js";
import { Coach } from "./coach.js";
import { Progress } from "./progress.js";
import { useScript } from "./script.js";

/** @import { Component, Game, TableProps } from "../types.js" */
/** @import { Lesson, Sight } from "./types.js" */

/** `leave` ends the lesson. Given a seat, it starts a real game in that seat; else the lesson again. */
const LessonContext = createContext(
  /** @type {{progress: Progress, sight: Sight, leave: (seat?: string) => void}} */ ({}),
);

/** @param {{game: Game, lesson: Lesson, sight?: Sight}} props */
export function LessonPage({ game, lesson, sight = {} }) {
  const progress = useMemo(() => new Progress(lesson), [lesson]);
  const [job, setJob] = useState({ run: () => resumeOrBegin(game, progress) });
  const { value, failure } = useLoaded(async () => ({ job, id: await job.run() }), [job]);
  if (failure) return html`<${Failure} message=${messageOf(failure)} />`;
  if (value?.job !== job || !value.id) return html`<${Loading} />`;

  /** @param {string} [seat] */
  const leave = (seat) => setJob({ run: () => startOver(game, progress, seat) });
  return html`
    <${LessonContext.Provider} value=${{ progress, sight, leave }}>
      <${Table} id=${value.id} seat=${lesson.seats[0]} wrap=${Coached} />
    <//>
  `;
}

/** @param {TableProps & {Page: Component}} props */
function Coached({ Page, ...props }) {
  const { progress, sight, leave } = useContext(LessonContext);
  const [behind, setBehind] = useState(false);
  const script = useScript(props, progress, sight, behind);
  const over = !script.beat || (!script.beat.seat && script.beat.step === progress.lesson.steps.at(-1));
  const status = over ? t("The lesson is over.") : props.table.status;
  return html`
    <div class="lesson">
      <${Coach} lesson=${progress.lesson} sight=${sight} script=${script} onLeave=${leave} />
      <${Page} ...${props} table=${{ ...props.table, status, can_undo: false }} choose=${script.choose}
        onBehind=${setBehind} look=${script.due.length ? undefined : script.beat?.step.look} />
    </div>
  `;
}

/**
 * @param {Game} game
 * @param {Progress} progress
 * @returns {Promise<string | null>} The lesson's table.
 */
async function resumeOrBegin(game, progress) {
  const table = progress.table && (await readTable(progress.table, {}).catch(unlessGone));
  if (table && progress.beatAt(table) !== undefined) return table.id;
  const { options, position, seats, names } = progress.lesson;
  const id = await createTable({ game: game.id, options, seats: all(seats, "human"), names, position, lesson: true });
  progress.begin(id);
  return id;
}

/**
 * @param {Game} game
 * @param {Progress} progress
 * @param {string} [seat]
 */
async function startOver(game, progress, seat) {
  if (progress.table) await deleteTable(progress.table).catch(unlessGone);
  progress.forget();
  if (!seat) return resumeOrBegin(game, progress);
  const { seats } = progress.lesson;
  const options = { ...progress.lesson.options, ...packOption(game.id) };
  const id = await createTable({ game: game.id, options, seats: { ...all(seats, "heuristic"), [seat]: "human" } });
  location.assign(`/tables/${id}`);
  return null;
}

/** @type {(seats: string[], player: string) => Record<string, string>} */
const all = (seats, player) => Object.fromEntries(seats.map((seat) => [seat, player]));

/** @param {unknown} error A table that was deleted, or is another database's, is no failure. */
function unlessGone(error) {
  if (![403, 404].includes(statusOf(error) ?? 0)) throw error;
  return null;
}
