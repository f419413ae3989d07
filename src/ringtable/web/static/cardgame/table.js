/** The table of the Card Game. Its parts are in `table/`, and docs/cardgame/view.md lists their hooks. */
import { TableFrame, t, useFrame } from "../shell/index.js";
import { html, useLayoutEffect } from "../shell/preact.js";
import { cardControls } from "./table/controls.js";
import { Field } from "./table/field.js";
import { useFlights } from "./table/flight.js";
import { Hands } from "./table/hand.js";
import { News } from "./table/news.js";
import { FinalScore, Score } from "./table/score.js";
import { Seats } from "./table/seats.js";
import { outcomeOf, storyOf } from "./table/story.js";
import { CardTray } from "./table/tray.js";
import { enemyOf, SIDES } from "./table/types.js";

const ENDING = { title: t("The war is over"), Body: FinalScore };
const CONFIRMATION = { cancel: t("Cancel"), proceed: t("Go ahead"), look: "primary" };

/** @param {import("../shell/types.js").TableProps} props */
export default function CardTable(props) {
  const frame = useFrame(props, storyOf(props));
  const { table, view, decision, news, root, compact } = frame;
  const controls = cardControls(frame);
  const outcome = outcomeOf(news.scene, props.events);
  useFlights(root, view, props.reference);

  // In a low window the play area scrolls, and what is asked about or fought over may be out of sight.
  useLayoutEffect(() => {
    const wanted = root.current?.querySelector(".play-area [data-keys], [data-fought]");
    if (decision?.kind !== "action") wanted?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [decision?.kind, table.version, outcome?.location]);

  const near = Object.values(view.players).find(({ seat }) => seat === frame.viewer)?.side ?? "free";
  const only = compact ? "reserve" : undefined;
  const slots = {
    board: html`
      <div class="play-area" onClick=${frame.onBackground}>
        <${Seats} side=${enemyOf(near)} only=${only} /><${Field} /><${Seats} side=${near} only=${only} />
      </div>
    `,
    summary: html`<${Score} />`,
    news: html`<${News} outcome=${outcome} />`,
    tray: html`<${CardTray} />`,
    hand: html`<${Hands} only=${compact ? "next" : undefined} />`,
    panels:
      compact && html`<${Hands} only="others" />${SIDES.map((side) => html`<${Seats} side=${side} only="piles" />`)}`,
  };
  return html`
    <${TableFrame} frame=${{ ...frame, near, controls, outcome: news.behind ? outcome : null }} slots=${slots}
      class="card-table ${controls.picked ? "has-picked" : ""}" turn=${t("Round {round}", { round: view.turn })}
      ending=${ENDING} confirmation=${CONFIRMATION} />
  `;
}
