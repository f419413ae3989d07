/** Loading a game's own pages from `static/<game>/`. */
import { listGames } from "./api.js";
import { t } from "./i18n.js";
import { useEffect, useState } from "./preact.js";

/** @import { Component, Game } from "./types.js" */
/** @typedef {"table" | "lesson" | "reference" | "correct" | "decks" | "bring" | "start" | "pictures"} PageName */

/** @type {Promise<Game[]> | undefined} */
let games;

/** @param {string} id */
export async function findGame(id) {
  games ??= listGames();
  games.catch(() => (games = undefined));
  const game = (await games).find((game) => game.id === id);
  if (!game) throw new Error(t("There is nothing at this address."));
  return game;
}

/**
 * The default export of `<name>.js` once `<name>.css` has loaded; null if the game has none.
 * @param {Game} game
 * @param {PageName | `expansions/${string}`} name
 * @returns {Promise<Component | null>}
 */
export async function loadPage(game, name) {
  const path = `/static/${game.id}/${name}`;
  const [module] = await Promise.all([
    game.pages.includes(`${name}.js`) ? import(`${path}.js`) : null,
    game.pages.includes(`${name}.css`) ? loadStyles(`${path}.css`) : null,
  ]);
  return module?.default ?? null;
}

/**
 * What each of a game's expansions adds to a page: the default export of `expansions/<id>/<name>.js`.
 * @param {string} id Of the game.
 * @param {PageName} name
 * @returns {Promise<any[]>}
 */
export async function loadExpansions(id, name) {
  const game = await findGame(id);
  const folders = game.pages.filter((file) => file.endsWith(`/${name}.js`)).map((file) => file.split("/")[1]);
  return Promise.all(folders.map((folder) => loadPage(game, `expansions/${folder}/${name}`)));
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} href */
export function loadStyles(href) {
  if (!styles.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    styles.set(href, new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(link);
  }
  return styles.get(href);
}

/**
 * What `load` gives: neither `value` nor `failure` while it is on its way.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{value?: T, failure?: unknown}}
 */
export function useLoaded(load, inputs) {
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (failure) => wanted && setState({ failure }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}
