/** The table of The Battle of Five Armies. Its parts are in `table/`, and docs/five-armies/view.md lists their hooks. */
import { Fallback, Log, StatusLine, t } from "../shell/index.js";
import { html, useLayoutEffect, useRef, useState } from "../shell/preact.js";
import { Board } from "./table/board.js";
import { CombatPanel } from "./table/combat.js";
import { TableContext } from "./table/context.js";
import { useControls } from "./table/controls.js";
import { Doubt, Ending } from "./table/dialogs.js";
import { OpenDrawer, Shelf } from "./table/drawers.js";
import { FateTrack } from "./table/fate.js";
import { Hand } from "./table/hand.js";
import { News, useNews } from "./table/news.js";
import { SidePanel } from "./table/sides.js";
import { Tray } from "./table/tray.js";
import { SIDES } from "./table/types.js";

/** @param {import("../shell/types.js").TableProps} props */
export default function FiveArmiesTable(props) {
  const { table, reference, events, handover, replay } = props;
  const { view, decision, result, seat } = table;
  const news = useNews(props, seat ?? handover);
  const controls = useControls({ ...props, choose: news.choose });
  const [drawer, open] = useState(/** @type {string | null} */ (null));
  const [lingering, setLingering] = useState(false);
  const page = useKeptPlace(table);

  return html`
    <${TableContext.Provider} value=${{ view, reference, decision, seat, controls, open }}>
      <main class="five-armies" data-decision=${decision?.kind} ref=${page}>
        <div class="status" data-part="status">
          <${StatusLine} ...${props} turn=${t("Round {round}", { round: view.turn })}>
            ${result && html`<button onClick=${() => setLingering(false)}>${t("Result")}</button>`}
          <//>
          ${!replay && html`<${Fallback} ...${props} choose=${news.choose} />`}
        </div>
        <${FateTrack} />
        <${Board} trail=${news.trail} scene=${news.telling.scene} />
        <div class="desk">
          <div class="sides">${SIDES.map((side) => html`<${SidePanel} side=${side} asked=${table.waiting_for} />`)}</div>
          <div class="stage">
            ${news.fight && !news.fight.end && html`<${CombatPanel} fight=${news.fight} />`}
            <${Tray} />
            ${news.fight?.end && html`<${CombatPanel} fight=${news.fight} />`}
            <${News} news=${news} />
            ${!news.telling.scene && !news.fight && html`<${Log} events=${events} />`}
          </div>
          <${Hand} />
          <${Shelf} />
        </div>
      </main>
      ${controls.doubt && html`<${Doubt} option=${controls.doubt} />`}
      ${drawer && html`<${OpenDrawer} id=${drawer} events=${events} onClose=${() => open(null)} />`}
      ${result && !lingering && !replay &&
      html`<${Ending} result=${result} player=${table.held.length === 1 ? seat : null} onClose=${() => setLingering(true)} />`}
    <//>
  `;
}

/**
 * Brings each new question into sight. The control that was used is gone, so for someone
 * playing by keyboard the focus moves to the first of the new ones.
 * @param {import("../shell/types.js").TableAnswer} table
 */
function useKeptPlace({ version, decision }) {
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => (byKeyboard.current = type === "keydown"), { capture: true, signal: listeners.signal });
    }
    return () => listeners.abort();
  }, []);
  useLayoutEffect(() => {
    for (const box of page.current?.querySelectorAll(".desk, .stage") ?? []) box.scrollTo(0, 0);
    if (!byKeyboard.current || document.activeElement?.matches("[data-key], input, textarea")) return;
    const first = /** @type {HTMLElement | null | undefined} */ (page.current?.querySelector(":is(button, [role=button])[data-key]"));
    first?.focus({ preventScroll: true });
  }, [version, decision?.seat]);
  return page;
}
