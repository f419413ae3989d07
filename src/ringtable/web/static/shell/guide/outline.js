/** The shape of the rules. A point is one paragraph, in which `**` marks what is bold. */

/** @typedef {{id: string, title: string, points: string[]}} Topic */
/** @typedef {{id: string, title: string, topics: Topic[]}} Chapter */

/** @type {(id: string, title: string, points: string[]) => Topic} */
export const topic = (id, title, points) => ({ id, title, points });

/** @type {(id: string, title: string, topics: Topic[]) => Chapter} */
export const chapter = (id, title, topics) => ({ id, title, topics });
