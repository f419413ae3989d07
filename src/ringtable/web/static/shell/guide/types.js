/** What a game writes to get a lesson and a reference. */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} title
 * @property {string[]} says Paragraphs, in which `**` marks what is bold.
 * @property {string} [look] The `data-part` to point at, in a step that is only read.
 * @property {string} [task]
 * @property {string[]} [keys] What the player must choose.
 * @property {string[]} [reply] What the other seats then choose.
 *
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} [name] Picks an expansion's lesson, as `?name=` in the address.
 * @property {string} stored Its key in the browser's storage.
 * @property {object} options
 * @property {string[]} seats The player's comes first, and the Shadow's last.
 * @property {Record<string, string>} [names] By seat, for a game whose log names the players.
 * @property {boolean} [sameSides] No seat is the Shadow's more than another.
 * @property {object} position
 * @property {Step[]} steps
 *
 * @typedef {object} Sight How the coach finds its way about a game's page. Each has a default.
 * @property {(keys: string[]) => string[]} [controls] Selectors, best first, for the keys that are due.
 * @property {(part: string) => string[]} [parts] The same for a step's `look`.
 * @property {(target: Element) => Element} [frame] What the target can be scrolled or panned out of.
 * @property {(target: Element) => void} [reveal] Brings it back.
 * @property {(decision: import("../types.js").Decision) => import("../types.js").Option[]} [options]
 *   With the later keys of a gesture.
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string[]} points Its text; for one that is drawn as a piece, only to be searched.
 * @property {string} [task] In a lesson's document.
 *
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {string} kind `rule`, or one that the game draws.
 * @property {Entry[]} entries
 * @property {import("../types.js").Component} [Entry] Draws one, in place of the page's `draw[kind]`.
 *
 * @typedef {{entry: Entry, words: string[]}} EntryProps
 */

export {};
