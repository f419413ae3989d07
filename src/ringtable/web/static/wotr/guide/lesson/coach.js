/** The box that says what to do and why. */
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Prose } from "../prose.js";
import { LESSON } from "./lessons.js";
import { Pointer } from "./pointer.js";

/** @import { Beat } from "./progress.js" */
/** @import { Script } from "./script.js" */
/** @typedef {{script: Script, onLeave: (seat?: string) => void}} Props */

/** @param {Props} props */
export function Coach({ script, onLeave }) {
  const { beat, slip } = script;
  const number = beat ? LESSON.steps.indexOf(beat.step) + 1 : 0;
  const says = beat?.step.says ?? [t("This game has been played on outside the lesson.")];
  return html`
    <aside class="coach parchment" aria-label=${LESSON.title} data-step=${beat?.step.id}
      data-due=${beat?.seat === "player" ? beat.key : undefined}>
      <progress max=${LESSON.steps.length} value=${number} aria-label=${t("Step {n} of {all}", { n: number, all: LESSON.steps.length })} />
      <div class="coach-live" aria-live="polite">
        <div class="coach-words" key=${number} tabindex="0">
          ${beat && html`<h2>${beat.step.title}</h2>`}
          ${says.map((text) => html`<p><${Prose} text=${text} /></p>`)}
        </div>
        ${slip && html`<p class="coach-slip" role="alert" key="slip ${slip.count}">${slip.text}</p>`}
        ${beat && html`<${Task} beat=${beat} script=${script} onLeave=${onLeave} />`}
      </div>
      <footer>
        <button class="quiet" data-action="restart" onClick=${() => onLeave()}>${t("Start again")}</button>
        <a href="/">${t("Leave the lesson")}</a>
      </footer>
    </aside>
    <${Pointer} part=${beat?.step.look} choice=${beat?.seat === "player" ? beat.key : undefined} />
  `;
}

/** @param {Props & {beat: Beat}} props */
function Task({ beat: { step, seat }, script, onLeave }) {
  if (script.retry) return html`<button class="primary" onClick=${script.retry}>${t("Try again")}</button>`;
  if (seat === "others") {
    return html`<p class="coach-wait">${LESSON.seats.length > 2 ? t("The others are acting…") : t("The Shadow is acting…")}</p>`;
  }
  if (seat === "player") {
    const click = step.keys?.length !== 1 && t("Click now: {choice}", { choice: script.dueLabel });
    return html`<p class="coach-task">${step.task}${click && html`<small>${click}</small>`}</p>`;
  }
  if (step !== LESSON.steps.at(-1)) {
    return html`<button class="primary" data-action="read-on" onClick=${script.readOn}>${t("Next")}</button>`;
  }
  return html`
    <div class="coach-offer">
      <button class="primary" data-action="play-free" onClick=${() => onLeave(LESSON.seats[0])}>
        ${t("Play a real game against the bot")}
      </button>
      <button data-action="play-shadow" onClick=${() => onLeave(LESSON.seats.at(-1))}>${t("Or play as the Shadow")}</button>
    </div>
  `;
}
