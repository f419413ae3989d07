/** What a click does: choose at once, ask which choice was meant, ask to confirm, or say why not. */
import { hideTip, toast } from "../../shell/index.js";
import { choicesOf } from "./choices.js";
import { lookUp } from "./expansions.js";

/** @import { Choice } from "./choices.js" */

// Safari reports the click of a finger as a mouse's.
let byTouch = false;
addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);

/** @param {import("../../shell/frame/frame.js").Frame} frame */
export function mapControls({ table, view, reference, decision, choose, controls, compact }) {
  const choices = choicesOf(decision, view, reference, compact);

  /**
   * @param {Choice[]} offered
   * @param {MouseEvent} event
   * @param {boolean} [meant] False where the click may be only a look, as on a piece or a card.
   */
  function press(offered, event, meant = false) {
    const [first] = offered;
    // A finger cannot hover, so its first tap on a card is for reading.
    const [kind] = first.spot?.split(":") ?? [""];
    const looking = first.die || (byTouch && (kind === "card" || lookUp("spots", kind)));
    if (offered.length === 1 && (meant || !looking)) return controls.take(first);
    hideTip();
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    const at = event.detail ? { x: event.clientX, y: event.clientY } : { x: box.x, y: box.y };
    controls.select({ menu: { choices: offered, at } });
  }

  /** @param {string} spot */
  const at = (spot) => choices.filter((choice) => choice.spot === spot);

  /**
   * @param {string} spot
   * @returns {string | undefined}
   */
  const whyNot = (spot) => (at(spot).length ? undefined : decision?.why_not[spot]);

  /**
   * @param {string} spot
   * @param {MouseEvent} event
   */
  function click(spot, event) {
    const [offered, reason] = [at(spot), whyNot(spot)];
    if (offered.length) press(offered, event);
    else if (reason && !byTouch) toast(reason);
  }

  /**
   * The props of the element that stands for a spot.
   * @param {string} spot
   */
  function bind(spot) {
    return { ...marks(at(spot)), onClick: (/** @type {MouseEvent} */ event) => click(spot, event) };
  }

  /**
   * The props of a piece on the map. On a small screen, pieces are too small to tell apart, so each stands
   * for all that can be done in its region.
   * @param {Choice[]} own
   * @param {string} [region]
   */
  function piece(own, region) {
    const offered = compact ? [...new Set([...own, ...at(`region:${region}`)])] : own;
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      event.stopPropagation();
      press(offered, event);
    };
    const keys = offered.length > 1 && !own[0]?.die ? offered.map(({ key }) => key).join(" ") : undefined;
    return own.length ? { ...marks(offered), "data-keys": keys, onClick } : {};
  }

  /**
   * Take one figure out of those picked with `verb`, by undoing them all and picking the rest anew.
   * @param {string} verb
   * @param {string[]} picked
   * @param {string} figure
   */
  async function unpick(verb, picked, figure) {
    const rest = picked.toSpliced(picked.indexOf(figure), 1).map((name) => `${verb}:${name}`);
    let now = await choose(picked.map(() => "undo"));
    for (;;) {
      const next = now?.decision?.options.find(({ key }) => rest.includes(key))?.key;
      if (!next) return;
      rest.splice(rest.indexOf(next), 1);
      now = await choose([next]);
    }
  }

  /** @param {string} face Of the die to take instead, or of the one in hand to put it back. */
  function changeDie(face) {
    hideTip();
    choose(face === decision?.about.die ? ["undo"] : ["undo", `die:${face}`]);
  }

  return { ...controls, choices, canUndo: table.can_undo, at, whyNot, bind, piece, click, press, unpick, changeDie };
}

/**
 * `data-offer` styles what can be clicked. `data-key` is on the one place that chooses a key.
 * @param {Choice[]} offered
 */
export function marks(offered) {
  const [first] = offered;
  return {
    "data-offer": first && (first.die ? "with-a-die" : "now"),
    "data-key": offered.length === 1 && !first.die && !first.inTray ? first.key : undefined,
  };
}
