/** The points at which an expansion adds to the table: the default export of `expansions/<id>/table.js`. */
import { loadExpansions } from "../../shell/index.js";
import { html } from "../../shell/preact.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Component, GameEvent } from "../../shell/types.js" */
/** @import { Choice, Kind, Verb } from "./choices.js" */
/** @import { Force, Side } from "./types.js" */

/**
 * @typedef {object} Tables Looked up by name.
 * @property {Record<string, Verb>} verbs
 * @property {Record<string, Kind>} kinds Of decision.
 * @property {Record<string, {surprise?: boolean, gain?: string}>} events Told even to its doer; words for a card won.
 * @property {Record<string, string>} faces What each face of a die does.
 * @property {Record<string, string>} icons By id, the address of the SVG sheet that has it.
 * @property {Record<string, boolean>} fliers The characters who move as the Nazgûl do.
 * @property {Record<string, import("../map/map.js").Shape>} shapes Of further places on the map.
 * @property {Record<string, Component>} spots For a kind of spot, the card that is read before choosing. It gets `id`.
 *
 * @typedef {object} Functions Each gets what `useTable` gives, and returns nothing where it has nothing to say.
 * @property {(table: any) => object} reference Fields to add to the server's.
 * @property {(table: any, event: GameEvent) => GameEvent} event As the base parts read it. See `events.js`.
 * @property {(table: any) => import("./types.js").Reference["regions"]} places Those of `shapes` that are in use.
 * @property {(table: any) => {id: string, region: string, side: Side, force: Force}[]} groups Figures in no force.
 * @property {(table: any, force: Force) => import("./tokens.js").BadgeProps[]} badges In an Army's row of leaders.
 * @property {(table: any, army: {region: string, side: Side, nations: string[]}) => object} armyProps
 * @property {(table: any, nation: string) => object} nationProps
 * @property {(table: any, name: string) => Children} figure
 * @property {(table: any, name: string) => Children} aboutFigure
 * @property {(table: any, name: string) => import("./types.js").Character | undefined} character The card in force.
 * @property {(table: any, name: string) => string[]} characterClasses For the medallion, on the map and off it.
 * @property {(table: any, tile: import("./types.js").Tile) => {icon: string, text: string} | undefined} tileLook
 * @property {(table: any, side: Side, face: string) => import("./sides.js").OddDie | undefined} oddDie
 * @property {(table: any) => Children[]} oddEyes Those in the Hunt Box that are not the Shadow's Action dice.
 * @property {(table: any, card: any) => import("./cards.js").Look | undefined} cardLook
 * @property {(table: any, side: Side) => {hand: string[] | null, emblem: Children}[]} hands If a side has several.
 * @property {(table: any, side: Side) => number} extraDice Beside the pool.
 * @property {(table: any, side: Side) => [string, Force, Force][]} reserves Rows: a name, the waiting and the fallen.
 * @property {(table: any, region: string) => string[]} regionFacts
 * @property {(table: any) => {name: string, text: string} | undefined} stealth In place of "Hidden".
 * @property {(table: any, side: Side) => string | undefined} commander The seat that fights the battle.
 * @property {(table: any, event: GameEvent) => Children} battleLine
 * @property {(table: any, event: GameEvent) => Children} eventPicture
 * @property {(table: any, choice: Choice) => Children} choicePicture
 * @property {(table: any) => {figures: Force, staying: Force, key: string} | undefined} picking `key` leaves one.
 *
 * @typedef {object} Parts Components, drawn in the place that each names.
 * @property {Component} onMap Under the pieces.
 * @property {Component} onArmy `region`, `side`, `nations`, and the `x` and `y` of the plate's corner.
 * @property {Component} aboveDice `side`.
 * @property {Component} belowDice `side`.
 * @property {Component} onCard `card`, drawn small.
 * @property {Component} underCard `card`, drawn whole.
 * @property {Component} onDeck `side`, `deck`.
 * @property {Component} aboutDeck `side`, `deck`.
 * @property {Component} aboutCharacter `id`, and `who`, the card shown.
 * @property {Component} aboutNation `id`.
 * @property {Component} aboutRegion `id`.
 * @property {Component} inBattle `side`.
 * @property {Component} beforePrompt
 * @property {Component} inTray
 * @property {Component} inEnding `winner`.
 *
 * @typedef {Partial<Tables & Functions & Parts>} Expansion
 */

/** @type {<T>(names: string[], value: T) => Record<string, T>} For a table. */
export const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

/** @type {any[]} */
const expansions = [];

/** A page calls this, and no part does: an expansion imports the parts, and so could not be awaited by one. */
export async function loadTableExpansions() {
  expansions.splice(0, Infinity, ...(await loadExpansions("wotr", "table")));
}

/** @type {<P extends keyof Tables>(point: P, name: string) => Tables[P][string] | undefined} */
export const lookUp = (point, name) => expansions.map((one) => one[point]?.[name]).find(Boolean);

/**
 * What the expansions answer, in one list.
 * @type {<P extends keyof Functions>(point: P, ...given: Parameters<Functions[P]>) => Answer<P>[]}
 */
export const ask = (point, ...given) => expansions.flatMap((one) => one[point]?.(...given) || []);
/**
 * @template {keyof Functions} P
 * @typedef {FlatArray<ReturnType<Functions[P]>, 0>} Answer
 */

/** @type {(reference: any) => import("./types.js").Reference} With each expansion's `reference` in turn. */
export const extended = (reference) =>
  expansions.reduce((now, one) => Object.assign(now, one.reference?.({ reference: now })), {
    ...reference,
    places: [],
  });

/** @type {(table: any, event: GameEvent) => GameEvent} Each expansion's `event` in turn. */
export const adapt = (table, event) => expansions.reduce((now, one) => one.event?.(table, now) ?? now, event);

/** @param {{at: keyof Parts}} props */
export const Added = ({ at, ...props }) => expansions.map((one) => one[at] && html`<${one[at]} ...${props} />`);
