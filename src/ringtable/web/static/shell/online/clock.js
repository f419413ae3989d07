/** A seat's clock. The server's reading is counted down here, and only the server ends a game. */
import { t } from "../i18n.js";
import { html, useEffect, useMemo, useState } from "../preact.js";

/** @import { ClockReading } from "../types.js" */

const LOW_SECONDS = { live: 60, days: 6 * 3600 };

/** When each reading arrived. One that is drawn again later must not start afresh. */
const arrivals = /** @type {WeakMap<ClockReading, number>} */ (new WeakMap());

/** @param {ClockReading | null} clock */
export function noteArrival(clock) {
  if (clock && !arrivals.has(clock)) arrivals.set(clock, Date.now());
}

/** @param {{clock: ClockReading | null, seat: string}} props */
export function Clock({ clock, seat }) {
  const running = clock?.running === seat;
  const [, setTick] = useState(0);
  useMemo(() => noteArrival(clock), [clock]);
  const since = clock ? (Date.now() - (arrivals.get(clock) ?? 0)) / 1000 : 0;
  const away = (clock?.away?.[seat] ?? 0) - since;
  const spent = running ? Math.max(-away, 0) : 0;
  const left = Math.max((clock?.left[seat] ?? 0) - spent, 0);
  useEffect(() => {
    const timer = running && left ? setTimeout(() => setTick(Date.now()), (left % 1) * 1000 + 10) : 0;
    return () => clearTimeout(timer);
  });
  if (away > 0) {
    const title = t("on leave: {time}", { time: reading(Math.ceil(away), "days") });
    const days = Math.ceil(away / 86400);
    return html`<span class="clock" data-away="true" title=${title}>${t("leave {days} d", { days })}</span>`;
  }
  // Days for each move begin anew, so a clock that stands has nothing to tell.
  if (!clock || !(seat in clock.left) || (clock.kind === "days" && !running)) return null;
  return html`
    <span class="clock" role="timer" data-running=${String(running)} data-low=${String(left < LOW_SECONDS[clock.kind])}>
      ${reading(Math.ceil(left), clock.kind)}
    </span>
  `;
}

/**
 * @param {number} seconds
 * @param {ClockReading["kind"]} kind
 */
function reading(seconds, kind) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (kind === "days" && hours >= 24)
    return t("{days} d {hours} h", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (kind === "days" && hours) return t("{hours} h {minutes} min", { hours, minutes });
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
