/** A card that has changed place flies there from where it was, or from its player's hand or deck. */
import { reducedMotion } from "../../shell/index.js";
import { useLayoutEffect, useRef } from "../../shell/preact.js";

const FLIGHT_MS = 420;

/**
 * @param {{current: HTMLElement | null}} root
 * @param {import("./types.js").View} view
 * @param {import("./types.js").Reference} reference
 */
export function useFlights(root, view, { cards }) {
  const before = useRef(/** @type {Map<string, {box: DOMRect, zone: Element | null}> | null} */ (null));
  useLayoutEffect(() => {
    if (reducedMotion.matches || !root.current) return;
    const pieces = [...root.current.querySelectorAll("[data-card]")].map((piece) => ({
      id: piece.getAttribute("data-card") ?? "",
      piece,
      box: piece.getBoundingClientRect(),
      zone: piece.closest("[data-zone], .hands"),
    }));
    for (const { id, piece, box, zone } of before.current ? pieces : []) {
      const was = before.current?.get(id);
      if (was?.zone === zone) continue;
      const pile = `[data-player="${cards[id]?.player}"] [data-pile="${zone?.matches(".hands") ? "deck" : "hand"}"]`;
      const from = was?.box ?? root.current.querySelector(pile)?.getBoundingClientRect();
      if (from) fly(piece, from, box);
    }
    before.current = new Map(pieces.map((one) => [one.id, one]));
  }, [view]);
}

/**
 * A copy flies, since the rows that scroll would clip the card itself.
 * @param {Element} piece
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function fly(piece, from, to) {
  const copy = Object.assign(document.createElement("div"), { className: "ghost is-flying", ariaHidden: "true" });
  copy.append(...[...piece.querySelectorAll(".card")].map((card) => card.cloneNode(true)));
  Object.assign(copy.style, {
    width: `${to.width}px`,
    height: `${to.height}px`,
    fontSize: getComputedStyle(piece).fontSize,
  });
  document.body.append(copy);
  const frames = [
    {
      translate: `${from.x + (from.width - to.width) / 2}px ${from.y + (from.height - to.height) / 2}px`,
      scale: from.height / to.height,
    },
    { translate: `${to.x}px ${to.y}px`, scale: 1 },
  ];
  copy.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => copy.remove();
  piece.animate({ opacity: [0, 0] }, FLIGHT_MS);
}
