/** Turns clicks and drops into keys: which card is picked up, and which places are lit for it. */
import { hideTip } from "../../shell/index.js";
import { useEffect, useMemo, useState } from "../../shell/preact.js";
import { offersOf } from "./offers.js";

/** @import { Decision, TableProps } from "../../shell/types.js" */
/** @import { Move } from "./offers.js" */
/** @typedef {ReturnType<typeof useControls>} Controls */

/**
 * @param {Decision | null} decision
 * @param {number} version
 * @param {TableProps["choose"]} choose
 */
export function useControls(decision, version, choose) {
  const offers = useMemo(() => offersOf(decision), [decision]);
  const none = { version, card: /** @type {string | null} */ (null), doubt: /** @type {Move | null} */ (null) };
  const [stored, setState] = useState(none);
  const { card: picked, doubt } = stored.version === version && decision ? stored : none;
  /** @param {string | null} card */
  const pick = (card) => setState({ ...none, card });
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => event.key === "Escape" && pick(null);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [version]);

  const moves = picked ? (offers.cards.get(picked) ?? []) : offers.places;
  /** @param {string} place */
  const moveTo = (place) => [...moves, ...offers.places].find(({ to }) => to === place);
  /** Outside an action a card has one use, so a click is enough. @param {string} card */
  const onlyMove = (card) => moveTo(card) ?? (decision?.kind === "action" ? undefined : offers.cards.get(card)?.[0]);

  /** @param {Move} move */
  function make(move, sure = false) {
    hideTip();
    if (move.warning && !sure) return setState({ version, card: picked, doubt: move });
    pick(null);
    choose(move.keys);
  }

  return {
    decision,
    /** @type {string | undefined} Who is asked. */
    player: decision?.about.player,
    offers,
    picked,
    /** The picked card's moves; with none picked, the places asked about. */
    moves,
    /** A move with a warning, which waits to be confirmed. */
    doubt,
    pick,
    moveTo,
    onlyMove,
    make,
    /**
     * A finger cannot hover, so its first tap only shows the card.
     * @param {string} card
     * @param {boolean} touch
     */
    press(card, touch) {
      const move = onlyMove(card);
      if (move && (!touch || picked === card || moveTo(card))) return make(move);
      pick(picked !== card && offers.cards.has(card) ? card : null);
      if (!touch && offers.cards.has(card)) hideTip();
    },
  };
}
