/** A second version's picture goes by its id, or by its name and title. */

/** @type {(reference: import("./types.js").Added) => import("../../../shell/pictures/reading.js").Pictured[]} */
export default ({ versions }) =>
  Object.entries(versions).map(([id, { name, title }]) => ({ id, name: `${name}, ${title}` }));
