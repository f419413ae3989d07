/** The frame of every table. A game fills its slots; docs/add-a-game.md describes them. */
import { t } from "../i18n.js";
import { keepPace } from "../personal/pace.js";
import { useSounds } from "../personal/sounds.js";
import { LogButton } from "../pieces/log.js";
import { Odds } from "../pieces/odds.js";
import { Fallback } from "../pieces/option-list.js";
import { StatusLine } from "../pieces/status-line.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { CompactSlots, useFolding } from "./compact.js";
import { TableContext, useTable } from "./context.js";
import { Confirmation, useControls } from "./controls.js";
import { Ending } from "./ending.js";
import { useLayout } from "./layout.js";
import { useNews } from "./news.js";
import { NewsBox } from "./news-box.js";

/** @import { Children } from "../preact.js" */
/** @import { Component, GameEvent, TableProps } from "../types.js" */
/** @typedef {ReturnType<typeof useFrame>} Frame */
/** @typedef {"track" | "board" | "summary" | "subject" | "news" | "tray" | "hand" | "panels"} SlotName */

const RECENT_EVENTS = 60;

/**
 * @param {TableProps} props
 * @param {import("./news.js").Story} [story]
 */
export function useFrame(props, story) {
  const { table, handover, replay } = props;
  const viewer = table.seat ?? handover;
  const news = useNews(props, viewer, story);
  const decision = news.behind ? null : table.decision;
  useSounds(props, news.toldUpTo, Boolean(decision));
  useLayoutEffect(keepPace);
  useLayoutEffect(() => props.onBehind?.(news.behind), [news.behind]);
  const [dialog, setDialog] = useState(/** @type {{Dialog?: Component}} */ ({}));

  /** @param {string[]} keys Making a choice counts as having seen the news. */
  function choose(keys) {
    news.onClose();
    return props.choose(keys);
  }
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const layout = useLayout(root);
  const controls = useControls(decision, table.version, choose);
  return {
    ...props,
    ...dialog,
    seat: table.seat,
    /** Whose screen this is, even behind the hot-seat curtain. */
    viewer,
    view: news.view,
    decision,
    /** The seat that the table waits for. */
    asked: news.behind || replay ? null : table.waiting_for,
    news,
    controls,
    choose,
    root,
    layout,
    /** Whether the screen is small or upright, so that `panels` are folded away. */
    compact: layout !== "wide",
    /** @param {Component} [Dialog] It gets `onClose`. */
    open: (Dialog) => setDialog({ Dialog }),
    /** @param {MouseEvent} event A click beside the pieces hurries the news, or drops the selection. */
    onBackground({ target }) {
      if (news.behind) news.skip();
      else if (target instanceof Element && !target.closest("button")) controls.clear();
    },
  };
}

/**
 * @param {object} props
 * @param {Frame} props.frame With whatever the game's parts read besides.
 * @param {Partial<Record<SlotName, Children>>} props.slots
 * @param {string} [props.class]
 * @param {string} [props.turn] The status line's words for the turn.
 * @param {boolean} [props.logButton] False if the game has a way to the log of its own.
 * @param {object} [props.ending] The props of `Ending`.
 * @param {object} [props.confirmation] Those of `Confirmation`.
 * @param {Children} [props.children] Dialogs.
 */
export function TableFrame({ frame, slots, class: name = "", turn, logButton = true, ending, confirmation, children }) {
  const { table, events, view, decision, news, replay, Dialog, layout, compact } = frame;
  const [resultSeen, setResultSeen] = useState(false);
  const folded = useFolding(frame);
  const status = t("Showing what has happened. Press the table to skip.");
  const shown = news.behind ? { ...table, turn: view.turn ?? table.turn, decision, result: null, status } : table;
  const filled = { news: html`<${PlainNews} />`, tray: html`<${PlainTray} />`, ...slots };
  /** @param {SlotName} id */
  const slot = (id) => filled[id] && html`<div class="slot slot-${id}" style=${{ "--slot": id }}>${filled[id]}</div>`;
  return html`
    <${TableContext.Provider} value=${frame}>
      <div class="table-room">
        <main class="table-frame ${name}" ref=${frame.root} data-decision=${decision?.kind}
          data-layout=${layout} data-compact=${compact || undefined}>
          <div class="table-status" data-part="status">
            <${StatusLine} ...${frame} table=${shown} turn=${turn}>
              ${shown.result && html`<button onClick=${() => setResultSeen(false)}>${t("Result")}</button>`}
              ${folded && html`<button data-action="unfold-news" aria-label=${t("What has happened")} />`}
              ${logButton && !compact && html`<${LogButton} events=${events} />`}
            <//>
            ${!replay && html`<${Fallback} ...${frame} />`}
          </div>
          ${!compact && slot("track")}${slot("board")}
          ${compact ? html`<${CompactSlots} slot=${slot} folded=${folded} status=${shown.status} />` : sidebar(slot)}
        </main>
      </div>
      ${children}
      ${Dialog && html`<${Dialog} onClose=${() => frame.open()} />`}
      <${Confirmation} ...${confirmation} />
      ${shown.result && !resultSeen && !replay && html`<${Ending} ...${ending} onClose=${() => setResultSeen(true)} />`}
    <//>
  `;
}

/** @param {(id: SlotName) => Children} slot */
const sidebar = (slot) => html`
  <div class="sidebar">
    ${slot("summary")}
    <div class="question">${slot("subject")}<div class="messages">${slot("news")}${slot("tray")}</div></div>
    ${slot("hand")}${slot("panels")}
  </div>
`;

/** @param {{class?: string, children?: Children}} props The question, and the answers that have no other place. */
export function Tray({ class: extra = "", children }) {
  const { decision, news } = useTable();
  const skip = html`<button data-action="skip" onClick=${news.skip}>${t("Skip ahead")} »</button>`;
  return html`
    <section class="tray ${extra}" data-part="tray" data-kind=${decision?.kind} aria-label=${t("Your choice")}>
      ${news.behind ? html`<div class="tray-buttons">${skip}</div>` : children}
    </section>
  `;
}

function PlainTray() {
  const { decision, controls } = /** @type {Frame} */ (useTable());
  const buttons = decision?.options.map(({ key, label }) => html`<button ...${controls.offer(key)}>${label}</button>`);
  return html`
    <${Tray}>
      <p class="tray-prompt">${decision?.prompt}</p>
      <div class="tray-buttons">${buttons}</div>
      ${decision && html`<${Odds} decision=${decision} />`}
    <//>
  `;
}

function PlainNews() {
  const { news } = /** @type {Frame} */ (useTable());
  /** @param {GameEvent} event */
  const line = ({ n, text }) => text && html`<p key=${n}>${text}</p>`;
  return html`
    <div class="recent-log" aria-hidden="true">${news.told.slice(-RECENT_EVENTS).map(line)}</div>
    <${NewsBox} ...${news}>${news.scene?.map(line)}<//>
  `;
}
