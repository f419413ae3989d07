/** An owner's own card pictures, in this browser's IndexedDB: a JPEG under each key `[game, card]`. */
import { recall, remember } from "../storage.js";

const STORE = "pictures";

/** @typedef {{count: number, changed: number}} Tally */

/** @param {string} game Where its `Tally` is remembered. Without one, a page need not open the database. */
export const tallyOf = (game) => `pictures.${game}`;

/** @param {string} game */
const allOf = (game) => IDBKeyRange.bound([game], [game, []]);

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * Resolves once the transaction is complete.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  database ??= new Promise((done, fail) => {
    const opening = indexedDB.open("ringtable", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => done(opening.result);
    opening.onerror = () => fail(opening.error);
  });
  const transaction = (await database).transaction(STORE, mode);
  const requests = work(transaction.objectStore(STORE));
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(requests);
    transaction.onabort = () => fail(transaction.error);
  });
}

/** @type {(game: string, change: (store: IDBObjectStore) => void) => Promise<void>} */
async function write(game, change) {
  const { result: count } = await transact("readwrite", (store) => {
    change(store);
    return store.count(allOf(game));
  });
  remember(tallyOf(game), count ? { count, changed: Date.now() } : null);
}

/** @type {(game: string, pictures: Map<string, Blob>) => Promise<void>} All of them, or none if there is no room. */
export const keepPictures = (game, pictures) =>
  write(game, (store) => {
    for (const [card, picture] of pictures) store.put(picture, [game, card]);
  });

/** @param {string} game */
export const dropPictures = (game) => write(game, (store) => store.delete(allOf(game)));

/** @type {Map<string, {changed?: number, addresses: Promise<Map<string, string>>, ready?: Map<string, string>}>} */
const loaded = new Map();

/** @param {string} game The address of each card's picture. They are `ready` once read, until they change. */
export function picturesOf(game) {
  const changed = recall(tallyOf(game))?.changed;
  const known = loaded.get(game);
  if (known && known.changed === changed) return known;
  for (const address of known?.ready?.values() ?? []) URL.revokeObjectURL(address);
  const fresh = { changed, addresses: read(game), ready: /** @type {Map<string, string> | undefined} */ (undefined) };
  fresh.addresses.then((ready) => Object.assign(fresh, { ready }));
  loaded.set(game, fresh);
  return fresh;
}

/** @type {(game: string) => Promise<Map<string, string>>} */
async function read(game) {
  const [keys, pictures] = await transact("readonly", (store) => [
    store.getAllKeys(allOf(game)),
    store.getAll(allOf(game)),
  ]);
  const cards = /** @type {string[][]} */ (keys.result);
  return new Map(cards.map(([, card], index) => [card, URL.createObjectURL(pictures.result[index])]));
}
