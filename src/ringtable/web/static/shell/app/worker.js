/**
 * The service worker. An installed app has no reload button, so it needs a page for when the server is out of reach.
 * Nothing else is kept: a table is always the server's. It also shows push messages.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE_PAGE = `/offline${location.search}`;
const ITS_FILES = ["app/offline.js", "styles/colours.css", "styles/theme.css", "styles/pieces.css"].map(
  (name) => `/static/shell/${name}?offline`,
);

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open("offline").then((cache) => cache.addAll([OFFLINE_PAGE, ...ITS_FILES])));
  worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = request.mode === "navigate" ? OFFLINE_PAGE : ITS_FILES.find((file) => request.url.endsWith(file));
  if (kept) event.respondWith(fetch(request).catch(async () => (await caches.match(kept)) ?? Response.error()));
});

worker.addEventListener("push", (event) => {
  const { title, body, path } = event.data?.json() ?? {};
  const shown = { body, tag: path, renotify: true, data: { path }, icon: "/static/shell/app/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, shown));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data.path));
});

/** @param {string} path */
async function goTo(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}
