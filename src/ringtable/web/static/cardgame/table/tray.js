/** Beside the hand: what the picked card can do, and the answers that are no card or place. */

import { N_, Tray, t, tip, toast } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { reasonsFor } from "./offers.js";
import { useTable } from "./types.js";

/** @import { Move } from "./offers.js" */

/** @type {Record<string, string>} */
const ICONS = { cycle: "cycle", use: "bolt", ring: "ring", winnow: "cross", "forsake-top": "deck" };
/** @type {Record<string, string>} */
const HINTS = {
  action: N_("Pick a card, or drag it to its place."),
  pay: N_("Choose a card in your hand. It comes back when your deck is reshuffled."),
  forsake: N_("A forsaken card is gone for good. Choose one, or your deck."),
  eliminate: N_("An eliminated card is gone for good."),
  losses: N_("Choose a lit defender. Those that you keep are cycled."),
};
/** @type {Record<string, string>} */
const ACTIONS = { winnow: N_("Winnow"), ring: N_("Ring token"), pass: N_("Pass") };

export function CardTray() {
  const { controls, decision, reference } = useTable();
  const { picked, moves, offers } = controls;
  /** @param {Move} move */
  const button = (move) => html`<${MoveButton} key=${move.keys.join()} move=${move} />`;

  function contents() {
    if (!decision) return null;
    if (picked) {
      return html`
        <header>
          <b>${(reference.cards[picked] ?? reference.locations[picked]).name}</b>
          <button class="quiet" data-action="put-down" aria-label=${t("Put it down")}
            onClick=${controls.clear}>×</button>
        </header>
        ${reasonsFor(decision, picked).map((reason) => html`<p class="tray-hint tray-why">${reason}</p>`)}
        <div class="tray-buttons">${moves.map(button)}</div>
      `;
    }
    const hint = HINTS[decision.kind] ?? (offers.cards.size ? N_("Choose a lit card.") : null);
    return html`
      ${decision.kind !== "action" && html`<p class="tray-prompt">${decision.prompt}</p>`}
      ${hint && html`<p class="tray-hint">${t(hint)}</p>`}
      <div class="tray-buttons">
        ${
          decision.kind === "action"
            ? Object.keys(ACTIONS).map((key) => html`<${ActionButton} key=${key} action=${key} />`)
            : [...offers.loose, ...moves].map(button)
        }
      </div>
    `;
  }
  return html`<${Tray}>${contents()}<//>`;
}

/** @param {{move: Move}} props */
function MoveButton({ move }) {
  const { controls, reference, view } = useTable();
  const { verb, to = "" } = move;
  const place = reference.locations[to === "path" ? (view.path?.id ?? "") : to] ?? reference.cards[to];
  /** @type {Record<string, string>} */
  const short = {
    cycle: t("Cycle it"),
    use: t("Use its action"),
    play: to === "reserve" ? t("To reserve") : t("Play it"),
  };
  const label = !controls.picked ? move.label : place ? `→ ${place.name}` : (short[verb] ?? move.label);
  return html`
    <button class=${["accept", "agree", "in-order"].includes(verb) ? "primary" : ""} data-keys=${move.keys.join(" ")}
      onClick=${() => controls.take(move)}>
      ${ICONS[verb] && html`<${Icon} id=${ICONS[verb]} />`}${label}
    </button>
  `;
}

/** @param {{action: string}} props One that is not offered stays in its place, and says why. */
function ActionButton({ action }) {
  const { controls } = useTable();
  const move = controls.offers.loose.find(({ verb }) => verb === action);
  const why = controls.whyNot(action);
  if (!move && !why) return null;
  const about =
    why ??
    (action === "pass"
      ? t("The combats begin once everyone has passed in a row. Until then you may act again.")
      : move?.label);
  return html`
    <button class="is-${action} ${move && action === "pass" ? "primary" : ""}" data-action=${action}
      data-keys=${move && action}
      aria-disabled=${!move} ...${tip(about)} onClick=${() => (move ? controls.take(move) : toast(why ?? ""))}>
      ${ICONS[action] && html`<${Icon} id=${ICONS[action]} />`}${t(ACTIONS[action])}
    </button>
  `;
}
