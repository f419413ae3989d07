/** What the herald shows of each event. */
import { Herald as Frame, N_, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Roll, SeatEmblem } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { useTable } from "./context.js";
import { Figure, HuntTile } from "./figures.js";

/** @import { GameEvent } from "../../shell/types.js" */

const SCENE_MS = 1400;
const LINE_MS = 500;
const CARD_MS = 3500;
/** @type {Record<string, string>} */
const GAINS = { draw: N_("You draw:"), receive: N_("Your partner gives you:") };

/** @param {GameEvent[]} scene */
export const timeFor = (scene) => SCENE_MS + scene.length * LINE_MS + (scene.some(({ kind }) => kind === "play") ? CARD_MS : 0);

/** @param {import("../../shell/news/herald.js").Telling & {onClose: () => void}} props */
export function Herald(props) {
  const { scene } = props;
  if (!scene) return null;
  const side = scene[0].kind === "turn" ? "" : (scene[0].data.side ?? "");
  return html`
    <${Frame} ...${props} class="is-${side}">
      ${scene.map((event, order) => html`<${Line} key=${event.n} event=${event} order=${order} />`)}
    <//>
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
