/** The map with the position on it, lit for the decision. */

import { language, TableContext, t, useTip } from "../../shell/index.js";
import { html, useMemo } from "../../shell/preact.js";
import { WotrMap } from "../map/map.js";
import { Glyph } from "./art.js";
import { regionOf } from "./choices.js";
import { Added, ask } from "./expansions.js";
import { useFollowing } from "./following.js";
import { AboutRegion } from "./glossary.js";
import { bearersPlace, LAND, shapeOf, tokensIn } from "./placement.js";
import { add } from "./story.js";
import { ArmyToken, Conquest, MAP_TIP_MS, RingBearers } from "./tokens.js";
import { Arrows, Changes, March } from "./trail.js";
import { enemyOf, useTable } from "./types.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Choice } from "./choices.js" */

/** @param {{battleAt?: string}} props While the map is behind the game it offers nothing, and a click on it skips. */
export function Board({ battleAt }) {
  const now = useTable();
  const { news, replay } = now;
  const { view, events, marches, behind, hurry } = useFollowing(now);
  function onSkip() {
    news.skip();
    hurry();
  }
  const scene = news.scene?.findLast(({ data }) => data.region)?.data.region ?? battleAt;
  const idle = { choices: [], at: () => [], whyNot: () => undefined, click: () => replay || onSkip() };
  const shown = behind ? { ...now, view, events, decision: null, controls: { ...now.controls, ...idle } } : now;
  return html`
    <${TableContext.Provider} value=${shown}>
      <${Position} scene=${scene} marches=${marches}>
        ${
          behind &&
          now.decision &&
          html`<button class="board-behind" data-action="skip-to-now" onClick=${onSkip}>${t("Skip to now")} »</button>`
        }
      <//>
    <//>
  `;
}

/** @param {{scene?: string, marches: GameEvent[], children: Children}} props */
function Position({ scene, marches, children }) {
  const table = useTable();
  const { view, reference, regions, decision, controls } = table;
  const explain = useTip();
  const targets = controls.choices.filter((choice) => !choice.die && choice.how.light);
  const subject = decision?.about.origin ?? decision?.about.region ?? view.battle?.region;
  /** @type {Record<string, string>} */
  const lit = subject ? { [subject]: "origin" } : {};
  for (const choice of targets) lit[regionOf(choice) ?? ""] = choice.how.light ?? "";
  const onMap = controls.choices
    .filter((choice) => !choice.die)
    .map(regionOf)
    .filter(Boolean);
  const further = ask("places", table);
  const map = useMemo(() => {
    const shapes = Object.fromEntries(further.map(({ id }) => [id, shapeOf(id)]));
    const waters = LAND.waters.filter(({ name }) => !further.some(({ id }) => shapes[id].hides === name));
    const geometry = { ...LAND, regions: { ...LAND.regions, ...shapes }, waters };
    return { geometry, regions: [...reference.regions, ...further] };
  }, [reference, further.map(({ id }) => id).join()]);
  const occupied = [...new Set([...Object.keys(view.forces), ...ask("groups", table).map(({ region }) => region)])];

  return html`
    <div class="board" data-part="map" data-many=${targets.length > 30 || undefined}>
      <${WotrMap} ...${map} lang=${language} lit=${lit}
        focus=${subject ?? scene ?? (onMap.length < 8 ? onMap[0] : null)} offered=${onMap}
        onRegion=${(/** @type {string} */ id, /** @type {MouseEvent} */ event) => controls.click(`region:${id}`, event)}
        explain=${(/** @type {string} */ id) => explain(() => html`<${AboutRegion} id=${id} />`, MAP_TIP_MS)}>
        <${Added} at="onMap" />
        <${Arrows} />
        <g>
          ${view.captured.map((id) => {
            const side = enemyOf(reference.nations[regions[id].nation ?? ""].side);
            return html`<${Conquest} key=${id} region=${id} side=${side} at=${shapeOf(id).site} />`;
          })}
        </g>
        <g>${occupied.map((id) => html`<${Forces} key=${id} region=${id} marches=${marches} />`)}</g>
        <${RingBearers} at=${bearersPlace(table)} />
        ${!marches.length && html`<${Changes} />`}
        <g>${marches.map(({ n, data }) => html`<${March} key=${n} move=${data} />`)}</g>
        <g>${targets.map((choice) => html`<${Target} key=${choice.key} choice=${choice} />`)}</g>
      <//>
      ${children}
    </div>
  `;
}

/** @param {{region: string, marches: GameEvent[]}} props */
function Forces({ region, marches }) {
  return tokensIn(useTable(), region).map(({ id, side, force: all, at }) => {
    const away = at[1] < shapeOf(region).label[1] ? -1 : 1;
    const force = { ...all };
    for (const { data } of marches) if (data.origin === region && data.side === side) add(force, data.figures, -1);
    return html`<${ArmyToken} key=${id} region=${region} side=${side} force=${force} at=${at} away=${away} />`;
  });
}

/** @param {{choice: Choice}} props A mark that tells a move, an attack and a muster apart. */
function Target({ choice }) {
  const table = useTable();
  const { view, controls } = table;
  const region = regionOf(choice) ?? "";
  const { army, site } = shapeOf(region);
  const kind = choice.how.light;
  const taken = tokensIn(table, region).length > 0 || region === view.fellowship.region;
  const [x, y] = kind === "muster" && site ? site : taken ? [army[0] - 30, army[1] - 15] : army;
  return html`
    <g class="target map-lit-${kind}" data-region=${region} transform="translate(${x} ${y})"
      ...${controls.piece([choice], region)}>
      <circle r="13" />
      <${Glyph} id="mark-${kind}" size="15" />
    </g>
  `;
}
