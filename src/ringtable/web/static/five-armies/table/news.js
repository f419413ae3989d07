/** What has happened since the viewer last chose. */
import { Herald, t, useSeen, useTelling } from "../../shell/index.js";
import { html, useMemo } from "../../shell/preact.js";
import { ActionDie, FateTile, Figure, Roll } from "./art.js";
import { CardChip, FullCard } from "./cards.js";
import { useTable } from "./context.js";
import { lastFight, scenesSince } from "./story.js";

/** @import { GameEvent, TableProps } from "../../shell/types.js" */

const LINE_MS = 600;
const CARD_MS = 3000;
const SHOWN_IN_FULL = ["play", "fate-card"];

/** @param {GameEvent[]} scene */
const timeFor = (scene) => scene.reduce((sum, { kind }) => sum + (SHOWN_IN_FULL.includes(kind) ? CARD_MS : LINE_MS), LINE_MS);

/**
 * Making a choice counts as having seen the news.
 * @param {TableProps} props
 * @param {string | null} viewer
 */
export function useNews(props, viewer) {
  const { table, events, choose, replay } = props;
  const [seen, see] = useSeen(props, viewer);
  const last = useMemo(() => lastFight(events), [events]);
  const advancing = table.decision?.kind.startsWith("advance");
  const fight = last && (table.view.combat || advancing || (last.end?.n ?? events.length - 1) >= seen) ? last : null;
  const scenes = useMemo(() => {
    const told = scenesSince(events, seen, replay ? null : viewer, fight);
    return replay && told.length ? [told.flat()] : told;
  }, [events, seen, viewer, fight]);
  const telling = useTelling(scenes, seen, timeFor);
  const close = () => see(events.length);
  return {
    fight,
    telling,
    /** The scenes told so far; for a spectator, who never chooses, only the present one. */
    trail: scenes.slice(viewer ? 0 : telling.index, telling.index + 1).flat(),
    /** Those before the present one stay on the page, so that nothing is missed. */
    earlier: viewer ? scenes.slice(0, telling.index).flat() : [],
    close,
    /** @param {string[]} keys */
    choose(keys) {
      close();
      return choose(keys);
    },
  };
}

/** @param {{news: ReturnType<typeof useNews>}} props */
export function News({ news: { telling, earlier, close } }) {
  const { scene } = telling;
  if (!scene) return null;
  return html`
    <${Herald} ...${telling} onClose=${close} class="is-${scene[0].data.side ?? "neither"}">
      ${scene.map((event) => html`<${Line} key=${event.n} event=${event} />`)}
      ${earlier.length > 0 && html`<div class="earlier"><b>${t("Before that")}</b>${earlier.map(({ text }) => html`<p>${text}</p>`)}</div>`}
    <//>
  `;
}

/** @param {{event: GameEvent}} props */
function Line({ event: { kind, data, text } }) {
  const { reference, seat } = useTable();
  if (kind === "dice") {
    const dice = data.faces.map((/** @type {string} */ face) => html`<${ActionDie} side=${data.side} face=${face} />`);
    return html`<p class="news-line" role="img" aria-label=${text}>${dice}</p>`;
  }
  const figure = data.character ?? data.unit ?? data.units?.[0] ?? { bats: "bats", eagles: "eagles", leaders: "leader", damage: "damage" }[kind];
  const picture =
    (data.face && html`<${ActionDie} side=${data.side} face=${data.new ?? data.face} />`) ||
    (data.tile && html`<${FateTile} tile=${reference.tiles[data.tile]} />`) ||
    (figure && html`<${Figure} name=${figure} />`);
  const drawn = kind === "draw" && data.card && data.side === seat;
  return html`
    ${kind === "roll" && html`<${Roll} roll=${data} label=${text} />`}
    <p class="news-line" data-kind=${kind}>${picture}<span>${drawn ? html`${t("You draw:")} <${CardChip} id=${data.card} />` : text}</span></p>
    ${SHOWN_IN_FULL.includes(kind) && html`<${FullCard} card=${reference.cards[data.card]} />`}
  `;
}
