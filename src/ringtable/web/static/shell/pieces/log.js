/** What has happened, newest last. It follows the game unless the reader has scrolled back. */
import { plural, t } from "../i18n.js";
import { copyFrom } from "../online/share.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../preact.js";
import { Drawer } from "./modal.js";

/** @import { GameEvent } from "../types.js" */

/** A long game has thousands of lines, and drawing them all would slow each move. */
const LINES_AT_FIRST = 200;
const NEAR_END_PX = 40;

/** @param {{events: GameEvent[]}} props */
export function Log({ events }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const [whole, setWhole] = useState(false);
  const lines = useMemo(() => events.filter((event) => event.text), [events]);
  const hidden = whole ? 0 : Math.max(0, lines.length - LINES_AT_FIRST);

  useLayoutEffect(() => {
    // A frame later, since a dialog around it has no size until it has opened.
    const frame = requestAnimationFrame(() => {
      if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
    });
    return () => cancelAnimationFrame(frame);
  }, [lines]);

  function onScroll() {
    if (!box.current) return;
    const { scrollHeight, scrollTop, clientHeight } = box.current;
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }

  return html`
    <div class="log" role="log" aria-label=${t("Log")} tabindex="0" ref=${box} onScroll=${onScroll}>
      ${
        hidden > 0 &&
        html`<button onClick=${() => setWhole(true)}>
        ${plural("Show {n} earlier line", "Show {n} earlier lines", hidden)}
      </button>`
      }
      ${lines.slice(hidden).map(({ n, kind, text }) => html`<p key=${n} data-kind=${kind}>${text}</p>`)}
    </div>
  `;
}

/** @param {{events: GameEvent[]}} props The log, and its text to copy. */
export function WholeLog({ events }) {
  const [asText, setAsText] = useState(false);
  return html`
    ${asText ? html`<${LogText} events=${events} />` : html`<${Log} events=${events} />`}
    <button data-action="copy-log" onClick=${() => setAsText(!asText)}>
      ${asText ? t("Back to the log") : t("Copy as text")}
    </button>
  `;
}

/** @param {{events: GameEvent[]}} props */
function LogText({ events }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  useLayoutEffect(() => {
    box.current?.select();
    if (box.current) copyFrom(box.current).then(setCopied);
  }, []);
  const text = events.flatMap((event) => event.text || []).join("\n");
  return html`
    <textarea class="log-text" readonly ref=${box} aria-label=${t("The log as text")} value=${text} />
    <p role="status">${copied ? t("Copied.") : t("The text is selected, ready to copy.")}</p>
  `;
}

/** @param {{events: GameEvent[]}} props */
export function LogButton({ events }) {
  const [open, setOpen] = useState(false);
  return html`
    <button data-action="log" onClick=${() => setOpen(true)}>${t("Log")}</button>
    ${open && html`<${Drawer} title=${t("Log")} onClose=${() => setOpen(false)}><${WholeLog} events=${events} /><//>`}
  `;
}
