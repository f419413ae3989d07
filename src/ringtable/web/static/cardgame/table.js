/** The table of the Card Game. Its parts are in `table/`, and docs/cardgame/view.md lists their hooks. */
import { Fallback, LogButton, StatusLine, t } from "../shell/index.js";
import { html, useLayoutEffect, useRef, useState } from "../shell/preact.js";
import { TableContext } from "./table/context.js";
import { useControls } from "./table/controls.js";
import { Ending } from "./table/ending.js";
import { Field } from "./table/field.js";
import { useFlights } from "./table/flight.js";
import { Hands } from "./table/hand.js";
import { Chronicle, Herald } from "./table/herald.js";
import { useNews } from "./table/news.js";
import { Score } from "./table/score.js";
import { Seats } from "./table/seats.js";
import { Doubt, Tray } from "./table/tray.js";
import { enemyOf } from "./table/types.js";

/** @param {import("../shell/types.js").TableProps} props */
export default function CardTable(props) {
  const { table, reference, events, handover, replay } = props;
  const viewer = table.seat ?? handover;
  const news = useNews(props, viewer);
  const { view, behind } = news;
  const decision = behind ? null : table.decision;
  const controls = useControls(decision, table.version, news.choose);
  const [lingering, setLingering] = useState(false);
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useFlights(root, view, reference);

  // On a small screen the cloth scrolls, and what is asked about or fought over may be out of sight.
  useLayoutEffect(() => {
    const wanted = decision?.kind === "action" ? null : root.current?.querySelector(".cloth [data-keys], [data-fought]");
    wanted?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [decision?.kind, table.version, news.outcome?.location]);

  /** @param {MouseEvent} event One on the cloth hurries the news, or puts the picked card down. */
  function onClick({ target }) {
    if (!(target instanceof Element) || !target.closest(".cloth, .hands")) return;
    if (behind) news.skip();
    else if (controls.picked && !target.closest("button")) controls.pick(null);
  }

  const near = Object.values(view.players).find(({ seat }) => seat === viewer)?.side ?? "free";
  const asked = behind || replay ? null : table.waiting_for;
  const shared = { view, reference, near, controls, outcome: behind ? news.outcome : null };
  const status = behind ? { ...table, decision: null, result: null, status: t("Showing what has happened. Click the table to skip.") } : table;
  return html`
    <${TableContext.Provider} value=${shared}>
      <div class="card-room">
        <main class="card-table" ref=${root} onClick=${onClick} data-decision=${decision?.kind}
          data-picked=${controls.picked}>
          <div class="table-status" data-part="status">
            <${StatusLine} ...${props} table=${status} turn=${t("Round {round}", { round: view.turn })}>
              ${status.result && html`<button onClick=${() => setLingering(false)}>${t("Result")}</button>`}
              <${LogButton} events=${events} />
            <//>
            ${!replay && html`<${Fallback} ...${props} choose=${news.choose} />`}
          </div>
          <${Score} />
          <div class="cloth">
            <${Seats} side=${enemyOf(near)} asked=${asked} />
            <${Field} />
            <${Seats} side=${near} asked=${asked} />
          </div>
          <div class="tidings">
            <${Chronicle} events=${news.told} />
            <${Herald} ...${news.telling} outcome=${news.outcome} onClose=${news.close} />
          </div>
          <${Hands} />
          <${Tray} onSkip=${behind ? news.skip : null} />
        </main>
      </div>
      <${Doubt} />
      ${!behind && !lingering && !replay && html`<${Ending} ...${props} onClose=${() => setLingering(true)} />`}
    <//>
  `;
}
