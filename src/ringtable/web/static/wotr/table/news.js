/** What the news shows of each event. */

import { NewsBox, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, Roll } from "./art.js";
import { CardChip, EventCard } from "./cards.js";
import { ask, lookUp } from "./expansions.js";
import { Figure, HuntTile } from "./figures.js";
import { useTable } from "./types.js";

/** @import { GameEvent } from "../../shell/types.js" */

export function News() {
  const { news } = useTable();
  const { scene } = news;
  if (!scene) return null;
  const side = scene[0].kind === "turn" ? "" : (scene[0].data.side ?? "");
  return html`
    <${NewsBox} ...${news} class="is-${side}">
      ${scene.map((event, order) => html`<${Line} key=${event.n} event=${event} order=${order} />`)}
    <//>
  `;
}

/** @param {{event: GameEvent, order: number}} props */
function Line({ event, order }) {
  const { kind, data, text } = event;
  const table = useTable();
  const { reference, seat } = table;
  const picture =
    ask("eventPicture", table, event)[0] ||
    (data.face && html`<${ActionDie} side=${data.side} face=${data.to ?? data.face} />`) ||
    (data.tile && html`<${HuntTile} id=${data.tile} />`) ||
    (data.character && html`<${Figure} name=${data.character} />`);
  const words = kind === "roll-actions" ? reference.sides[/** @type {"free"} */ (data.side)].name : text;
  const gain = kind === "draw" ? t("You draw:") : lookUp("events", kind)?.gain;
  const shown = kind === "play" && data.seat !== seat;
  return html`
    <div class="news-line" data-kind=${kind} style=${{ "--order": Math.min(order, 8) }}>
      ${picture}
      <div>
        ${data.dice && html`<${Roll} dice=${data.dice} needs=${data.needs} />`}
        ${kind === "roll-number" && html`<${Roll} dice=${[data.value]} />`}
        ${
          shown
            ? html`<${EventCard} card=${reference.cards[data.card]} half="event" />`
            : gain && data.card && data.seat === seat
              ? html`<p>${gain} <${CardChip} id=${data.card} /></p>`
              : html`<p>${words}</p>`
        }
        ${
          data.faces &&
          html`<span class="hunt-dice" role="img" aria-label=${text}>
          ${data.faces.map((/** @type {string} */ face) => html`<${ActionDie} side=${data.side} face=${face} />`)}
        </span>`
        }
      </div>
    </div>
  `;
}
