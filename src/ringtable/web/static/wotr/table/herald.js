/** Tells what has happened since the viewer last chose, a scene at a time. Play never waits for it. */
import { N_, t } from "../../shell/index.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { ActionDie, Roll, SeatEmblem } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { useTable } from "./context.js";
import { Figure, HuntTile } from "./figures.js";

/** @import { GameEvent } from "../../shell/types.js" */

const SCENE_MS = 1400;
const LINE_MS = 500;
const CARD_MS = 3500;
/** Two bots play faster than anyone can read. */
const MOST_BEHIND = 8;
/** @type {Record<string, string>} */
const GAINS = { draw: N_("You draw:"), receive: N_("Your partner gives you:") };

/**
 * Which scene is being told. It moves on by itself until the reader turns a page.
 * @param {GameEvent[][]} scenes
 * @param {number} from Where the news begins; a change starts the telling afresh.
 */
export function useTelling(scenes, from) {
  const fresh = { from, index: 0, held: false };
  const [stored, setState] = useState(fresh);
  const state = stored.from === from ? stored : fresh;
  const index = state.held ? state.index : Math.max(state.index, scenes.length - MOST_BEHIND);
  const scene = scenes.at(index);
  const more = index + 1 < scenes.length;
  useEffect(() => {
    if (!scene || !more || state.held) return;
    const time = SCENE_MS + scene.length * LINE_MS + (scene.some(({ kind }) => kind === "play") ? CARD_MS : 0);
    const timer = setTimeout(() => setState({ ...state, index: index + 1 }), time);
    return () => clearTimeout(timer);
  }, [from, index, more, state.held]);
  /** @param {number} to */
  const turnTo = (to) => setState({ from, index: to, held: to < scenes.length - 1 });
  return { scene, index, count: scenes.length, turnTo };
}

/** @param {ReturnType<typeof useTelling> & {onClose: () => void}} props */
export function Herald({ scene, index, count, turnTo, onClose }) {
  if (!scene) return null;
  const side = scene[0].kind === "turn" ? "" : (scene[0].data.side ?? "");
  return html`
    <section class="herald parchment is-${side}" data-part="herald" aria-label=${t("What has happened")}>
      <div class="herald-lines" key=${scene[0].n} tabindex="0">
        ${scene.map((event, order) => html`<${Line} key=${event.n} event=${event} order=${order} />`)}
      </div>
      <button class="quiet herald-close" data-action="skip-news" aria-label=${t("Close")} onClick=${onClose}>×</button>
      ${count > 1 &&
      html`
        <footer>
          <button class="quiet" aria-label=${t("Earlier")} disabled=${index === 0} onClick=${() => turnTo(index - 1)}>‹</button>
          ${index + 1} / ${count}
          <button class="quiet" aria-label=${t("Later")} data-action="next-news" disabled=${index + 1 === count}
            onClick=${() => turnTo(index + 1)}>›</button>
        </footer>
      `}
    </section>
  `;
}

/** @param {{event: GameEvent, order: number}} props */
function Line({ event: { kind, data, text }, order }) {
  const { reference, seat } = useTable();
  const picture =
    (data.face && html`<${ActionDie} side=${data.side} face=${data.to ?? data.face} />`) ||
    (data.tile && html`<${HuntTile} id=${data.tile} />`) ||
    (data.faction && html`<${Figure} name=${data.faction} />`) ||
    (["leads", "give", "receive"].includes(kind) && html`<${SeatEmblem} seat=${data.seat} />`) ||
    (data.character && html`<${Figure} name=${data.character} />`);
  const words = kind === "roll-actions" ? reference.sides[/** @type {"free"} */ (data.side)].name : text;
  const shown = kind === "play" && data.seat !== seat;
  return html`
    <div class="herald-line" data-kind=${kind} style=${{ "--order": Math.min(order, 8) }}>
      ${picture}
      <div>
        ${data.dice && html`<${Roll} dice=${data.dice} needs=${data.needs} />`}
        ${kind === "roll-number" && html`<${Roll} dice=${[data.value]} />`}
        ${shown
          ? html`<${EventCard} card=${reference.cards[data.card]} half="event" />`
          : kind in GAINS && data.card && data.seat === seat
            ? html`<p>${t(GAINS[kind])} <${CardChip} id=${data.card} /></p>`
            : html`<p>${words}</p>`}
        ${data.faces &&
        html`<span class="hunt-dice" role="img" aria-label=${text}>
          ${data.faces.map((/** @type {string} */ face) => html`<${ActionDie} side=${data.side} face=${face} />`)}
        </span>`}
      </div>
    </div>
  `;
}
