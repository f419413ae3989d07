/** "Correct from my box": a form that writes a content pack. */
import { useAccountName } from "../shell/account/login.js";
import {
  Failure,
  FileButton,
  LanguageSwitch,
  Loading,
  Modal,
  NotInAccount,
  plural,
  t,
  Unsaved,
} from "../shell/index.js";
import { browsersPack } from "../shell/packs.js";
import { saveFile } from "../shell/pieces/save-file.js";
import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { useDraft } from "./correct/draft.js";
import { Control, Draft, Faults } from "./correct/fields.js";
import { Characters, Dice, Tiles, Tokens } from "./correct/pieces.js";
import { Ranges } from "./correct/ranges.js";
import { SetUp } from "./correct/set-up.js";

/** @param {{game: import("../shell/types.js").Game, reference: import("./correct/types.js").Reference}} props */
export default function Correct({ game, reference }) {
  const draft = useDraft(game.id);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => {
    const first = /** @type {HTMLElement | null | undefined} */ (form.current?.querySelector('[aria-invalid="true"]'));
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "center" });
  }, [draft.refusals]);
  const { sheet } = draft;
  if (!sheet) return draft.failure ? html`<${Failure} message=${draft.failure} />` : html`<${Loading} />`;

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    draft.save();
  }

  return html`
    <${Draft.Provider} value=${draft}>
      <div class="correct">
        <header>
          <a href="/">${"← Ringtable"}</a>
          <${LanguageSwitch} />
        </header>
        <main class="parchment framed">
          <h1>${t("Correct from my box")}</h1>
          <p>
            ${t(
              "Some values of {game} are reconstructed here. With your box open, change what differs, " +
                "tick what you have checked, and save. What you skip stays as it is.",
              { game: game.title },
            )}
          </p>
          <form ref=${form} novalidate onSubmit=${save}>
            <${Characters} sheet=${sheet} />
            <${Tiles} sheet=${sheet} />
            <${Tokens} sheet=${sheet} reference=${reference} />
            <${Dice} sheet=${sheet} reference=${reference} />
            <${SetUp} sheet=${sheet} reference=${reference} />
            <${Ranges} sheet=${sheet} reference=${reference} />
            <${ThePack} game=${game.id} draft=${draft} />
            <${SaveBar} game=${game.id} draft=${draft} />
          </form>
        </main>
      </div>
    <//>
  `;
}

/** @param {{game: string, draft: import("./correct/draft.js").Draft}} props */
function ThePack({ game, draft }) {
  const account = useAccountName();
  const [asking, setAsking] = useState(false);
  function forget() {
    setAsking(false);
    draft.forget();
  }
  return html`
    <section data-part="the-pack">
      <h2>${t("Your pack")}</h2>
      <p class="muted">
        ${
          account && !browsersPack(game)
            ? t("It is kept in your account. Download it to share it.")
            : t("It is kept in this browser. Download it for another device, or to share it.")
        }
      </p>
      <${Control} path="name" label=${t("Name of the pack")} maxlength="80" />
      <${Faults} paths=${["name"]} />
      <div class="correct-buttons">
        <button type="button" data-action="download"
          onClick=${() => draft.save().then(download)}>${t("Save and download")}</button>
        <${FileButton} name="open" accept=".yaml,.yml,.json" onFile=${draft.open}>${t("Open a saved pack…")}<//>
        <button type="button" data-action="forget"
          onClick=${() => setAsking(true)}>${t("Discard my corrections")}</button>
      </div>
      ${
        asking &&
        html`<${Modal} title=${t("Discard my corrections")} onClose=${() => setAsking(false)}>
        <p>${t(
          "The form and the saved pack go back to the reconstructed values. Games " + "already begun keep theirs.",
        )}</p>
        <button type="button" class="danger" data-action="confirm-forget"
          onClick=${forget}>${t("Discard them")}</button>
      <//>`
      }
    </section>
  `;
}

/** @param {{game: string, draft: import("./correct/draft.js").Draft}} props */
function SaveBar({ game, draft }) {
  const { saved, faults, failure } = draft;
  const refusal =
    failure ||
    (faults.length > 0 &&
      `${t("Not saved:")} ${faults
        .map(({ cause }) => cause)
        .slice(0, 2)
        .join("; ")}`);
  return html`
    <div class="correct-bar">
      <div>
        <${Unsaved} name=${draft.storage} />
        <${NotInAccount} game=${game} />
        <p role="alert" class=${refusal ? "fault" : ""}>${refusal}</p>
        <p role="status">
          ${
            !refusal &&
            (saved
              ? html`${plural(
                  "Saved, with {n} entry from your box.",
                  "Saved, with {n} entries from your box.",
                  saved.summary.length,
                )}
              ${" "}
                <a href="/" data-action="play">${t("Play with it")}</a>`
              : t("What you type is remembered until you save."))
          }
        </p>
      </div>
      <button class="primary" data-action="save" aria-disabled=${draft.busy}>${t("Save the pack")}</button>
    </div>
  `;
}

/** @param {import("../shell/packs.js").Pack | null} saved */
function download(saved) {
  if (saved) saveFile(`${JSON.stringify(saved.pack, null, 2)}\n`, `${saved.game}-pack.json`);
}
