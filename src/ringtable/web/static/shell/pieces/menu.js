/** The table's menu. */
import { messageOf, readRecord } from "../api.js";
import { t } from "../i18n.js";
import { rulesOf } from "../packs.js";
import { NotesDialog } from "../personal/notes.js";
import { PreferencesButton } from "../personal/preferences.js";
import { html, useState } from "../preact.js";
import { maySeeEveryHand, ReplayMenuItems } from "../replay/index.js";
import { LanguageSwitch } from "./language-switch.js";
import { Drawer } from "./modal.js";
import { saveFile } from "./save-file.js";
import { toast } from "./toast.js";
import { UnseenCards } from "./unseen.js";

/** @import { Children } from "../preact.js" */
/** @import { Game, TableAnswer } from "../types.js" */

/** @param {{game: Game, table: TableAnswer, children?: Children}} props */
export function Menu({ game, table, children }) {
  const [open, setOpen] = useState(false);
  const [noting, setNoting] = useState(false);
  const close = () => setOpen(false);
  function takeNotes() {
    close();
    setNoting(true);
  }
  const [tracking, setTracking] = useState(false);
  function track() {
    close();
    setTracking(true);
  }
  return html`
    ${noting && html`<${NotesDialog} table=${table} onClose=${() => setNoting(false)} />`}
    <button data-action="menu" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${t("Menu")}</button>
    ${tracking && html`<${UnseenCards} table=${table} onClose=${() => setTracking(false)} />`}
    ${
      open &&
      html`
      <${Drawer} title=${table.title} onClose=${close}>
        <div class="menu">
          ${children && html`<div class="menu menu-own" onClick=${close}>${children}</div>`}
          ${
            game.pages.includes("reference.js") &&
            html`<a class="button" href=${rulesOf(table)} target="_blank">${t("Rules and cards")}</a>`
          }
          <button data-action="notes" onClick=${takeNotes}>${t("My notes")}</button>
          <${PreferencesButton} game=${game} />
          <button data-action="unseen" onClick=${track}>${t("Cards not yet seen")}</button>
          <${ReplayMenuItems} table=${table} />
          ${
            maySeeEveryHand(table) &&
            html`<button data-action="download" onClick=${() => download(table)}>${t("Download the record")}</button>`
          }
          ${
            table.tournament &&
            html`<a class="button" href="/tournaments/${table.tournament}">${t("The tournament")}</a>`
          }
          <a class="button" href="/">${t("Start page")}</a>
          <${LanguageSwitch} />
          <p class="muted">${t("Every move is saved. You can close this page at any time.")}</p>
        </div>
      <//>
    `
    }
  `;
}

/** @param {TableAnswer} table */
async function download({ id, game, turn }) {
  try {
    saveFile(JSON.stringify(await readRecord(id)), `${game}-${id.slice(0, 6)}-turn-${turn}.json`);
  } catch (error) {
    toast(messageOf(error));
  }
}
