/** The table of Five Armies. Its parts are in `table/`, and docs/five-armies/view.md lists their hooks. */
import { TableFrame, t, useFrame } from "../shell/index.js";
import { html, useLayoutEffect, useRef } from "../shell/preact.js";
import { Board } from "./table/board.js";
import { CombatPanel } from "./table/combat.js";
import { AtHand, Glance } from "./table/compact.js";
import { mapControls } from "./table/controls.js";
import { Shelf } from "./table/drawers.js";
import { FateTrack } from "./table/fate.js";
import { Hand } from "./table/hand.js";
import { FinalScore, News } from "./table/news.js";
import { SidePanel } from "./table/sides.js";
import { fightShown, storyOf } from "./table/story.js";
import { MapTray } from "./table/tray.js";
import { SIDES } from "./table/types.js";

const ENDING = { title: t("The battle is over"), close: t("Look at the board"), Body: FinalScore };

/** @param {import("../shell/types.js").TableProps} props */
export default function FiveArmiesTable(props) {
  const frame = useFrame(props, storyOf(props));
  useKeptPlace(frame);
  const fight = fightShown(props, frame.news.seen);
  const combat = html`<${CombatPanel} fight=${fight} />`;
  const slots = {
    track: html`<${FateTrack} />`,
    board: html`<${Board} />`,
    summary: SIDES.map((side) => html`<${SidePanel} side=${side} asked=${props.table.waiting_for} />`),
    subject: fight && !fight.end && combat,
    news: html`${fight?.end && combat}<${News} orLog=${!fight} />`,
    tray: html`<${MapTray} />`,
    hand: html`<${Hand} />`,
    panels: html`<${Shelf} />`,
  };
  if (frame.compact) {
    Object.assign(slots, {
      track: null,
      summary: html`<${Glance} />`,
      subject: fight && combat,
      news: html`<${News} />`,
      hand: html`<${AtHand} />`,
      panels: [slots.track, slots.summary, slots.hand, slots.panels],
    });
  }
  return html`
    <${TableFrame} frame=${{ ...frame, controls: mapControls(frame) }} slots=${slots} class="five-armies"
      turn=${t("Round {round}", { round: frame.view.turn })} logButton=${false}
      ending=${ENDING} confirmation=${{ cancel: t("Back") }} />
  `;
}

/**
 * Brings each new question into sight. The control that was used is gone, so for someone
 * playing by keyboard the focus moves to the first of the new ones.
 * @param {import("../shell/frame/frame.js").Frame} frame
 */
function useKeptPlace({ table, decision, root }) {
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => (byKeyboard.current = type === "keydown"), {
        capture: true,
        signal: listeners.signal,
      });
    }
    return () => listeners.abort();
  }, []);
  useLayoutEffect(() => {
    root.current?.querySelector(".question")?.scrollTo(0, 0);
    if (!byKeyboard.current || document.activeElement?.matches("[data-key], input, textarea")) return;
    const first = /** @type {HTMLElement | null | undefined} */ (
      root.current?.querySelector(":is(button, [role=button]):is([data-key], [data-keys])")
    );
    first?.focus({ preventScroll: true });
  }, [table.version, decision?.seat]);
}
