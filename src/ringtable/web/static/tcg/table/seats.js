/** A player's piles, support area and resting fellowship. */

import { Modal, t, tip } from "../../shell/index.js";
import { Icon, Landscape } from "../../shell/pieces/card-art.js";
import { html, useState } from "../../shell/preact.js";
import { cardTip, Face } from "../cards/card.js";
import { useTable } from "../types.js";
import { useAfield } from "./field.js";
import { Marker } from "./path.js";
import { borneBy, Chip } from "./pieces.js";

/** On a small screen, all the seats together show this many cards that offer nothing. */
const MOST_IDLE_CHIPS = 6;

/** @param {string} seat Its cards that are neither on the field nor borne, the active ones first. */
function useLying(seat) {
  const { view, reference } = useTable();
  const afield = useAfield();
  return view.cards
    .filter((one) => one.seat === seat && !one.bearer && !afield.has(one.id))
    .filter(({ card }) => reference.cards[card].kind !== "site")
    .sort((a, b) => Number(b.active) - Number(a.active));
}

/** @param {{seat: string}} props A button that opens the whole seat, and the cards that matter now. */
export function BriefSeat({ seat }) {
  const { view, table, nameOf, asked, controls } = useTable();
  const [openAt, setOpenAt] = useState(-1);
  const { counts, burdens, resistance } = view.players[seat];
  const lying = useLying(seat);
  const offered = lying.filter((one) => [one, ...borneBy(view, one)].some(controls.isOffered));
  const idle = lying.filter((one) => one.active && !offered.includes(one));
  const room = Math.floor(MOST_IDLE_CHIPS / Object.keys(view.players).length) - offered.length;
  /** @type {(icon: string, title: string, count: unknown) => unknown} */
  const fact = (icon, title, count) =>
    html`<span role="img" aria-label="${title}: ${count}"><${Icon} id=${icon} />${count}</span>`;
  const shown = [...offered, ...idle.slice(0, Math.max(room, 0))];
  return html`
    <section class="seat" data-seat=${seat} data-asked=${seat === asked} aria-label=${nameOf(seat)}>
      <button class="seat-button" data-action="open-seat" aria-haspopup="dialog"
        onClick=${() => setOpenAt(table.version)}>
        <span aria-hidden="true"><${Marker} seat=${seat} /></span>
        <span>
          <b><bdi>${nameOf(seat)}</bdi></b>
          ${resistance && fact("ring", t("Burdens, and how many corrupt"), `${burdens}/${resistance}`)}
          ${fact("hand", t("Cards in hand"), counts.hand)}${fact("deck", t("Draw deck"), counts.deck)}
          ${lying.length > shown.length && html`<span class="tokens">+${lying.length - shown.length}</span>`}
        </span>
      </button>
      ${shown.map((one) => html`<${Chip} key=${one.id} thing=${one} />`)}
    </section>
    ${
      openAt === table.version &&
      html`<${Modal} title=${nameOf(seat)} class="narrow whole-seat" onClose=${() => setOpenAt(-1)}>
        <${Seat} seat=${seat} />
      <//>`
    }
  `;
}

/** @param {{seat: string}} props */
export function Seat({ seat }) {
  const { view, reference, nameOf, asked } = useTable();
  const { counts, burdens, resistance, discard, last_discard: last, dead, sites } = view.players[seat];
  const lying = useLying(seat);
  const role = !view.order.includes(seat)
    ? t("out of the game")
    : reference.words[seat === view.mover ? "side:free" : "side:shadow"];
  /** @type {(icon: string, title: string, count: unknown) => unknown} */
  const fact = (icon, title, count) =>
    html`
      <span class="pile" role="img" aria-label="${title}: ${count}" ...${tip(title)}>
        <${Icon} id=${icon} />${count}
      </span>
    `;
  return html`
    <section class="seat" data-seat=${seat} data-asked=${seat === asked} aria-label=${nameOf(seat)}>
      <div class="seat-head">
        <p><${Marker} seat=${seat} /> <b><bdi>${nameOf(seat)}</bdi></b> <i>${role}</i></p>
        <p>
          ${resistance && fact("ring", t("Burdens, and how many corrupt"), `${burdens}/${resistance}`)}
          ${fact("hand", t("Cards in hand"), counts.hand)}${fact("deck", t("Draw deck"), counts.deck)}
          <${Pile} icon="cycle" title=${discard ? t("Discard pile") : t("Top of the discard pile")}
            count=${counts.discard}
            codes=${discard ?? (last ? [last] : [])} />
          <${Pile} icon="skull" title=${t("Dead pile")} count=${dead.length} codes=${dead} />
          ${sites && html`<${Pile} icon="steps" title=${t("Adventure deck")} count=${sites.length} codes=${sites} />`}
        </p>
      </div>
      <div class="support" data-part="support">
        ${lying.map((one) => html`<${Chip} key=${one.id} thing=${one} />`)}
      </div>
    </section>
  `;
}

/** @param {{icon: string, title: string, count: number, codes: string[]}} props */
function Pile({ icon, title, count, codes }) {
  const { reference } = useTable();
  const [open, setOpen] = useState(false);
  const cards = codes.map((code) => reference.cards[code]);
  return html`
    <button class="pile" aria-label="${title}: ${count}" ...${tip(title)}
      onClick=${() => setOpen(count > 0)}><${Icon} id=${icon} />${count}</button>
    ${
      open &&
      html`<${Modal} title=${title} onClose=${() => setOpen(false)}>
      <div class="card-row" tabindex="0">
        ${cards.map(
          (card) => html`<span ...${cardTip(card, reference)}><${Face} card=${card} reference=${reference} /></span>`,
        )}
      </div>
    <//>`
    }
  `;
}

/** @param {{result: import("../../shell/types.js").Result}} props How far each player came. */
export function Standings({ result }) {
  const { view, nameOf, table } = useTable();
  const lost = table.held.length === 1 && !result.winners.includes(table.held[0]);
  const lines = Object.entries(view.players).map(([seat, { site, burdens, dead }]) => {
    const standing = t("site {site}, burdens {burdens}, fallen {dead}", { site, burdens, dead: dead.length });
    return html`<p><bdi>${nameOf(seat)}</bdi>: ${standing}</p>`;
  });
  return html`
    <div class="ending-banner ${lost ? "of-sauron" : "of-ring"}" data-part="ending">
      <span class="art"><${Landscape} id=${lost ? "doom" : "city"} /><${Icon} id="ring" /></span>
    </div>
    <p><b>${result.text}</b></p>
    ${lines}
  `;
}
