/** Picking a deck for each seat, in the form for a new game and when sitting down. */
import { messageOf, plural, recall, remember, t, useLoaded } from "../shell/index.js";
import { Check, Field, withValue } from "../shell/pieces/form.js";
import { html, useState } from "../shell/preact.js";
import { checkDeck, PICKED, readyDecks, savedDecks, starterName, unreadIn, useSavedDecks } from "./builder/shelf.js";

/** @import { Deck, Reference } from "./types.js" */
/** @typedef {{value: string, title: string, block: string, given: string | Deck, reconstructed?: boolean}} Choice */

const BY_LOT = "lot";

/** @typedef {import("../shell/start/bring.js").BringProps & {reference: Reference}} Props */

/** @param {Props} props */
export default function Bring(props) {
  const { sealed, sealable, seats, reference } = props;
  const [wanted, setWanted] = useState(false);
  if (sealed) {
    return html`<p data-part="sealed">
      ${plural(
        "Each player builds from a starter and {n} booster of {set}.",
        "Each player builds from a starter and {n} boosters of {set}.",
        sealed.boosters,
        { set: reference.sets[sealed.set] },
      )}
    </p>`;
  }
  const hint = t("The server deals each player a starter and boosters to build from. A bot plays its starter.");
  return html`
    ${!wanted && Object.keys(seats).length > 0 && html`<${Decks} ...${props} />`}
    ${
      sealable &&
      html`<${Check} name="is-sealed" label=${t("Sealed decks")} checked=${wanted} onChange=${() => setWanted(!wanted)}
        hint=${wanted && hint} />`
    }
    ${wanted && html`<${SealedTerms} ...${props} />`}
  `;
}

/** @param {Props} props */
function SealedTerms({ options, reference }) {
  const [picked, setPicked] = useState(0);
  const [boosters, setBoosters] = useState("3");
  const allowed = Object.values(reference.starters).filter(({ formats }) => formats.includes(options.format));
  const sets = [...new Set(allowed.map(({ set }) => set))];
  const set = sets.includes(picked) ? picked : sets[0];
  return html`
    <div class="fields" data-part="sealed">
      <${Field} label=${t("Set")} name="set" value=${set} onChange=${withValue((value) => setPicked(Number(value)))}
        options=${sets.map((value) => ({ value, title: reference.sets[value] }))} />
      <${Field} label=${t("Boosters")} name="boosters" type="number" min="0" max="12" required value=${boosters}
        onInput=${withValue(setBoosters)} />
      <input type="hidden" name="sealed" value=${JSON.stringify({ set, boosters: Number(boosters) })} />
    </div>
  `;
}

/** @param {Props} props */
function Decks({ game, options, seats, players = {}, table, reference }) {
  const { format } = options;
  const starter = format === "starter";
  const [own, ...others] = Object.keys(seats);
  const [picked, setPicked] = useState(/** @type {Record<string, string>} */ ({ own: recall(PICKED) }));
  const [luck] = useState(() => Array.from({ length: 6 }, Math.random));
  const [attempt, setAttempt] = useState(0);
  const shelf = JSON.stringify(useSavedDecks());
  const { value: saved = [], failure } = useLoaded(() => judgedDecks(format), [format, shelf, attempt]);

  /** @param {Deck} deck */
  const blockOf = (deck) => reference.cards[deck.sites[0]].block;
  /** @param {(typeof saved)[0]} one */
  function whyNot(one) {
    if (unreadIn(one)) return t("Some lines of the list are not read yet.");
    if (!one.verdict.legal) return one.verdict.faults[0].text;
    return options.block && blockOf(one.deck) !== options.block
      ? t("Its sites are of another block than the table’s.")
      : "";
  }
  const fit = saved.filter((one) => !whyNot(one));
  const meant = saved.filter((one) => (one.format === format || (table && one.id === picked.own)) && whyNot(one));
  const builder = `/games/${game.id}/decks${table ? `?${new URLSearchParams({ table, format })}` : ""}`;
  /** @type {Choice[]} */
  const all = [
    ...fit.map(({ id, name, deck }) => ({ value: id, title: `★ ${name}`, block: blockOf(deck), given: deck })),
    ...Object.entries(starter ? reference.starters : readyDecks(reference))
      .filter(([, { formats }]) => formats.includes(format))
      .map(([id, deck]) => ({
        value: id,
        title: starterName(deck),
        block: blockOf(deck),
        given: id,
        reconstructed: starter && reference.starters[id].starting_origin !== "rulebook",
      })),
  ].filter(({ block }) => !options.block || block === options.block);
  const mine = all.find(({ value }) => value === picked.own) ?? all[0];
  // Everyone walks the same adventure path.
  const theirs = all.filter(({ block }) => block === mine.block);
  // A starter would be no match for a constructed deck.
  const kind = mine.value in reference.starters || starter ? reference.starters : reference.samples;
  const peers = theirs.filter(({ value }) => value in kind && value !== mine.value);

  /** @type {(seat: string, place: string, label: string, choices: Choice[]) => unknown} */
  function field(seat, place, label, choices) {
    const now = place === "own" ? mine : (choices.find(({ value }) => value === picked[place]) ?? choices[0]);
    /** @param {string} value */
    function pick(value) {
      if (place === "own") remember(PICKED, value);
      setPicked({ ...picked, [place]: value });
    }
    return html`
      <${Field} label=${label} data-deck=${place} options=${choices} value=${now.value} onChange=${withValue(pick)}
        hint=${now.reconstructed && t("Its starting fellowship is reconstructed.")} />
      <input type="hidden" name="brings.${seat}" value=${JSON.stringify(now.given)} />
    `;
  }

  return html`
    <div class="fields" data-part="decks">
      ${field(own, "own", t("Your deck"), all)}
      ${others.map((seat, place) => {
        const drawn = {
          ...peers[Math.floor(luck[place] * peers.length)],
          value: BY_LOT,
          title: kind === reference.starters ? t("A starter, by lot") : t("A sample deck, by lot"),
        };
        return field(seat, String(place), t("Deck: {seat}", { seat: seats[seat] }), [drawn, ...theirs]);
      })}
    </div>
    ${meant.map(
      (one) => html`
      <p data-part="unfit">
        <small>${t("Your deck “{name}” is not offered. {cause}", { name: one.name, cause: whyNot(one) })}</small>
      </p>
    `,
    )}
    ${
      Boolean(failure) &&
      html`<p class="fault" role="alert">
        ${t("Your decks could not be checked. {cause}", { cause: messageOf(failure) })}${" "}
        <button type="button" data-action="retry" onClick=${() => setAttempt(attempt + 1)}>${t("Try again")}</button>
      </p>`
    }
    <small>
      ${Object.values(players).includes("open") && `${t("A friend online picks a deck when sitting down.")} `}
      <a href=${builder}>${t("Build or import a deck")}</a>
    </small>
  `;
}

/** @param {string} format The saved decks, each with its verdict in it. */
async function judgedDecks(format) {
  const saved = savedDecks();
  const verdicts = await Promise.all(saved.map(({ deck }) => checkDeck(deck, format)));
  return saved.map((one, index) => ({ ...one, verdict: verdicts[index] }));
}
