/** The replay viewer, at /tables/ID/replay. */
import { messageOf, readTable, readTableReference } from "../api.js";
import { t } from "../i18n.js";
import { findGame, loadPage, useLoaded } from "../pages.js";
import { useOneGesture } from "../pieces/gesture.js";
import { LanguageSwitch } from "../pieces/language-switch.js";
import { Drawer } from "../pieces/modal.js";
import { Failure, Loading } from "../pieces/notice.js";
import { toast } from "../pieces/toast.js";
import { hideTip } from "../pieces/tooltip.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../preact.js";
import { Curtain } from "../table/curtain.js";
import { PlainTable } from "../table/plain-table.js";
import { Fork } from "./fork.js";
import { pastProps, usePlayback } from "./playback.js";
import { PositionLineButton } from "./position-line.js";
import { EVERYONE, PUBLIC, readReview, saveRecord } from "./requests.js";
import { Review } from "./review.js";
import { TimeLine } from "./time-line.js";

/** @import { Component, Game, TableAnswer } from "../types.js" */
/** @import { Still } from "./playback.js" */
/** @import { Better } from "./requests.js" */

/** Safari refuses an address that changes too often. */
const ADDRESS_MS = 300;

/** @param {{id: string}} props */
export function ReplayPage({ id }) {
  useOneGesture();
  const { value, failure } = useLoaded(async () => {
    const table = await readTable(id, { seat: PUBLIC });
    document.title = `${t("Replay")} · ${table.title} · Ringtable`;
    const game = await findGame(table.game);
    const [Page, reference] = await Promise.all([loadPage(game, "table"), readTableReference(id)]);
    return html`<${Viewer} game=${game} table=${table} reference=${reference} Page=${Page ?? PlainTable} />`;
  }, [id]);
  return failure ? html`<${Failure} message=${messageOf(failure)} />` : (value ?? html`<${Loading} />`);
}

/** @param {{game: Game, table: TableAnswer, reference: any, Page: Component}} props */
function Viewer({ game, table, reference, Page }) {
  const views = viewsOf(table);
  const [opening] = useState(() => openingOf(table, views));
  const [seat, setSeat] = useState(opening.seat);
  // At one screen a hand waits behind the curtain, whether it was picked here or named by the address.
  const [lifted, setLifted] = useState(false);
  const curtained = !table.result && table.held.length > 1 && seat !== PUBLIC && !lifted;
  const [open, setOpen] = useState(/** @type {"menu" | "fork" | "review" | null} */ (opening.review ? "review" : null));
  const [reviewing, setReviewing] = useState(Number(opening.review));
  const review = useLoaded(async () => (reviewing ? readReview(table.id) : null), [reviewing]);
  const askForReview = () => review.value || setReviewing(reviewing + 1);
  const [better, setBetter] = useState(/** @type {{moment: number, move: Better} | null} */ (null));
  const playback = usePlayback(table.id, curtained ? PUBLIC : seat, { start: opening.moment });
  const { still, moment, failure } = playback;

  const move = better && better.moment === still?.moment ? better.move : null;
  const shown = useMemo(() => (still && move ? withMove(still, move) : still), [still, move]);

  useEffect(() => void (better && better.moment !== moment && setBetter(null)), [moment]);
  useLayoutEffect(hideTip, [still]);
  useEffect(() => void (still && failure && toast(messageOf(failure))), [failure]);
  useEffect(() => {
    if (!still) return;
    const timer = setTimeout(() => history.replaceState(null, "", `#seat=${seat}&moment=${moment}`), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [still, seat]);
  if (!still || !shown) return failure ? html`<${Failure} message=${messageOf(failure)} />` : html`<${Loading} />`;

  /** @param {typeof open} dialog */
  const show = (dialog) => () => {
    playback.goTo(moment);
    setOpen(dialog);
    if (dialog === "review") askForReview();
  };
  /** @type {(moment: number, move?: Better) => void} */
  const visit = (moment, move) => {
    playback.goTo(moment);
    setBetter(move ? { moment, move } : null);
    if (move) setSeat(EVERYONE);
    setOpen(null);
  };
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function changeView({ currentTarget: { value } }) {
    setSeat(value);
    setLifted(false);
  }
  const ended = still.last && table.result;
  const controls = html`
    <${TimeLine} playback=${playback} title=${t("Turn {n}", { n: still.turn })}>
      ${ended && html`<p class="time-line-result parchment" role="status">${ended.text}</p>`}
      ${
        move &&
        html`<p class="time-line-result parchment" data-part="better-move" role="status">
        ${t("The better move:")} ${move.choices.map(({ label }) => label).join(" › ")}${" "}
        <button data-action="hide-better" onClick=${() => setBetter(null)}>${t("Take it back")}</button>
      </p>`
      }
      ${
        table.result &&
        html`<button class="is-spare" data-action="review" onClick=${show("review")}>${t("Review")}</button>`
      }
      <select data-action="replay-seat" aria-label=${t("Whose view")} value=${seat} onChange=${changeView}>
        ${Object.entries(views).map(([value, name]) => html`<option value=${value}>${name}</option>`)}
      </select>
      ${
        table.result &&
        html`<button class="is-spare" data-action="fork" disabled=${moment === playback.last} onClick=${show("fork")}>
        ${t("Play on from here")}
      </button>`
      }
      <a class="button is-spare" href="/tables/${table.id}">${t("Back to the table")}</a>
      <button data-action="menu" aria-haspopup="dialog" onClick=${show("menu")}>${t("Menu")}</button>
    <//>
  `;
  const close = () => setOpen(null);
  return html`
    <${Page} game=${game} reference=${reference} ...${pastProps(table, shown, controls)} />
    ${curtained && still.seat === PUBLIC && html`<${Curtain} title=${views[seat]} onLift=${() => setLifted(true)} />`}
    ${
      open === "review" &&
      html`<${Review} loaded=${review} turns=${playback.turns} onShow=${visit} onRetry=${askForReview}
        onClose=${close} />`
    }
    ${
      open === "menu" &&
      html`<${Menu} table=${table} moment=${moment} onFork=${ended ? null : show("fork")}
        onReview=${show("review")} onClose=${close} />`
    }
    ${
      open === "fork" &&
      html`<${Fork} game=${game} table=${table} moment=${moment} turn=${still.turn} onClose=${close} />`
    }
  `;
}

/**
 * @param {Still} still
 * @param {Better} move
 */
function withMove(still, { view, events }) {
  const fresh = events.map((event) => ({ ...event, n: still.events.length + event.n }));
  return { ...still, view, events: [...still.events, ...fresh], fresh };
}

/**
 * @param {{table: TableAnswer, moment: number, onFork: (() => void) | null, onReview: () => void,
 *   onClose: () => void}} props
 */
function Menu({ table, moment, onFork, onReview, onClose }) {
  const download = () => saveRecord(table).catch((error) => toast(messageOf(error)));
  return html`
    <${Drawer} title=${t("Replay")} onClose=${onClose}>
      <div class="menu">
        <a class="button" href="/tables/${table.id}">${t("Back to the table")}</a>
        ${table.result && html`<button disabled=${!onFork} onClick=${onFork}>${t("Play on from here")}</button>`}
        ${table.result && html`<button onClick=${onReview}>${t("Review")}</button>`}
        <button data-action="download" onClick=${download}>${t("Download the record")}</button>
        <${PositionLineButton} table=${table} moment=${moment} />
        <a class="button" href="/">${t("Start page")}</a>
        <${LanguageSwitch} />
        ${!table.result && html`<p class="muted">${t("The other seats’ views open when the game is over.")}</p>`}
        <p class="muted">${t("← and → step, Page Up and Page Down go by turns, and the space bar runs and pauses.")}</p>
      </div>
    <//>
  `;
}

/**
 * @param {TableAnswer} table
 * @returns {Record<string, string>} The name of each view that the server will give.
 */
function viewsOf({ seats, held, result }) {
  const open = result ? Object.keys(seats) : held;
  return {
    ...(result && { [EVERYONE]: t("Everything shown") }),
    ...Object.fromEntries(open.map((seat) => [seat, t("View: {seat}", { seat: seats[seat].called })])),
    [PUBLIC]: t("A spectator’s view"),
  };
}

/**
 * Where the address says to begin. Two players at one screen begin with neither's hand.
 * @param {TableAnswer} table
 * @param {Record<string, string>} views
 */
function openingOf({ held, result }, views) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const usual = result ? EVERYONE : held.length === 1 ? held[0] : PUBLIC;
  return {
    seat: Object.keys(views).find((seat) => seat === asked.get("seat")) ?? usual,
    moment: Number.parseInt(asked.get("moment") ?? "", 10) || 0,
    review: Boolean(result) && asked.has("review"),
  };
}
