/** The auction for sides. */
import { t, toast } from "../../../shell/index.js";
import { html, useEffect, useRef } from "../../../shell/preact.js";
import { Icon } from "../../table/art.js";
import { useTable } from "../../table/types.js";

/** @typedef {{stake: string, decided: boolean, bids: {seat: string, amount: number | string}[]}} Bidding */

/** The lowest bids have a button each, and the others are in a list. */
const BUTTONS = 4;

/** @type {(view: any) => Bidding | undefined} */
const biddingIn = (view) => view.bidding;

function Auction() {
  const { view, seat, controls } = useTable();
  const bidding = biddingIn(view);
  if (!bidding || bidding.decided) return null;
  const offers = controls.choices.filter(({ verb }) => verb === "bid");
  const higher = offers.slice(BUTTONS);
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function bidHigher({ currentTarget: list }) {
    const offer = higher[list.selectedIndex - 1];
    list.selectedIndex = 0;
    // The arrow keys change a list's value at once, so it asks first.
    if (offer) controls.take({ ...offer, warning: offer.warning ?? t("That is far more than players usually give.") });
  }
  return html`
    <div class="auction" data-part="auction">
      <p class="tray-hint">
        ${
          bidding.stake === "tokens"
            ? t("The last to bid plays that side. The other gets the tokens: each is a small action that takes no die.")
            : t("The last to bid plays that side. The other gets the Rings: each re-rolls one Action die.")
        }
      </p>
      <ol class="auction-bids">
        ${bidding.bids.map(
          (bid) => html`<li>${bid.seat === seat ? t("Your bid") : t("Opponent’s bid")}: <b>${bid.amount}</b></li>`,
        )}
      </ol>
      <div class="auction-offers">
        ${offers
          .slice(0, BUTTONS)
          .map(
            ({ key, label }) => html`<button key=${key} class="is-number" ...${controls.offer(key)}>${label}</button>`,
          )}
        ${
          higher.length > 0 &&
          html`<select aria-label=${t("A higher bid")} data-action="higher-bid" onChange=${bidHigher}
            data-keys=${higher.map(({ key }) => key).join(" ")}>
            <option>${t("More…")}</option>
            ${higher.map(({ label }) => html`<option>${label}</option>`)}
          </select>`
        }
      </div>
    </div>
  `;
}

/** Tells a bidder which side has become theirs. At one screen, the log does. */
function Outcome() {
  const { table } = useTable();
  const bidding = useRef(table.sides_open);
  useEffect(() => {
    if (bidding.current && !table.sides_open && table.held.length === 1) {
      toast(t("The auction is over. Your side: {side}", { side: table.seats[table.held[0]].name }), "news");
    }
    bidding.current = table.sides_open;
  }, [table.sides_open]);
  return null;
}

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: { bid: { drawn: true }, "no-bid": { wayOut: true } },
  events: { "first-bidder": { surprise: true }, "sides-decided": { surprise: true } },
  choicePicture: (_, { verb, name }) => verb === "side" && html`<${Icon} id="side-${name}" />`,
  inTray: Auction,
  onMap: Outcome,
};
