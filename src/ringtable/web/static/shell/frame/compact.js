/** The frame on a small or upright screen: a strip to glance at, the board, and a dock with the question. */
import { t } from "../i18n.js";
import { Log } from "../pieces/log.js";
import { html, useEffect, useLayoutEffect, useState } from "../preact.js";
import { Beyond } from "./beyond.js";
import { useTable } from "./context.js";

/** @import { Children } from "../preact.js" */
/** @import { Frame, SlotName } from "./frame.js" */

/** The last of the news lies over the board for this long. */
const NEWS_MS = 5000;

/** @param {{slot: (id: SlotName) => Children, status: string, folded: boolean}} props All but the board. */
export function CompactSlots({ slot, status, folded }) {
  const { decision, table, replay } = /** @type {Frame} */ (useTable());
  const several = table.held.length > 1;
  return html`
    <${Glance} slot=${slot} />
    ${!folded && slot("news")}
    ${slot("subject")}
    <div class="dock">
      ${
        !replay &&
        html`<p class="asking" data-part="asking" aria-hidden="true">
          ${decision && several && html`<b>${table.seats[decision.seat]?.called}:</b> `}${decision?.prompt ?? status}
        </p>`
      }
      ${slot("hand")}${slot("tray")}
    </div>
    <${Beyond} />
  `;
}

/** @param {{slot: (id: SlotName) => Children}} props The strip, and the panels that it unfolds. */
function Glance({ slot }) {
  const { root, look, news, table, decision } = /** @type {Frame} */ (useTable());
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => void (decision && setOpen(false)), [table.version]);
  // A lesson may point at something that only the panels show.
  useLayoutEffect(() => {
    const parts = [...(root.current?.querySelectorAll(`[data-part="${look}"]`) ?? [])];
    setOpen(parts.length > 0 && parts.every((part) => part.closest(".details")));
  }, [look]);
  return html`
    <div class="glance">
      ${slot("track")}${slot("summary")}
      <button data-action="details" aria-expanded=${open} aria-label=${t("The rest of the table")}
        onClick=${() => setOpen(!open)} />
    </div>
    ${
      (open || look) &&
      html`<div class="details" data-part="details" hidden=${!open}>
        ${slot("panels")}<${Log} events=${news.told} />
      </div>`
    }
  `;
}

/**
 * Once the news is told, or the player turns to the table, it folds into a button.
 * @param {Frame} frame
 */
export function useFolding({ news, decision, compact }) {
  const [state, setState] = useState("telling");
  const asked = compact && Boolean(decision && news.scene);
  const told = news.index + 1 >= news.count;
  useLayoutEffect(() => setState("telling"), [news.scenes.at(-1)?.at(-1)?.n]);
  useEffect(() => {
    if (!asked) return;
    const timer = told && state === "telling" ? setTimeout(() => setState("folded"), NEWS_MS) : 0;
    /** @param {EventTarget} target */
    const isNews = (target) => target instanceof Element && target.matches('.news-box, [data-action="unfold-news"]');
    /** @param {MouseEvent} event */
    const onClick = (event) => setState(event.composedPath().some(isNews) ? "held" : "folded");
    addEventListener("click", onClick);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", onClick);
    };
  }, [asked, told, state]);
  return asked && state === "folded";
}
