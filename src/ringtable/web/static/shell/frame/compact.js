/** The frame on a small or upright screen: a strip to glance at, the board, and a dock with the question. */
import { t } from "../i18n.js";
import { Log } from "../pieces/log.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { Beyond } from "./beyond.js";
import { useTable } from "./context.js";

/** @import { Children } from "../preact.js" */
/** @import { Frame, SlotName } from "./frame.js" */

/** The last of the news lies over the board for this long. */
const NEWS_MS = 5000;

/** @param {{slot: (id: SlotName) => Children, status: string, log: boolean}} props All but the board. */
export function CompactSlots({ slot, status, log }) {
  const { decision, table, replay } = /** @type {Frame} */ (useTable());
  const several = table.held.length > 1;
  return html`
    <${Glance} slot=${slot} log=${log} />
    <${FoldingNews}>${slot("news")}<//>
    ${slot("subject")}
    <div class="dock">
      ${
        !replay &&
        html`<p class="asking" data-part="asking" aria-hidden="true">
          ${decision && several && html`<b>${table.seats[decision.seat]?.name}:</b> `}${decision?.prompt ?? status}
        </p>`
      }
      ${slot("hand")}${slot("tray")}
    </div>
    <${Beyond} />
  `;
}

/** @param {{slot: (id: SlotName) => Children, log: boolean}} props The strip, and the panels that it unfolds. */
function Glance({ slot, log }) {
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
        ${slot("panels")}${log && html`<${Log} events=${news.told} />`}
      </div>`
    }
  `;
}

/** @param {{children: Children}} props Once it is told, or the player turns to the table, it folds into a button. */
function FoldingNews({ children }) {
  const { news, decision } = /** @type {Frame} */ (useTable());
  const [state, setState] = useState("telling");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const told = Boolean(decision) && news.index + 1 >= news.count;
  useLayoutEffect(() => setState("telling"), [news.scenes.at(-1)?.at(-1)?.n]);
  useEffect(() => {
    if (!decision) return;
    const timer = told && state === "telling" ? setTimeout(() => setState("folded"), NEWS_MS) : 0;
    /** @param {MouseEvent} event */
    const onClick = (event) => setState(box.current && event.composedPath().includes(box.current) ? "held" : "folded");
    addEventListener("click", onClick);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", onClick);
    };
  }, [told, state, Boolean(decision)]);
  const button = news.scene && html`<button data-action="unfold-news" aria-label=${t("What has happened")} />`;
  return html`<div class="folding-news" ref=${box}>${state === "folded" ? button : children}</div>`;
}
