/** What can be clicked: a card wherever it lies, and a lit place. */

import { t, useTip } from "../../shell/index.js";
import { startDrag } from "../../shell/pieces/drag.js";
import { html, useRef } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { AboutCard, FullCard, SmallCard, Stat, TuckedCard } from "./cards.js";
import { AboutLocation, LocationCard } from "./locations.js";
import { reasonsFor } from "./offers.js";
import { useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */

/** @param {{id: string, notes?: string[], fate?: string, size?: string, children: Children}} props */
function Piece({ id, notes = [], fate, size, children }) {
  const { controls, decision, reference } = useTable();
  const touch = useRef(false);
  const location = reference.locations[id];
  const moves = controls.offers.cards.get(id);
  const about = () =>
    location
      ? html`<${AboutLocation} id=${id} />`
      : html`<${AboutCard} id=${id} notes=${[...new Set([...notes, ...reasonsFor(decision, id)])]} />`;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    touch.current = event.pointerType === "touch";
    if (moves?.some(({ to }) => to)) startDrag(event, () => controls.pick(id));
  }

  const onlyCycled = decision?.kind === "action" && moves?.every(({ verb }) => verb === "cycle");
  return html`
    <button class="piece ${size ? `is-${size}` : ""}" data-card=${id}
      data-offer=${moves && (onlyCycled ? "idle" : moves[0].verb)} data-fate=${fate}
      data-lit=${controls.moveTo(id) && ""} data-keys=${controls.onlyMove(id)?.keys.join(" ")}
      aria-pressed=${moves && controls.picked === id}
      ...${useTip()(about)} onPointerDown=${onPointerDown} onClick=${() => controls.press(id, touch.current)}>
      ${children}
    </button>
  `;
}

/** @param {{id: string, small?: boolean}} props A card, or a location, that is not in play. */
export function Held({ id, small }) {
  const Face = id in useTable().reference.locations ? LocationCard : small ? SmallCard : FullCard;
  return html`<${Piece} id=${id} size=${small ? "small" : "full"}><${Face} id=${id} /><//>`;
}

/**
 * @param {{id: string, fighter?: import("./types.js").Fighter, icon?: string}} props A card in play, with its items.
 */
export function InPlay({ id, fighter, icon }) {
  const { view, outcome } = useTable();
  const resting = !fighter && view.fresh.includes(id);
  const fate = outcome?.fates[id] ?? (view.combat?.losses.includes(id) ? "eliminated" : undefined);
  const notes = [
    ...(resting ? [t("It was played this round, so it cannot move until the next.")] : []),
    ...(fighter ? [t("Here it counts {n}, items included.", { n: fighter.icons })] : []),
    ...(fighter?.from_support ? [t("Of that, {n} comes from support.", { n: fighter.from_support })] : []),
  ];
  return html`
    <div class="stack" style=${{ "--items": view.items[id]?.length ?? 0 }}>
      <${Piece} id=${id} notes=${notes} fate=${fate}>
        <${SmallCard} id=${id} children=${fighter && html`<${Stat} icon=${icon} n=${fighter.icons} />`} />
        ${resting && html`<span class="piece-mark"><${Icon} id="hourglass" /></span>`}
        ${fate && html`<span class="piece-fate"><${Icon} id=${fate === "cycle" ? "cycle" : "cross"} /></span>`}
      <//>
      ${view.items[id]?.map((item) => html`<${Piece} key=${item} id=${item}><${TuckedCard} id=${item} /><//>`)}
    </div>
  `;
}

/** @param {{place: string, children?: Children}} props Drawn only while the place is lit. */
export function Target({ place, children }) {
  const { controls } = useTable();
  const move = controls.moveTo(place);
  if (!move) return null;
  return html`
    <button class="target" data-lit data-keys=${move.keys.join(" ")} onClick=${() => controls.take(move)}>
      <span>
        ${children ?? (controls.picked ? (move.verb === "move" ? t("Move here") : t("Play here")) : move.label)}
      </span>
    </button>
  `;
}
