/** What Warriors of Middle-earth adds to the table. */
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon, Roll } from "../../table/art.js";
import { each } from "../../table/expansions.js";
import { AboutDeckEnds, Calls, cardLook, DeckEnds, SPREAD, Spread } from "./cards.js";
import { FactionCard, FactionChips, FactionEmblem, factionsOf } from "./factions.js";
import { ENTS, factionBadges, freeFactions, MapLayer, openSeas, SEA_SHAPES } from "./map.js";
import { useTable } from "./types.js";

/** @import { Table } from "./types.js" */

/** @type {Record<string, string>} The Free Peoples' factions are in no force, and have events of their own. */
const AS_FIGURES = { "faction-move": "move", "faction-recruit": "recruit", "faction-loss": "loss" };

/** @param {string} id */
const emblem = (id) => html`<${FactionEmblem} id=${id} />`;

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: {
    from: { spot: "region", light: "origin", icon: "faction-eagles" },
    spend: { spot: "region", light: "origin", inTray: true },
    ...each(["summon", "reinforce", "move-all"], { spot: "faction", inTray: true }),
    ...each(["release", "patrol-recruit", "patrol-move"], { spot: "card" }),
    ...each([...SPREAD, "fewer"], { drawn: true }),
    "leave-the-dead": { icon: "faction-dead-men" },
    "at-home": { icon: "mark-muster" },
    all: { icon: "faction-eagles" },
    reveal: { icon: "reveal" },
    suffer: { icon: "corruption" },
  },
  kinds: {
    ...each(["dead-advance", "dead-attack", "join-the-dead", "second-entwood", "fly-in"], { inTray: true }),
    ...each(["pass-card", "trade", "free-faction-card"], { fromHand: true }),
    entwood: { light: "origin" },
  },
  faces: {
    "faction-recruit": t("Brings a faction into play, or recruits for one."),
    "faction-draw": t("Draws a faction card."),
    "faction-play-draw": t("Plays or draws a faction card."),
    "faction-recruit-play": t("Brings in or recruits a faction, or plays a faction card."),
    "faction-recruit-draw": t("Brings in or recruits a faction, or draws a faction card."),
    "faction-wild": t("Brings in or recruits a faction, or plays or draws a faction card."),
  },
  shapes: SEA_SHAPES,
  spots: { faction: FactionCard },

  /** @param {Table} table Every faction becomes a figure, and every way by sea a place. */
  reference({ reference }) {
    const figures = { ...reference.figures };
    for (const [id, { one, side }] of Object.entries(reference.factions)) {
      figures[id] = { one, side, nation: null, rank: "follower" };
    }
    const open = { nation: null, settlement: null, fortification: false, points: 0 };
    const seas = Object.entries(reference.sea_ways).map(([id, { name, ports }]) => ({
      id,
      name,
      neighbours: ports,
      ...open,
    }));
    return { figures, places: [...reference.places, ...seas] };
  },
  event({ reference }, event) {
    const { kind, data } = event;
    const { faction, count } = data;
    if (!faction) return event;
    const added = {
      side: data.side ?? reference.factions[faction].side,
      figures: kind in AS_FIGURES ? { [faction]: count } : data.figures,
      figuresChange: kind === "under-arms" && { [faction]: -count, [`${faction}-${kind}`]: count },
      // The chain shows where Ents have gone.
      noArrow: faction === ENTS,
    };
    return { ...event, kind: AS_FIGURES[kind] ?? kind, data: { ...data, ...added } };
  },
  places: openSeas,
  groups: freeFactions,
  badges: factionBadges,
  cardLook,
  figure({ reference }, name) {
    if (name in reference.factions) return emblem(name);
    // A faction's figure that fights as a unit keeps its emblem.
    const faction = Object.keys(reference.factions).find((id) => name.startsWith(id));
    const { rank, nation } = reference.figures[name] ?? {};
    return faction && html`<span class="figure is-${rank} of-${nation}"><${Icon} id="faction-${faction}" /></span>`;
  },
  aboutFigure: ({ reference }, name) => name in reference.factions && html`<${FactionCard} id=${name} />`,
  extraDice: ({ view }, side) => Number(view.warriors?.faction_die[side] ?? 0),
  reserves({ view: { warriors }, reference }, side) {
    /** @param {string} place */
    const force = (place) =>
      Object.fromEntries(factionsOf(reference, side).map((id) => [id, warriors.factions[id][place]]));
    return warriors ? [[t("Factions"), force("stock"), force("lost")]] : [];
  },
  regionFacts: ({ view }, id) => (view.warriors?.entwoods.includes(id) ? [t("Entwood")] : []),
  stealth: ({ view }) =>
    view.warriors?.at_sea && {
      name: t("At sea"),
      text: t("The Fellowship is hidden on the Western Way, where the Shadow draws no Hunt tile."),
    },
  battleLine: (_, { kind, data }) =>
    kind === "faction-roll" && html`<${Roll} dice=${data.dice} /><small>${t("Faction")}</small>`,
  eventPicture: (_, { data }) => data.faction && emblem(data.faction),
  choicePicture: ({ decision }, { verb }) => verb === "spend" && emblem(decision.about.faction),
  picking({ view, decision: { kind, about } }) {
    if (kind !== "faction-move") return undefined;
    const { faction, origin, count } = about;
    const staying = view.warriors.factions[faction].figures[origin] - count;
    return { figures: { [faction]: count }, staying: { [faction]: staying }, key: "fewer" };
  },

  onMap: MapLayer,
  belowDice: FactionChips,
  onDeck: DeckEnds,
  aboutDeck: AboutDeckEnds,
  inBattle: Calls,
  inTray: Spread,
  aboutRegion({ id }) {
    const { sea_ways: ways, cards } = useTable().reference;
    return id in ways && html`<p>${cards[id].event?.text}</p>`;
  },
  beforePrompt() {
    const faction = useTable().decision?.about.faction;
    return faction && emblem(faction);
  },
};
