/** What three and four players add to the table. */
import { t } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { SIDES } from "../../table/types.js";
import { AboutCommand, AboutResting, commandOf, Flag, Resting } from "./command.js";
import { Champions, Partner, partnersOf, SeatEmblem, Seats } from "./seats.js";
import { useTable } from "./types.js";

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: {
    give: { spot: "card" },
    unite: { spot: "region", inTray: true, icon: "unit-regular" },
    exchange: { icon: "swap" },
    "keep-apart": { wayOut: true },
  },
  events: { receive: { surprise: true, gain: t("Your partner gives you:") } },

  hands: ({ view }, side) =>
    partnersOf(view, side).map(([seat, { hand }]) => ({ hand, emblem: html`<${SeatEmblem} seat=${seat} />` })),
  commander: ({ view }, side) => view.battle?.sides[side].commander,
  armyProps({ view, seat, side }, army) {
    const commander = army.nations.length ? commandOf(view, army).commander : undefined;
    const partners = army.side === side && commander && commander !== seat;
    return { "data-commander": commander, "data-partners": partners || undefined };
  },
  nationProps: ({ view }, id) => ({ "data-resting": view.team?.resting_nations.includes(id) || undefined }),
  eventPicture: (_, { kind, data }) =>
    ["leads", "give", "receive"].includes(kind) && html`<${SeatEmblem} seat=${data.seat} />`,
  choicePicture: (_, { verb, name }) => verb === "hand" && name && html`<${SeatEmblem} seat=${name} />`,

  onArmy: Flag,
  aboveDice: Seats,
  belowDice: Resting,
  inTray: Partner,
  inEnding: Champions,
  aboutNation: ({ id }) => useTable().view.team?.resting_nations.includes(id) && html`<${AboutResting} />`,
  aboutRegion: ({ id }) => SIDES.map((side) => html`<${AboutCommand} region=${id} side=${side} />`),
  onCard({ card }) {
    const owner = useTable().reference.card_seats[card.id];
    return owner && html`<${SeatEmblem} seat=${owner} />`;
  },
  underCard({ card }) {
    const { card_seats: owners, seats } = useTable().reference;
    const owner = owners[card.id];
    if (!owner) return null;
    const seat = seats[owner].name;
    const note = t("Only this seat plays the event: {seat}. The mark is reconstructed, not the printed one.", { seat });
    return html`<small class="card-note" data-owner=${owner}><${SeatEmblem} seat=${owner} />${note}</small>`;
  },
};
