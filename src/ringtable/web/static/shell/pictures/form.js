/** Choosing and removing one's own card pictures. */
import { messageOf, readReference } from "../api.js";
import { plural, t } from "../i18n.js";
import { loadPage } from "../pages.js";
import { FileButton } from "../pieces/form.js";
import { saveFile } from "../pieces/save-file.js";
import { html, useState } from "../preact.js";
import { useStored } from "../storage.js";
import { MOST_FILES, MOST_MEGABYTES, MOST_PIXELS, readPictures } from "./reading.js";
import { dropPictures, keepPictures, tallyOf } from "./store.js";

/** @import { Game } from "../types.js" */
/** @import { Pictured } from "./reading.js" */

const MOST_NAMED = 20;

/** @type {(game: Game) => Promise<Pictured[]>} Without any expansion, and with all. */
async function cardsOf(game) {
  const switches = Object.keys(game.choices).filter((name) => game.choices[name].values[0] === false);
  const variants = switches.length ? [{}, Object.fromEntries(switches.map((name) => [name, true]))] : [{}];
  const list = /** @type {(reference: object) => Pictured[]} */ (
    /** @type {unknown} */ (await loadPage(game, "pictures"))
  );
  const references = await Promise.all(variants.map((options) => readReference(game.id, options)));
  return [...new Map(references.flatMap(list).map((card) => [card.id, card])).values()];
}

/** @param {{game: Game}} props */
export function PicturesForm({ game }) {
  const count = useStored(tallyOf(game.id))?.count ?? 0;
  const [{ working, fault, taken, skipped = {}, doubting }, setState] = useState(
    /** @type {{working?: string, fault?: string, taken?: number, skipped?: object, doubting?: boolean}} */ ({}),
  );
  /** @param {unknown} error */
  function fail(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    setState({ fault: full ? t("This browser has no room for them. Nothing was changed.") : messageOf(error) });
  }

  /** @param {File[]} files */
  async function add(files) {
    setState({ working: t("Reading the files…") });
    const { pictures, skipped } = await readPictures(files, await cardsOf(game), (done, all) =>
      setState({ working: `${t("Reading the files…")} ${done} / ${all}` }),
    );
    await keepPictures(game.id, pictures);
    setState({ taken: pictures.size, skipped });
  }

  async function saveNames() {
    const lines = (await cardsOf(game)).map(({ id, name, codes = [] }) => [id, name, ...codes].join("\t"));
    saveFile(`${lines.join("\n")}\n`, `${game.id}-card-names.txt`, "text/plain");
  }

  const picking = { disabled: Boolean(working), onFiles: (/** @type {File[]} */ files) => add(files).catch(fail) };
  const remove = () => dropPictures(game.id).then(() => setState({}), fail);
  return html`
    <section class="form own-pictures" data-part="pictures">
      <h3>${t("My card pictures: {game}", { game: game.title })}</h3>
      <small>
        ${t("Name each file by its card’s id, collector’s code or name. They stay in this browser.")}${" "}
        ${t("Up to {files} files at a time, of {megabytes} MB each. They are reduced to {pixels} pixels.", {
          files: MOST_FILES,
          megabytes: MOST_MEGABYTES,
          pixels: MOST_PIXELS,
        })}
      </small>
      <div class="fields">
        <${FileButton} ...${picking} name="folder" webkitdirectory=${true}>${t("Choose a folder…")}<//>
        <${FileButton} ...${picking} name="files" accept=".zip,image/*" multiple>${t("Choose a zip or files…")}<//>
        <button data-action="card-names" onClick=${() => saveNames().catch(fail)}>
          ${t("Save the list of names")}
        </button>
        ${
          count > 0 &&
          html`<button class=${doubting ? "danger" : ""} data-action=${doubting ? "confirm" : "drop-pictures"}
            disabled=${Boolean(working)} onClick=${doubting ? remove : () => setState({ doubting: true })}>
            ${doubting ? t("Yes, remove them all") : t("Remove the pictures")}
          </button>`
        }
      </div>
      <p role="status">
        ${taken !== undefined && `${t("Cards found in the files: {n}.", { n: taken })} `}
        ${working ?? plural("{n} card has your picture.", "{n} cards have your picture.", count)}
      </p>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
      ${Object.entries(skipped).map(
        ([cause, names]) => html`
          <p class="fault">
            <b>${cause} (${names.length}):</b> ${names.slice(0, MOST_NAMED).join(", ")}${names[MOST_NAMED] && "…"}
          </p>
        `,
      )}
    </section>
  `;
}
