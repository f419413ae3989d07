/** What the server tells the form. The sheet is made in `games/five_armies/packs/sheet.py`. */

/** @typedef {{path: string, label: string, least: number, most: number}} NumberField */
/** @typedef {{total: number, fields: NumberField[]}} Counted */
/** @typedef {{id: string, side: string, pieces: string}} Entry */

/**
 * @typedef {object} Sheet
 * @property {Record<string, any>} records A pack's sections, which the paths lead into.
 * @property {{id: string, name: string, fields: NumberField[], paragraphs: string[]}[]} characters
 * @property {Counted} tiles
 * @property {string[]} optional The records that a pack leaves out while they have no copies.
 * @property {(Counted & {id: string})[]} pools
 * @property {Record<string, string[]>} faces By side: what its die may show.
 * @property {Record<string, string[]>} places By side: where it may start.
 * @property {Entry[]} entries
 */

/** @typedef {{name: string, x: number, y: number, kind?: string, terrain?: string, territory?: string}} Place */

/**
 * @typedef {object} Reference
 * @property {Record<string, string>} sides
 * @property {Record<string, string>} faces
 * @property {Record<string, string>} pools
 * @property {Record<string, string>} territories
 * @property {Record<string, string>} terrains
 * @property {Record<string, Place>} places
 * @property {{between: string[], kind: string}[]} borders
 */

export {};
