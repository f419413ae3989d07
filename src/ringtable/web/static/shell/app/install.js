/** The service worker, which browsers allow only on https and on the server's own computer. */
import { language } from "../i18n.js";

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
export const installWorker = async () =>
  navigator.serviceWorker?.register(`/worker.js?lang=${language}`).catch(() => undefined);

/** Once it runs. */
export const runningWorker = async () => (await installWorker()) && navigator.serviceWorker.ready;
