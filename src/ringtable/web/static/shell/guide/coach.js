/** The box that says what to do and why. */
import { t } from "../i18n.js";
import { html } from "../preact.js";
import { Pointer } from "./pointer.js";
import { Prose } from "./prose.js";

/** @import { Beat } from "./progress.js" */
/** @import { Script } from "./script.js" */
/** @import { Lesson, Sight } from "./types.js" */
/** @typedef {{lesson: Lesson, script: Script, onLeave: (seat?: string) => void}} Props */

/** @param {Props & {sight: Sight}} props */
export function Coach({ lesson, sight, script, onLeave }) {
  const { beat, slip } = script;
  const number = beat ? lesson.steps.indexOf(beat.step) + 1 : 0;
  const says = beat?.step.says ?? [t("This game has been played on outside the lesson.")];
  return html`
    <aside class="coach parchment" aria-label=${lesson.title} data-step=${beat?.step.id}
      data-due=${beat?.seat === "player" ? beat.key : undefined}>
      <progress max=${lesson.steps.length} value=${number}
        aria-label=${t("Step {n} of {all}", { n: number, all: lesson.steps.length })} />
      <div class="coach-live" aria-live="polite">
        <div class="coach-words" key=${number} tabindex="0">
          ${beat && html`<h2>${beat.step.title}</h2>`}
          ${says.map((text) => html`<p><${Prose} text=${text} /></p>`)}
        </div>
        ${slip && html`<p class="coach-slip" role="alert" key="slip ${slip.count}">${slip.text}</p>`}
        ${beat && html`<${Task} lesson=${lesson} beat=${beat} script=${script} onLeave=${onLeave} />`}
      </div>
      <footer>
        <button class="quiet" data-action="restart" onClick=${() => onLeave()}>${t("Start again")}</button>
        <a href="/">${t("Leave the lesson")}</a>
      </footer>
    </aside>
    <${Pointer} part=${beat?.step.look} keys=${script.due} sight=${sight} />
  `;
}

/** @param {Props & {beat: Beat}} props */
function Task({ lesson, beat: { step, seat }, script, onLeave }) {
  if (script.retry) return html`<button class="primary" onClick=${script.retry}>${t("Try again")}</button>`;
  if (seat === "others") {
    return html`
      <p class="coach-wait">
        ${
          lesson.sameSides
            ? t("Your opponent is acting…")
            : lesson.seats.length > 2
              ? t("The others are acting…")
              : t("The Shadow is acting…")
        }
      </p>
    `;
  }
  if (seat === "player") {
    const click = step.keys?.length !== 1 && t("Now choose: {choice}", { choice: script.dueLabel });
    return html`<p class="coach-task">${step.task}${click && html`<small>${click}</small>`}</p>`;
  }
  if (step !== lesson.steps.at(-1)) {
    return html`<button class="primary" data-action="read-on" onClick=${script.readOn}>${t("Next")}</button>`;
  }
  return html`
    <div class="coach-offer">
      <button class="primary" data-action="play-free" onClick=${() => onLeave(lesson.seats[0])}>
        ${t("Play a real game against the bot")}
      </button>
      ${
        !lesson.sameSides &&
        html`
          <button data-action="play-shadow" onClick=${() => onLeave(lesson.seats.at(-1))}>
            ${t("Or play as the Shadow")}
          </button>
        `
      }
    </div>
  `;
}
