/** Each player's corner: name, tokens, piles and reserve. */

import { Modal, N_, plural, t, useTip } from "../../shell/index.js";
import { html, useState } from "../../shell/preact.js";
import { Emblem, Icon } from "./art.js";
import { ShownCard } from "./cards.js";
import { InPlay, Target } from "./pieces.js";
import { useTable } from "./types.js";

/** @import { Side } from "./types.js" */

const PILES = {
  hand: ["hand", N_("Hand")],
  deck: ["deck", N_("Deck")],
  cycle: ["cycle", N_("Cycle pile")],
  eliminated: ["cross", N_("Eliminated cards")],
};
/** A mat grows only for more cards than this, so that it seldom moves. */
const ROOM_FOR = 4;
/** @typedef {keyof PILES} Pile */
/** @typedef {"reserve" | "piles"} Part A small screen has the one on the board, and the other folded away. */

/** @param {{side: Side, only?: Part}} props */
export function Seats({ side, only }) {
  const { view, near } = useTable();
  const players = [...new Set(view.order)].filter((player) => view.players[player].side === side);
  return html`
    <div class="seats ${side === near ? "is-near" : "is-far"}">
      ${players.map((player) => html`<${Seat} key=${player} player=${player} only=${only} />`)}
    </div>
  `;
}

/** @param {{player: string, only?: Part}} props */
function Seat({ player, only }) {
  const { view, reference, controls, asked } = useTable();
  const tip = useTip();
  const { side, seat, reserve, passed, ring, carryover, counts } = view.players[player];
  const { factions, draws, ring: use } = reference.players[player];
  const mine = controls.player === player;
  const acting = controls.player ? mine : view.to_act === null ? asked === seat : view.order[view.to_act] === player;
  const piles = Object.keys(PILES).filter(
    (pile) => only !== "reserve" || (mine && !controls.picked && controls.moveTo(pile)),
  );
  const about = () => html`
    <h3>${reference.names[player]}</h3>
    <p>${factions.map((faction) => reference.factions[faction].name).join(", ")}</p>
    <p>${t("Draws {draws} each round, and carries over at most {carryover}.", { draws, carryover })}</p>
  `;
  const aboutRing = () => html`
    <h3>${ring ? t("Ring token") : t("Ring token, used")}</h3>
    <p>${
      use === "once-a-game"
        ? t("Once a game, as an action: draw 2 cards. Unused, it is worth 1 point at the end.")
        : t("Once a round, as an action: draw 3 cards, then eliminate 1 and cycle 1.")
    }</p>
  `;
  return html`
    <section class="mat is-${side}" data-player=${player} data-acting=${acting ? "" : undefined}
      aria-label=${reference.names[player]}
      style=${{ "--cards": Math.max(reserve.length, ROOM_FOR) }}>
      <div class="plate">
        <header>
          <h2 tabindex="0" ...${tip(about)}><${Emblem} of=${player} /><span>${reference.names[player]}</span></h2>
          ${
            view.order[view.start] === player &&
            html`<span class="chit" role="img" tabindex="0" aria-label=${t("Starts this round")}
              ...${tip(() => t("Starts this round"))}>
            <${Icon} id="banner" />
          </span>`
          }
          ${
            use &&
            html`<span class="chit is-ring ${ring ? "" : "is-used"}" role="img" tabindex="0"
            aria-label=${ring ? t("Ring token") : t("Ring token, used")}
            ...${tip(aboutRing)}><${Icon} id="ring" /></span>`
          }
          ${
            only === "reserve" &&
            html`<span class="held-count" data-pile="hand"><${Icon} id="hand" />${counts.hand}</span>`
          }
        </header>
        <div class="piles" data-part=${view.players[player].piles ? "piles" : undefined}>
          ${piles.map((pile) => html`<${PileButton} player=${player} pile=${pile} />`)}
        </div>
      </div>
      <div class="reserve" data-zone>
        ${
          only !== "piles" &&
          reserve.length > 0 &&
          html`<div class="spread">${reserve.map((id) => html`<${InPlay} key=${id} id=${id} />`)}</div>`
        }
        ${
          mine && controls.moveTo("reserve")
            ? html`<${Target} place="reserve">${t("To reserve")}<//>`
            : !reserve.length && html`<span class="reserve-name">${t("Reserve")}</span>`
        }
      </div>
      ${passed && view.phase === "actions" && html`<span class="passed">${t("Passed")}</span>`}
    </section>
  `;
}

/** @param {{player: string, pile: Pile}} props */
function PileButton({ player, pile }) {
  const { view, reference, controls } = useTable();
  const [open, setOpen] = useState(false);
  const { counts, piles } = view.players[player];
  const [icon, name] = PILES[pile];
  const move = controls.player === player ? controls.moveTo(pile) : undefined;
  const label = `${t(name)}: ${plural("{n} card", "{n} cards", counts[pile])}`;
  const hint = move?.label ?? (piles ? t("Open it to look through it.") : t("Only its owner may look through it."));
  return html`
    <button class="pile is-${pile}" data-pile=${pile} data-lit=${move && ""} data-keys=${move?.keys.join(" ")}
      ...${useTip()(() => html`<h3>${label}</h3><p>${hint}</p>`)}
      onClick=${() => (move ? controls.take(move) : setOpen(Boolean(piles)))}>
      <${Icon} id=${icon} /><span class="visually-hidden">${t(name)}: </span>${counts[pile]}
    </button>
    ${
      open &&
      piles &&
      html`
      <${Modal} title="${reference.names[player]} · ${label}" class="browse" onClose=${() => setOpen(false)}>
        ${pile === "deck" && html`<p class="muted">${t("These are the cards left in it, not their order.")}</p>`}
        <div class="card-row">${piles[pile].map((id) => html`<${ShownCard} key=${id} id=${id} />`)}</div>
      <//>
    `
    }
  `;
}
