/** The form for a new game. */
import { NotInAccount, OwnPacks } from "../account/own-packs.js";
import { createTable, messageOf } from "../api.js";
import { language, plural, t } from "../i18n.js";
import { checkPack, keepPack, keepPackFile, keptPack, useKeptPack } from "../packs.js";
import { useLoaded } from "../pages.js";
import { FileButton, leaveFor } from "../pieces/form.js";
import { html, useState } from "../preact.js";
import { Balance, bidsForSides, handicapIn, withoutAuction } from "./balance.js";
import { Bring, broughtIn, sealedIn } from "./bring.js";
import { SeatingForm } from "./seating-form.js";
import { pickedInAddress, seatsFor, Variant } from "./variant.js";

/** @import { Game, Seating } from "../types.js" */
/** @import { Pack } from "../packs.js" */

/** @param {{game: Game}} props */
export function NewGame({ game }) {
  const [opened, setOpened] = useState(/** @type {Pack | null} */ (null));
  const kept = useKeptPack(game.id);
  const pack = opened ?? (kept?.wanted ? kept : null);
  const [picked, setPicked] = useState(() => pickedInAddress(game));

  const seats = seatsFor(game, picked);
  const bidding = bidsForSides(game, picked);

  /** @param {Record<string, string>} players */
  function bring(players) {
    const names = Object.entries(players).flatMap(([seat, player]) =>
      player === "open" ? [] : [[seat, seats[seat].name]],
    );
    return html`
      <${Bring} game=${game} options=${{ ...game.options, ...picked }} seats=${Object.fromEntries(names)}
        players=${players} sealable />
    `;
  }

  /** @type {(seating: Seating, data: FormData) => Promise<void>} */
  async function start(seating, data) {
    const sealed = sealedIn(data);
    const brought = sealed ? undefined : broughtIn(data);
    const chosen = game.brought ? { ...game.options, ...picked, [game.brought]: brought } : picked;
    const options = { ...chosen, ...handicapIn(data), ...(pack && { pack: pack.pack }) };
    await leaveFor(`/tables/${await createTable({ game: game.id, options, sealed, ...seating })}`);
  }

  return html`
    <h2 class="game-title">${game.title}</h2>
    <${Variant} game=${withoutAuction(game)} picked=${picked} onPick=${setPicked} />
    <${SeatingForm} game=${game} seats=${seats} rateable=${!pack} submit=${t("Begin the game")}
      onSubmit=${start} perSeat=${bring} seatsAlike=${Boolean(game.brought) || bidding}>
      <${Balance} game=${game} picked=${picked} onPick=${setPicked} forTwo=${Object.keys(seats).length === 2} />
      ${game.packs && html`<${PackPicker} game=${game} pack=${pack} onPick=${setOpened} />`}
    <//>
  `;
}

/** @param {{game: Game, pack: Pack | null, onPick: (pack: Pack | null) => void}} props */
function PackPicker({ game, pack, onPick }) {
  const [fault, setFault] = useState("");
  const kept = keptPack(game.id);
  const { value: reworded } = useLoaded(
    async () => (pack && pack.language !== language ? checkPack(pack.pack) : null),
    [JSON.stringify(pack)],
  );

  /** @param {boolean} wanted */
  function pickKept(wanted) {
    if (kept) keepPack(game.id, kept, wanted);
    onPick(null);
  }

  /** @param {File} file */
  async function check(file) {
    setFault("");
    try {
      const checked = await checkPack(file);
      if (checked.game !== game.id) throw new Error(t("That pack is for another game."));
      keepPackFile(checked);
      onPick(checked);
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return html`
    <div class="pack" data-part="pack">
      ${
        pack
          ? html`
            <details>
              <summary>
                <b>${t("Content pack: {name}", { name: pack.name })}</b>${" · "}
                ${plural("{n} change", "{n} changes", pack.summary.length)}
              </summary>
              ${(reworded ?? pack).summary.map((line) => html`<small>${line}</small>`)}
            </details>
            <button type="button" data-action="drop-pack" onClick=${() => pickKept(false)}>${t("Remove")}</button>
          `
          : html`<${FileButton} name="pack" class="link" accept=".yaml,.yml,.json" onFile=${check}>
            ${t("Play with a content pack…")}
          <//>`
      }
    </div>
    ${
      kept &&
      !pack &&
      html`<div class="pack">
      <button type="button" class="link" data-action="kept-pack" onClick=${() => pickKept(true)}>
        ${t("Play with my corrections: {name}", { name: kept.name })}
      </button>
    </div>`
    }
    ${!pack && html`<${OwnPacks} game=${game.id} onPick=${onPick} />`}
    <${NotInAccount} game=${game.id} />
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
  `;
}
