/** The table of War of the Ring. Its parts are in `table/`, and docs/wotr/view.md lists their hooks. */
import { Fallback, StatusLine, t } from "../shell/index.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../shell/preact.js";
import { BattlePanel } from "./table/battle.js";
import { Board, geometry } from "./table/board.js";
import { TableContext } from "./table/context.js";
import { useControls } from "./table/controls.js";
import { Chronicle, DRAWERS } from "./table/drawers.js";
import { Ending } from "./table/ending.js";
import { useFollowing } from "./table/following.js";
import { Hand } from "./table/hand.js";
import { Herald } from "./table/herald.js";
import { useNews } from "./table/news.js";
import { Politics } from "./table/politics.js";
import { FellowshipPanel, HuntBox } from "./table/quest.js";
import { Questions } from "./table/questions.js";
import { completed, sideOf, useDeeds } from "./table/reading.js";
import { SidePanel } from "./table/sides.js";
import { Tray } from "./table/tray.js";

/** @import { TableProps } from "../shell/types.js" */
/** @import { Side } from "./table/types.js" */

/** West of this, on the map, a battle would lie under its own panel. */
const UNDER_THE_PANEL = 760;

/** @param {TableProps} given */
export default function WotrTable(given) {
  const reference = useMemo(() => completed(given.reference), [given.reference]);
  const props = { ...given, events: useDeeds(given.events, reference) };
  const { game, table, events, handover, replay } = props;
  const { view, decision, result } = table;
  const viewer = table.seat ?? handover;
  const news = useNews(props, viewer);
  const controls = useControls({ table, reference, choose: news.choose });
  const regions = useMemo(() => Object.fromEntries([...reference.regions, ...reference.seas].map((one) => [one.id, one])), [reference]);
  const [drawer, setDrawer] = useState(/** @type {keyof DRAWERS | null} */ (null));
  const [lingering, setLingering] = useState(false);

  // On a narrow screen the panels scroll, and the question is at their top.
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    desk.current?.scrollTo(0, 0);
    desk.current?.querySelector(".tray")?.scrollIntoView({ block: "nearest" });
  }, [decision?.kind]);

  const { battle, telling } = news;
  const following = useFollowing(props, viewer, telling.scene, news.toldUpTo);
  function skipToNow() {
    telling.turnTo(telling.count - 1);
    following.hurry();
  }
  const east = battle && geometry.regions[battle.start.data.region].army[0] < UNDER_THE_PANEL;
  const fighting = battle && (!battle.end || decision?.kind === "advance");
  const tray = !news.behind && html`<${Tray} />`;
  const shared = { view, reference, regions, decision, events, seat: table.seat, side: sideOf(reference, table.seat), controls };
  /** @param {Side} side */
  const sidePanel = (side) =>
    html`<${SidePanel} side=${side} asked=${table.waiting_for} onFactions=${() => setDrawer("factions")} />`;
  const rules = game.pages.includes("reference.js") ? `/games/${game.id}/reference` : null;
  return html`
    <${TableContext.Provider} value=${shared}>
      <main class="wotr" data-decision=${decision?.kind}>
        <div class="wotr-status" data-part="status">
          <${StatusLine} ...${props}>
            ${result && html`<button onClick=${() => setLingering(false)}>${t("Result")}</button>`}
          <//>
          ${!replay && html`<${Fallback} ...${props} choose=${news.choose} />`}
        </div>
        <${Board} viewer=${replay ? null : viewer} following=${following} onSkip=${replay ? null : skipToNow}
          scene=${telling.scene?.findLast(({ data }) => data.region)?.data.region ?? battle?.start.data.region ?? null} />
        <div class="desk" ref=${desk}>
          <div class="stage">
            ${battle &&
            html`<div class="stage-battle ${east ? "is-east" : ""}">
              <${BattlePanel} key=${battle.start.n} battle=${battle} behind=${news.behind} onClose=${news.closeBattle}>
                ${fighting && tray}
              <//>
              ${!fighting && !east && tray}
            </div>`}
            <div class="stage-corner">
              <${Herald} ...${telling} onClose=${news.closeScenes} />
              ${(!battle || (east && !fighting)) && tray}
            </div>
          </div>
          <${Hand} onRead=${() => setDrawer("hand")} />
          <div class="panels">
            ${sidePanel("shadow")}${sidePanel("free")}
            <${HuntBox} onPool=${() => setDrawer("pool")} />
            <${FellowshipPanel} />
            <${Politics} />
            <${Chronicle} onOpen=${setDrawer} rules=${rules} />
          </div>
        </div>
      </main>
      <${Questions} />
      ${drawer && html`<${DRAWERS[drawer]} onClose=${() => setDrawer(null)} />`}
      ${result && !lingering && !replay &&
      html`<${Ending} result=${result} player=${table.held.length === 1 ? table.seat : null}
        onClose=${() => setLingering(true)} />`}
    <//>
  `;
}
