/** "Since your last turn": what the others did meanwhile, played on the table's own board. */
import { messageOf } from "../api.js";
import { t } from "../i18n.js";
import { toast } from "../pieces/toast.js";
import { createContext, html, useEffect, useLayoutEffect, useState } from "../preact.js";
import { pastProps, usePlayback } from "./playback.js";
import { TimeLine } from "./time-line.js";

/** @import { Component, TableAnswer, TableProps } from "../types.js" */

/** Starts the catching up. Null where there is none to start, as in a lesson. */
export const StartCatchUp = createContext(/** @type {(() => void) | null} */ (null));

/**
 * The moment after the viewer's last action; null if nothing has happened since.
 * @param {TableAnswer} table
 */
export function missedFrom({ seat, last_acted: acted, moments }) {
  const from = acted === null ? 0 : acted + 1;
  return seat && from < moments - 1 ? from : null;
}

/**
 * Draws the game's page: as it is, or as it was while catching up.
 * @param {TableProps & {Page: Component}} props
 */
export function CatchUp({ Page, ...props }) {
  const { table } = props;
  const [run, setRun] = useState(/** @type {{seat: string, from: number} | null} */ (null));
  const [past, setPast] = useState(/** @type {object | null} */ (null));
  const [offered, withdraw] = useOffer(table);
  const from = missedFrom(table);

  function start() {
    withdraw();
    if (table.seat && from !== null) setRun({ seat: table.seat, from });
  }

  function end() {
    setRun(null);
    setPast(null);
  }

  // At one screen the seat may change meanwhile, and what was being shown is the last player's hand.
  useLayoutEffect(end, [table.seat]);
  const running = run?.seat === table.seat && run;
  return html`
    <${StartCatchUp.Provider} value=${start}>
      <${Page} ...${props} ...${running && past} />
      ${running && html`<${Run} table=${table} ...${running} onShow=${setPast} onEnd=${end} />`}
      ${
        offered &&
        html`
        <aside class="catch-up parchment" data-part="catch-up" aria-label=${t("Since your last turn")}>
          <button class="primary" data-action="catch-up" onClick=${start}>
            ${t("See what happened since your last turn")}
          </button>
          <button class="quiet" data-action="no-catch-up" aria-label=${t("Close")} onClick=${withdraw}>×</button>
        </aside>
      `
      }
    <//>
  `;
}

/**
 * Draws nothing itself: the page stays mounted, and so keeps its zoom.
 * @param {{table: TableAnswer, seat: string, from: number, onShow: (props: object) => void, onEnd: () => void}} props
 */
function Run({ table, seat, from, onShow, onEnd }) {
  const playback = usePlayback(table.id, seat, { start: from, first: from, autoplay: true, onEnd });
  const { still, moment, playing, speed, failure } = playback;
  useLayoutEffect(() => {
    if (failure) {
      toast(messageOf(failure));
      onEnd();
    } else if (still) {
      const controls = html`
        <${TimeLine} playback=${playback} title=${t("Since your last turn")}>
          <button class="primary" data-action="end-catch-up" onClick=${onEnd}>${t("Skip to now")}</button>
        <//>
      `;
      // The viewer's own action is no news.
      onShow(pastProps(table, still.moment === from ? { ...still, fresh: [] } : still, controls));
    }
  }, [still, moment, playing, speed, failure]);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => event.key === "Escape" && !document.querySelector("dialog[open]") && onEnd();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return null;
}

/**
 * The offer stands from opening the table, or from a change in a hidden tab, until the player acts.
 * @param {TableAnswer} table
 * @returns {[boolean, () => void]}
 */
function useOffer(table) {
  const missed = table.held.length === 1 && missedFrom(table) !== null ? table.last_acted : null;
  const [offeredAfter, setOfferedAfter] = useState(missed);
  useLayoutEffect(() => {
    if (document.hidden) setOfferedAfter(missed);
    else if (missed !== offeredAfter) setOfferedAfter(null);
  }, [table.version]);
  return [missed !== null && missed === offeredAfter, () => setOfferedAfter(null)];
}
