/** Telling what has happened, a scene at a time, while the table keeps pace. */

import { NewsBox, NOTICES, splitWhere } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { cardTip, Face } from "../cards/card.js";
import { useTable } from "../types.js";

/** @import { GameEvent, TableProps } from "../../shell/types.js" */

/** @type {Record<string, number>} The events that open a scene, and how long it is shown. */
const OPENERS = {
  turn: 900,
  seating: 1500,
  mulligan: 1500,
  play: 1700,
  use: 1500,
  site: 1700,
  move: 1700,
  archery: 1500,
  assign: 900,
  outcome: 2000,
  out: 2500,
};
const UNTOLD = ["phase", "enter", "draw", "shuffle", "skirmish"];
const MARKED = ["wound", "exert", "heal", "enter", "change", "use"];
const RECENT_EVENTS = 70;

/** @type {(event: GameEvent, scene: GameEvent[]) => boolean} */
function opens({ kind }, [first]) {
  const goesOn = (kind === "move" && first.kind === "site") || (kind === "assign" && first.kind === "assign");
  return (kind in OPENERS || NOTICES.includes(kind)) && !goesOn;
}

/** @type {(scene: GameEvent[], viewer: string | null) => boolean} It only repeats the viewer's own click. */
const isEcho = ([first, ...rest], viewer) =>
  (["assign", "shift", "wound", "heal", "twilight"].includes(first.kind) || first.data.seat === viewer) &&
  !["site", "move"].includes(first.kind) &&
  !rest.some(({ kind }) => ["reveal", "look", "kill"].includes(kind));

/** @type {(props: TableProps) => import("../../shell/frame/news.js").Story} */
export const storyOf = ({ replay }) => ({
  scenes: (events, from, viewer) =>
    splitWhere(events.slice(from), opens)
      .filter((scene) => scene.some(({ kind }) => !UNTOLD.includes(kind)))
      .filter((scene) => replay || scene[0].n !== from || !isEcho(scene, viewer)),
  duration: ([{ kind }]) => OPENERS[kind] ?? 700,
  // A skirmish's result is told while its two sides still face each other.
  shownUpTo: (scene, next) => (scene[0].kind === "outcome" ? scene : next)[0].n,
});

/** @type {(scene?: GameEvent[]) => Map<number, string>} */
export const marksOf = (scene = []) =>
  new Map(scene.filter(({ kind }) => MARKED.includes(kind)).map(({ kind, data }) => [data.id, kind]));

/** @param {{event: GameEvent}} props */
function Line({ event: { kind, data, text } }) {
  const { reference } = useTable();
  const card = reference.cards[data.card];
  return html`<p data-kind=${kind} ...${card ? cardTip(card, reference) : {}}>${text}</p>`;
}

export function News() {
  const { reference, news } = useTable();
  const lines = news.scene?.filter(({ kind, text }) => text && !UNTOLD.includes(kind));
  const card = reference.cards[lines?.find(({ kind }) => ["play", "use", "move"].includes(kind))?.data.card];
  const recent = news.told.slice(-RECENT_EVENTS).filter(({ kind, text }) => text && !UNTOLD.includes(kind));
  /** @param {GameEvent} event */
  const line = (event) => html`<${Line} key=${event.n} event=${event} />`;
  return html`
    <div class="recent-log" aria-hidden="true">${recent.map(line)}</div>
    <${NewsBox} ...${news}>
      <div class="told">
        ${card && html`<span ...${cardTip(card, reference)}><${Face} card=${card} reference=${reference} /></span>`}
        <div>${lines?.map(line)}</div>
      </div>
    <//>
  `;
}
