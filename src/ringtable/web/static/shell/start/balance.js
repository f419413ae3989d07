/** Evening out the sides: by an auction, or by a head start that the players agree on. */
import { t } from "../i18n.js";
import { Field, textOf, withValue } from "../pieces/form.js";
import { html, useState } from "../preact.js";

/** @import { Game } from "../types.js" */
/** @import { Picked } from "./variant.js" */

const USUAL_AMOUNT = 2;

/** @type {(game: Game, picked: Picked) => boolean} */
export const bidsForSides = ({ auction, choices }, picked) =>
  auction !== null && choices[auction].values.indexOf(picked[auction]) > 0;

/** @type {(game: Game) => Game} For a form in which `Balance` offers it. */
export const withoutAuction = (game) => ({
  ...game,
  choices: Object.fromEntries(Object.entries(game.choices).filter(([name]) => name !== game.auction)),
});

/** @param {{game: Game, picked: Picked, onPick: (picked: Picked) => void, forTwo: boolean}} props */
export function Balance({ game, picked, onPick, forTwo }) {
  const bidding = bidsForSides(game, picked);
  const [open, setOpen] = useState(bidding);
  const { auction } = game;
  if (!auction) return null;
  if (!open) {
    return html`<div class="pack">
      <button type="button" class="link" data-action="balance" onClick=${() => setOpen(true)}>
        ${t("Bid for sides, or give a head start…")}
      </button>
    </div>`;
  }
  const { label, values, names = {} } = game.choices[auction];
  const value = String(picked[auction] ?? values[0]);
  const options = values.map((one) => ({ value: one, title: names[String(one)].label }));
  return html`
    <${Field} label=${label} name=${auction} options=${options} value=${value} disabled=${!forTwo}
      hint=${forTwo ? names[value].hint : t("Only two players can bid.")}
      onChange=${withValue((to) => onPick({ ...picked, [auction]: to }))} />
    ${!bidding && html`<${Handicap} game=${game} />`}
  `;
}

/** @param {{game: Game}} props */
function Handicap({ game }) {
  const [kind, setKind] = useState("");
  const kinds = Object.entries(game.handicaps).map(([value, { label }]) => ({ value, title: label }));
  const sides = Object.entries(game.seats).map(([value, { name }]) => ({ value, title: name }));
  const chosen = game.handicaps[kind];
  return html`
    <${Field} label=${t("Head start")} name="handicap" options=${[{ value: "", title: t("No head start") }, ...kinds]}
      value=${kind} hint=${chosen?.hint} onChange=${withValue(setKind)} />
    ${
      chosen &&
      html`<div class="fields">
        <${Field} label=${t("For")} name="handicap-side" options=${sides} />
        <${Field} label=${t("How many")} name="handicap-amount" type="number" required min="1" max=${chosen.most}
          defaultValue=${USUAL_AMOUNT} />
      </div>`
    }
  `;
}

/** @param {FormData} data Returns the option, if one is set. */
export function handicapIn(data) {
  const kind = textOf(data, "handicap");
  return kind ? { [kind]: { [textOf(data, "handicap-side")]: Number(data.get("handicap-amount")) } } : {};
}

/** @type {(game: Game, options: Record<string, any>) => string[]} */
export const handicapTerms = (game, options) =>
  Object.entries(game.handicaps).flatMap(([name, { label }]) =>
    Object.entries(options[name] ?? {}).map(
      ([side, n]) => `${label} (${game.seats[side].name}): ${typeof n === "number" ? n : "∞"}`,
    ),
  );
