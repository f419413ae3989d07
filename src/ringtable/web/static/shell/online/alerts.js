/** Calling a player back to the table: the tab's title, and the browser's notifications. */
import { runningWorker } from "../app/install.js";
import { notifying, renewSubscription, subscribe, unsubscribe } from "../app/push.js";
import { t } from "../i18n.js";
import { toast } from "../pieces/toast.js";
import { useEffect, useRef } from "../preact.js";
import { remember } from "../storage.js";
import { isMyMove, openSeats, whoSits } from "./people.js";

/** @import { TableAnswer } from "../types.js" */
/** @import { Room } from "./context.js" */

/** @param {Room} room */
export function useAlerts({ table, chat, unread, chatting }) {
  const call = callFor(table);
  useEffect(() => {
    document.title = `${unread ? `(${unread}) ` : ""}${call ? `● ${call} · ` : ""}${table.title} · Ringtable`;
  }, [call, unread]);

  const held = useRef(table.held.join());
  useEffect(() => {
    if (held.current !== table.held.join()) renewSubscription();
    held.current = table.held.join();
  });

  // Whoever invited a friend wants to hear of it even if the move was theirs all along.
  const occasion = `${call} ${openSeats(table).length}`;
  const before = useRef(occasion);
  useEffect(() => {
    const changed = before.current !== occasion;
    before.current = occasion;
    if (!changed || !call || document.hasFocus() || !notifying()) return;
    const shown = notify(call, table.title, location.pathname);
    return () => shown.then((close) => close?.());
  }, [occasion]);

  const heard = useRef(table.chat_count);
  useEffect(() => {
    const last = chat.at(-1);
    if (!last || last.n < heard.current) return;
    heard.current = last.n + 1;
    if (!chatting && !table.held.includes(last.seat)) toast(`${whoSits(table.seats[last.seat])}: ${last.text}`, "news");
  }, [chat]);
}

/**
 * Why the table waits for this player. At one screen it always would, so nothing is said.
 * @param {TableAnswer} table
 */
function callFor(table) {
  const { held, seats, takeback } = table;
  if (held.length === Object.keys(seats).length) return null;
  if (takeback?.waits_for.some((seat) => held.includes(seat))) return t("A take-back is asked");
  return isMyMove(table) ? t("Your move") : null;
}

/**
 * Throws what stands in the way.
 * @param {boolean} wanted
 */
export async function setNotifying(wanted) {
  remember("notify", false);
  if (!wanted) return unsubscribe();
  if (!isSecureContext)
    throw new Error(t("Browsers allow notifications only on https, or on the server’s own computer."));
  const unable = new Error(t("This browser does not let a page show notifications."));
  if (!window.Notification) throw unable;
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(t("Notifications from this site are blocked. Allow them in the browser’s settings."));
  }
  if (!(await notify("Ringtable", t("You will be told like this."), "trial"))) throw unable;
  remember("notify", true);
  if (!(await subscribe())) throw new Error(t("In this browser you are told only while the table is open in a tab."));
}

/**
 * Through the service worker, since phones let no page show one itself.
 * @param {string} title
 * @param {string} body
 * @param {string} tag
 * @returns {Promise<(() => void) | undefined>} Takes it away again.
 */
async function notify(title, body, tag) {
  const worker = await runningWorker();
  if (!worker) return;
  const data = { path: location.pathname };
  await worker.showNotification(title, { body, tag, data, icon: "/static/shell/app/icon-192.png" });
  return async () => (await worker.getNotifications({ tag })).at(0)?.close();
}
