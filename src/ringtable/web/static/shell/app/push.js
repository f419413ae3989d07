/** Web Push: the server is told where to reach this browser while no page is open. */
import { call } from "../api.js";
import { recall, remember } from "../storage.js";
import { allTokens } from "../tokens.js";
import { runningWorker } from "./install.js";

export const notifying = () => Boolean(recall("notify")) && window.Notification?.permission === "granted";

/**
 * For the session and the seats that this browser has now.
 * @returns {Promise<boolean>} Whether messages will come.
 */
export async function subscribe() {
  const manager = (await runningWorker())?.pushManager;
  if (!manager) return false;
  try {
    const { key } = await call("GET", "push");
    if (recall("push-key") !== key) await (await manager.getSubscription())?.unsubscribe();
    const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    remember("push-key", key);
    await call("PUT", "push", { body: { subscription, tokens: allTokens() } });
    return true;
  } catch {
    return false;
  }
}

export async function unsubscribe() {
  await call("PUT", "push", { body: { subscription: null, tokens: allTokens() } });
  await (await (await runningWorker())?.pushManager?.getSubscription())?.unsubscribe();
}

export const renewSubscription = () => void (notifying() && subscribe());
