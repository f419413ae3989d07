/**
 * The account's decks and packs. Pages read and write a copy in the browser's storage, which all tabs share.
 * A change waits there until the server has it, so neither a closed page nor a lost connection loses it.
 */
import { call, isInDoubt, messageOf, statusOf } from "../api.js";
import { t } from "../i18n.js";
import { toast } from "../pieces/toast.js";
import { forget, isUnsaved, recall, remember, storedNames, useStored } from "../storage.js";
import { currentLogin } from "../tokens.js";

/**
 * @typedef {"decks" | "packs"} Kind
 * @typedef {object} Item
 * @property {Kind} kind
 * @property {string} id
 * @property {string} game
 * @property {string} revision
 * @property {number} saved_at
 * @property {any} content Null once it is deleted.
 * @property {string[]} [replaces] While it is unsent: the revisions from which it descends.
 * @property {string} [trouble] Why it is unsent.
 */

/** @type {Kind[]} */
const KINDS = ["decks", "packs"];
const PREFIX = "belongings.";
const CHANGED = "belongings";
const MOST_REPLACED = 100;
const RETRY_MS = 5000;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const ownPrefix = () => `${PREFIX}${JSON.stringify(currentLogin()?.name ?? null)}.`;

/** @type {(item: {kind: Kind, id: string}) => string} */
const keyOf = ({ kind, id }) => `${ownPrefix()}${kind}.${id}`;

/** @type {(prefix: string) => string[]} */
const keysUnder = (prefix) => [...new Set(storedNames())].filter((name) => name.startsWith(prefix));

/** @returns {Item[]} */
const all = () => keysUnder(ownPrefix()).map(recall).filter(Boolean);

/** @type {(key: string, item: Item | null) => void} */
function write(key, item) {
  if (item) remember(key, item);
  else forget(key);
  remember(CHANGED, newId());
}

/** Draws again whenever they change, or someone logs in or out. */
export function useBelongings() {
  useStored("login");
  useStored(CHANGED);
}

/** @type {(kind: Kind, game: string) => Item[]} The latest first. A guest has none. */
export const belongings = (kind, game) =>
  all()
    .filter((one) => one.kind === kind && one.game === game && one.content)
    .sort((a, b) => b.saved_at - a.saved_at);

/** @type {(kind: Kind, game: string, id: string, content: object | null) => void} Null deletes it. */
export function keepInAccount(kind, game, id, content) {
  const key = keyOf({ kind, id });
  /** @type {Item | null} */
  const old = recall(key);
  const saved_at = Date.now() / 1000;
  if (old && JSON.stringify(old.content) === JSON.stringify(content)) return write(key, { ...old, saved_at });
  // The server may have any of these: an answer can be lost.
  const [first, ...later] = old ? [...(old.replaces ?? []), old.revision] : [];
  const replaces = first ? [first, ...later.slice(1 - MOST_REPLACED)] : [];
  write(key, { kind, game, id, content, saved_at, revision: newId(), replaces, trouble: old?.trouble });
  sendChanges();
}

/** @type {(item?: Item) => string} Why the account lacks its last change, if it does. */
export function troubleWith(item) {
  if (!item?.trouble) return "";
  const cause = item.trouble;
  return isUnsaved(keyOf(item))
    ? t("Not saved, and lost when the page closes. {cause}", { cause })
    : t("Saved in this browser, but not yet in your account. {cause}", { cause });
}

let sending = Promise.resolve();
let retry = 0;
/** @type {Set<string>} Revisions that sending again would not help. */
const refused = new Set();

function sendChanges() {
  sending = sending.then(async () => {
    const owner = ownPrefix();
    for (const key of keysUnder(owner)) {
      const item = recall(key);
      if (item?.replaces && !refused.has(item.revision) && owner === ownPrefix()) await send(key, item);
    }
  });
  return sending;
}

/** @type {(key: string, item: Item) => Promise<void>} */
async function send(key, item) {
  const { kind, id, game, content, revision, replaces } = item;
  const path = `account/${kind}/${id}`;
  const isLatest = () => recall(key)?.revision === revision;
  try {
    const body = content ? { game, content, revision, replaces } : { replaces };
    const saved = await call(content ? "PUT" : "DELETE", path, { body });
    if (isLatest()) write(key, saved && { ...item, saved_at: saved.saved_at, replaces: undefined, trouble: undefined });
    else if (recall(key)?.replaces?.includes(revision)) {
      const { replaces: line, ...newer } = recall(key);
      write(key, { ...newer, replaces: line.slice(line.indexOf(revision)), trouble: undefined });
    }
  } catch (error) {
    if (!isLatest() || !key.startsWith(ownPrefix())) return;
    if (statusOf(error) === 409) return keepBoth(item, messageOf(error));
    write(key, { ...item, trouble: messageOf(error) });
    if (!isInDoubt(error) && statusOf(error) !== 429) return void refused.add(revision);
    clearTimeout(retry);
    retry = setTimeout(sendChanges, RETRY_MS);
  }
}

/** @type {(item: Item, news: string) => Promise<void>} The other device's version keeps its place. */
async function keepBoth(item, news) {
  const { kind, game, content, revision } = item;
  const name = content && t("{name} (other version)", { name: content.name.slice(0, 80) });
  // Its id is the same in every tab that comes to this.
  if (content) {
    const copy = kind === "packs" ? { corrections: false, wanted: false } : {};
    keepInAccount(kind, game, revision, { ...content, ...copy, name });
  }
  forget(keyOf(item));
  await fetchAll(kind).catch(() => null);
  toast(content ? `${news} ${t("Yours is kept as “{name}”.", { name })}` : news);
}

/** @param {Kind} kind What has been changed here meanwhile is left as it is. */
async function fetchAll(kind) {
  const prefix = `${ownPrefix()}${kind}.`;
  const before = new Map(keysUnder(prefix).map((key) => [key, recall(key)]));
  /** @type {Item[]} */
  const listed = await call("GET", `account/${kind}`);
  if (!prefix.startsWith(ownPrefix())) return;
  const theirs = new Map(listed.map((one) => [prefix + one.id, { ...one, kind }]));
  for (const key of new Set([...before.keys(), ...theirs.keys()])) {
    const [was, next] = [before.get(key), theirs.get(key)];
    const untouched = !was?.replaces && recall(key)?.revision === was?.revision;
    if (untouched && next?.revision !== was?.revision) write(key, next ?? null);
  }
}

/** Brings the copy up to date. Whoever uses this browser after a log-out finds none of what the account has. */
export async function syncBelongings() {
  for (const key of keysUnder(PREFIX)) if (!key.startsWith(ownPrefix()) && !recall(key)?.replaces) write(key, null);
  if (!currentLogin()) return;
  refused.clear();
  sendChanges();
  // The copy serves until the next try.
  await Promise.all(KINDS.map(fetchAll)).catch(() => null);
}

addEventListener("ringtable-login", syncBelongings);
addEventListener("online", syncBelongings);
addEventListener("focus", syncBelongings);
document.addEventListener("visibilitychange", () => document.hidden || syncBelongings());
