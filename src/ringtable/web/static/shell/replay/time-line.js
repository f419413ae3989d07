/** The bar that takes the status line's place while the past is shown. */
import { t } from "../i18n.js";
import { html, useLayoutEffect, useRef } from "../preact.js";
import { SPEEDS } from "./playback.js";

/** @import { Children } from "../preact.js" */
/** @import { Playback } from "./playback.js" */

const ICONS = {
  previous: "M3 2h2v12H3zM14 2v12L5 8z",
  next: "M11 2h2v12h-2zM2 2v12l9-6z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
};
/** With more turns than this, only some of the marks are numbered. */
const MOST_NUMBERS = 14;

/** @param {{playback: Playback, title: Children, children?: Children}} props */
export function TimeLine({ playback, title, children }) {
  const { moment, first, last, next, previous, turns, still, playing, speed, setSpeed, goTo, toggle } = playback;
  const slider = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);
  useKeys(playback);

  /**
   * @param {keyof ICONS} name
   * @param {string} label
   * @param {() => void} onClick
   * @param {boolean} [idle]
   */
  const button = (name, label, onClick, idle = false) => html`
    <button data-action="replay-${name}" aria-label=${label} title=${label} aria-disabled=${idle} onClick=${onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>
    </button>
  `;
  const every = Math.ceil(turns.length / MOST_NUMBERS);
  const place = { turn: still?.turn, n: moment - first + 1, count: last - first + 1 };
  return html`
    <header class="time-line" data-part="time-line" data-moment=${still?.moment} data-seat=${still?.seat}>
      <p class="time-line-title" role="status">${title}</p>
      <div class="time-line-transport">
        ${button("previous", t("Step back (←)"), () => goTo(previous), moment === first)}
        ${playing ? button("pause", t("Pause (space)"), toggle) : button("play", t("Run the replay (space)"), toggle)}
        ${button("next", t("Step forward (→)"), () => goTo(next), moment === last)}
        <button data-action="replay-speed" aria-label=${t("Speed: {n}×", { n: speed })}
          title=${t("Speed: {n}×", { n: speed })}
          onClick=${() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>${speed}×</button>
      </div>
      <div class="time-line-track">
        <input type="range" min=${first} max=${last} value=${moment} ref=${slider} aria-label=${t("Time line")}
          aria-valuetext=${t("Turn {turn}, position {n} of {count}", place)}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) =>
            goTo(event.currentTarget.valueAsNumber)} />
        <div class="time-line-marks" aria-hidden="true">
          ${turns.map(
            (mark, index) => html`
              <span key=${mark.turn} data-turn=${mark.turn} onClick=${() => goTo(mark.moment)}
                style=${{ left: `${(100 * (mark.moment - first)) / (last - first || 1)}%` }}>
                ${index % every === 0 && mark.turn}
              </span>
            `,
          )}
        </div>
      </div>
      <div class="time-line-more">${children}</div>
    </header>
  `;
}

/** @param {Playback} playback */
function useKeys({ moment, first, last, next, previous, turns, goTo, toggle }) {
  useLayoutEffect(() => {
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: previous,
      ArrowRight: next,
      PageUp: turns.findLast((turn) => turn.moment < moment)?.moment ?? first,
      PageDown: turns.find((turn) => turn.moment > moment)?.moment ?? last,
      Home: first,
      End: last,
    };
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const target = /** @type {Element} */ (event.target);
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
      if (modified || target.closest("dialog, select")) return;
      if (event.key in places) goTo(places[event.key]);
      else if (event.key === " " && !target.closest("button, a")) toggle();
      else return;
      event.preventDefault();
      // A board that has been clicked has the focus, and would pan as well.
      event.stopPropagation();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
}
