/** Where on the table each option is chosen. An option of an unknown verb goes to the tray. */

/** @import { Decision, Option } from "../../shell/types.js" */
/** @import { Reference, View } from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} verb
 * @property {string} name What follows the verb.
 * @property {string} label
 * @property {string | null} warning
 * @property {string | null} spot What to click: `region:ID`, `card:ID`, and so on, as in `why_not`.
 * @property {boolean} inTray Whether it has a button too.
 * @property {string | null} die The die that has to be taken first.
 */

/** @type {Record<string, string>} */
const SPOTS = {
  army: "region",
  walk: "region",
  fly: "region",
  to: "region",
  attack: "region",
  retreat: "region",
  declare: "region",
  muster: "region",
  region: "region",
  bring: "region",
  from: "region",
  spend: "region",
  unite: "region",
  summon: "faction",
  reinforce: "faction",
  "move-all": "faction",
  card: "card",
  give: "card",
  release: "card",
  "patrol-recruit": "card",
  "patrol-move": "card",
  discard: "card",
  table: "card",
  dispel: "card",
  "ring-dispel": "card",
  advance: "nation",
  nation: "nation",
  draw: "deck",
  die: "die",
  guide: "character",
  join: "character",
};
const OWN_SPOT = ["pass", "elven-ring", "fellowship"];
const ALSO_IN_TRAY = ["retreat", "bring", "nation", "guide", "join", "spend", "unite", "summon", "reinforce", "move-all"];
/** These have one destination, or are asked while a battle covers the map. */
const ALL_IN_TRAY = ["advance", "combat-card", "dead-advance", "dead-attack", "join-the-dead", "second-entwood", "fly-in"];
/** In these, the decks and the Fellowship's panel are where the player looks anyway. */
const USING_A_DIE = ["action", "use"];

/**
 * @param {Decision | null} decision
 * @param {View} view
 * @param {Reference} reference
 * @returns {Choice[]}
 */
export function choicesOf(decision, view, reference) {
  if (!decision) return [];
  const hand = view.sides[reference.seats[decision.seat].side].hand ?? [];
  /** @type {[string | null, Option[]][]} */
  const lists = [[null, decision.options], ...Object.entries(decision.uses)];
  return lists.flatMap(([die, options]) =>
    options.map(({ key, label, warning }) => {
      const [verb, name = "", last] = key.split(":");
      const spot = OWN_SPOT.includes(verb) ? verb : name && verb in SPOTS ? `${SPOTS[verb]}:${name}` : null;
      const inTray =
        !spot ||
        ALSO_IN_TRAY.includes(verb) ||
        ALL_IN_TRAY.includes(decision.kind) ||
        (verb === "to" && name === decision.about.origin) ||
        (SPOTS[verb] === "card" && !hand.includes(name)) ||
        (["draw", "fellowship"].includes(verb) && !USING_A_DIE.includes(decision.kind));
      return { key, verb, name: last ?? name, label, warning, spot, inTray: inTray && !die, die };
    }),
  );
}

/** @param {Choice} choice */
export const keysOf = ({ die, key }) => (die ? [`die:${die}`, key] : [key]);

/** @param {Choice} choice */
export const regionOf = ({ spot }) => (spot?.startsWith("region:") ? spot.slice("region:".length) : null);
