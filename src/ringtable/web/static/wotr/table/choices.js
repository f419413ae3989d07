/** Where on the table each option is chosen. An option of an unknown verb goes to the tray. */
import { lookUp } from "./expansions.js";

/** @import { Decision, Option } from "../../shell/types.js" */
/** @import { Reference, View } from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {string[]} keys With the die, if one has to be taken first.
 * @property {string} verb
 * @property {string} name What follows the verb.
 * @property {string} label
 * @property {string | null} warning
 * @property {string | null} spot What to click: `region:ID`, `card:ID`, and so on, as in `why_not`.
 * @property {boolean} inTray Whether it has a button too.
 * @property {string | null} die
 * @property {Verb} how
 *
 * @typedef {object} Verb How the options of one verb are shown.
 * @property {string} [spot] The kind of thing that its name picks out.
 * @property {string} [light] How a region is lit for it. Without one, the region's pieces are lit instead.
 * @property {boolean} [inTray] It has a button even if it has a spot.
 * @property {boolean} [drawn] A part of the tray draws it, and so it needs no button.
 * @property {boolean} [wayOut] It declines, and comes last.
 * @property {boolean} [forADie] It is an action in place of a die's.
 * @property {string} [icon]
 *
 * @typedef {object} Kind How the options of one kind of decision are shown.
 * @property {boolean} [inTray] All have buttons: there is one destination, or a battle covers the map.
 * @property {boolean} [fromHand] The cards that it does not offer are dimmed.
 * @property {boolean} [withDice] A small screen keeps the viewer's dice in sight.
 * @property {string} [light] In place of the verb's.
 */

/** @type {Record<string, Verb>} */
const VERBS = {
  army: { spot: "region" },
  walk: { spot: "region" },
  fly: { spot: "region" },
  to: { spot: "region", light: "move" },
  attack: { spot: "region", light: "attack" },
  retreat: { spot: "region", light: "move", inTray: true },
  declare: { spot: "region", light: "move" },
  muster: { spot: "region", light: "muster" },
  region: { spot: "region", light: "attack" },
  bring: { spot: "region", light: "muster", inTray: true },
  card: { spot: "card" },
  discard: { spot: "card" },
  table: { spot: "card" },
  dispel: { spot: "card" },
  "ring-dispel": { spot: "card" },
  advance: { spot: "nation" },
  nation: { spot: "nation", inTray: true },
  draw: { spot: "deck" },
  die: { spot: "die" },
  guide: { spot: "character", inTray: true },
  join: { spot: "character", inTray: true, drawn: true },
  leave: { drawn: true },
  ring: { icon: "corruption" },
  fellowship: { icon: "fellowship" },
  field: { icon: "mark-attack" },
  continue: { icon: "mark-attack" },
  withdraw: { icon: "site-stronghold" },
  stand: { icon: "unit-regular" },
  mordor: { icon: "ring" },
  hunt: { icon: "die-eye" },
  ...Object.fromEntries(["skip", "decline", "none", "stay", "cease"].map((verb) => [verb, { wayOut: true }])),
};
/** @type {Record<string, Kind>} */
const KINDS = {
  action: { fromHand: true },
  use: { fromHand: true, withDice: true },
  "hand-limit": { fromHand: true },
  "combat-card": { fromHand: true, inTray: true },
  advance: { inTray: true },
};
const OWN_SPOT = ["pass", "elven-ring", "fellowship"];
const ALWAYS_IN_SIGHT = ["region", "card", "die", "pass", "elven-ring"];
/** In these, the decks and the Fellowship's panel are where the player looks anyway. */
const USING_A_DIE = ["action", "use"];

/**
 * @param {Decision | null} decision
 * @param {View} view
 * @param {Reference} reference
 * @param {boolean} compact The panels are folded away, so what they would offer needs a button.
 * @returns {Choice[]}
 */
export function choicesOf(decision, view, reference, compact) {
  if (!decision) return [];
  const kind = kindOf(decision);
  const hand = view.sides[reference.seats[decision.seat].side].hand ?? [];
  /** @type {[string | null, Option[]][]} */
  const lists = [[null, decision.options], ...Object.entries(decision.uses)];
  return lists.flatMap(([die, options]) =>
    options.map(({ key, label, warning }) => {
      const [verb, name = "", last] = key.split(":");
      const how = VERBS[verb] ?? lookUp("verbs", verb) ?? {};
      const spot = OWN_SPOT.includes(verb) ? verb : name && how.spot ? `${how.spot}:${name}` : null;
      const inTray =
        !spot ||
        how.inTray ||
        kind.inTray ||
        (compact && !ALWAYS_IN_SIGHT.includes(spot.split(":")[0])) ||
        (verb === "to" && name === decision.about.origin) ||
        (how.spot === "card" && !hand.includes(name)) ||
        (["draw", "fellowship"].includes(verb) && !USING_A_DIE.includes(decision.kind));
      const keys = die ? [`die:${die}`, key] : [key];
      const light = how.light && (kind.light ?? how.light);
      return {
        key,
        keys,
        verb,
        name: last ?? name,
        label,
        warning,
        spot,
        inTray: inTray && !die,
        die,
        how: { ...how, light },
      };
    }),
  );
}

/** @type {(decision: Decision) => Kind} */
export const kindOf = ({ kind }) => KINDS[kind] ?? lookUp("kinds", kind) ?? {};

/** @param {Choice} choice */
export const regionOf = ({ spot }) => (spot?.startsWith("region:") ? spot.slice("region:".length) : null);
