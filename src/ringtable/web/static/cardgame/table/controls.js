/** Turns clicks and drops into keys: which card is picked up, and which places are lit for it. */
import { hideTip } from "../../shell/index.js";
import { offersOf } from "./offers.js";

/** @param {import("../../shell/frame/frame.js").Frame} frame */
export function cardControls({ decision, controls }) {
  const offers = offersOf(decision);
  /** @type {string | null} */
  const picked = controls.selection.card ?? null;
  /** @param {string | null} card */
  const pick = (card) => controls.select({ card });
  const moves = picked ? (offers.cards.get(picked) ?? []) : offers.places;
  /** @param {string} place */
  const moveTo = (place) => [...moves, ...offers.places].find(({ to }) => to === place);
  /** Outside an action a card has one use, so a click is enough. @param {string} card */
  const onlyMove = (card) => moveTo(card) ?? (decision?.kind === "action" ? undefined : offers.cards.get(card)?.[0]);

  return {
    ...controls,
    /** @type {string | undefined} Who is asked. */
    player: decision?.about.player,
    offers,
    picked,
    /** The picked card's moves; with none picked, the places asked about. */
    moves,
    pick,
    moveTo,
    onlyMove,
    /**
     * A finger cannot hover, so its first tap only shows the card.
     * @param {string} card
     * @param {boolean} touch
     */
    press(card, touch) {
      const move = onlyMove(card);
      if (move && (!touch || picked === card || moveTo(card))) return controls.take(move);
      pick(picked !== card && offers.cards.has(card) ? card : null);
      if (!touch && offers.cards.has(card)) hideTip();
    },
  };
}
