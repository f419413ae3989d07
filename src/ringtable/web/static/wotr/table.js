/** The table of War of the Ring. Its parts are in `table/`, and docs/wotr/view.md lists their hooks. */
import { TableFrame, t, useFrame } from "../shell/index.js";
import { html, useMemo } from "../shell/preact.js";
import { BattlePanel, useBattle } from "./table/battle.js";
import { Board } from "./table/board.js";
import { Chooser } from "./table/chooser.js";
import { AtHand, Glance } from "./table/compact.js";
import { mapControls } from "./table/controls.js";
import { LogPanel } from "./table/drawers.js";
import { FinalScore } from "./table/ending.js";
import { useEvents } from "./table/events.js";
import { extended, loadTableExpansions } from "./table/expansions.js";
import { FellowshipPanel, HuntBox } from "./table/fellowship.js";
import { Hand } from "./table/hand.js";
import { News } from "./table/news.js";
import { shapeOf } from "./table/placement.js";
import { Politics } from "./table/politics.js";
import { SidePanel } from "./table/sides.js";
import { STORY } from "./table/story.js";
import { MapTray } from "./table/tray.js";

await loadTableExpansions();

/** West of this, on the map, a battle would lie under its own panel. */
const UNDER_THE_PANEL = 760;
const ENDING = { title: t("The war is over"), close: t("Look at the board"), Body: FinalScore };

/** @param {import("../shell/types.js").TableProps} given */
export default function WotrTable(given) {
  const reference = useMemo(() => extended(given.reference), [given.reference]);
  const places = [...reference.regions, ...reference.places];
  const props = { ...given, reference, events: useEvents(given.events, reference) };
  const { battle, queued, close, choose } = useBattle(props);
  const frame = useFrame({ ...props, choose }, STORY);
  const { decision, seat, compact } = frame;
  const controls = mapControls(frame);

  const east = battle && shapeOf(battle.start.data.region).army[0] < UNDER_THE_PANEL;
  const fighting = battle && (!battle.end || decision?.kind === "advance");
  const tray = !queued && html`<${MapTray} />`;
  const panel = { key: battle?.start.n, battle, queued, onClose: close };
  const slots = {
    board: html`<${Board} battleAt=${battle?.start.data.region} />`,
    subject:
      battle &&
      html`<div class="battle-area ${east ? "is-east" : ""}">
        <${BattlePanel} ...${panel}>${fighting && tray}<//>
        ${!fighting && !east && tray}
      </div>`,
    news: html`<${News} />`,
    tray: (!battle || (east && !fighting)) && tray,
    hand: html`<${Hand} />`,
    panels: html`
      <${SidePanel} side="shadow" /><${SidePanel} side="free" />
      <${HuntBox} /><${FellowshipPanel} /><${Politics} /><${LogPanel} />
    `,
  };
  if (compact) {
    Object.assign(slots, {
      summary: html`<${Glance} />`,
      subject: battle && html`<${BattlePanel} ...${panel} />`,
      hand: !fighting && html`<${AtHand} />`,
      tray,
      panels: [slots.panels, slots.hand],
    });
  }
  const shared = {
    ...frame,
    regions: Object.fromEntries(places.map((place) => [place.id, place])),
    side: seat ? reference.seats[seat].side : null,
    controls,
  };
  return html`
    <${TableFrame} frame=${shared} slots=${slots} class="wotr" logButton=${false} ending=${ENDING}><${Chooser} /><//>
  `;
}
