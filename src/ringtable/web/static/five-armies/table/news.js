/** What has happened since the viewer last chose, and how the game ended. */

import { Log, NewsBox, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ActionDie, FateTile, Figure, Picture, Roll } from "./art.js";
import { CardChip, FullCard } from "./cards.js";
import { SHOWN_IN_FULL } from "./story.js";
import { useTable } from "./types.js";

/** @import { GameEvent, Result } from "../../shell/types.js" */

/** @param {{orLog?: boolean}} props */
export function News({ orLog }) {
  const { news, viewer, events } = useTable();
  const { scene } = news;
  if (!scene) return orLog && html`<${Log} events=${events} />`;
  // They stay on the page, so that nothing is missed.
  const earlier = viewer ? news.scenes.slice(0, news.index).flat() : [];
  return html`
    <${NewsBox} ...${news} class="is-${scene[0].data.side ?? "neither"}">
      ${scene.map((event) => html`<${Line} key=${event.n} event=${event} />`)}
      ${
        earlier.length > 0 &&
        html`<div class="earlier"><b>${t("Before that")}</b>${earlier.map(({ text }) => html`<p>${text}</p>`)}</div>`
      }
    <//>
  `;
}

/** @param {{event: GameEvent}} props */
function Line({ event: { kind, data, text } }) {
  const { reference, seat } = useTable();
  if (kind === "dice") {
    const dice = data.faces.map((/** @type {string} */ face) => html`<${ActionDie} side=${data.side} face=${face} />`);
    return html`<p class="news-line" role="img" aria-label=${text}>${dice}</p>`;
  }
  const figure =
    data.character ??
    data.unit ??
    data.units?.[0] ??
    { bats: "bats", eagles: "eagles", leaders: "leader", damage: "damage" }[kind];
  const picture =
    (data.face && html`<${ActionDie} side=${data.side} face=${data.new ?? data.face} />`) ||
    (data.tile && html`<${FateTile} tile=${reference.tiles[data.tile]} />`) ||
    (figure && html`<${Figure} name=${figure} />`);
  const drawn = kind === "draw" && data.card && data.side === seat;
  return html`
    ${kind === "roll" && html`<${Roll} roll=${data} label=${text} />`}
    <p class="news-line" data-kind=${kind}>
      ${picture}<span>${drawn ? html`${t("You draw:")} <${CardChip} id=${data.card} />` : text}</span>
    </p>
    ${SHOWN_IN_FULL.includes(kind) && html`<${FullCard} card=${reference.cards[data.card]} />`}
  `;
}

/** @param {{result: Result}} props */
export function FinalScore({ result: { winners, text } }) {
  const { view, reference } = useTable();
  const score = { round: view.turn, fate: view.fate.space, last: reference.last_space, points: view.victory_points };
  return html`
    <p class="ending-banner is-${winners[0]}" data-part="ending"><${Picture} name=${winners[0]} />${text}</p>
    <p>${t("Round {round}. Fate: {fate} of {last}. The Shadow’s victory points: {points}.", score)}</p>
  `;
}
