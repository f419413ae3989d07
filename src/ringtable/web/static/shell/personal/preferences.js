/** What this browser's owner likes at every table: sounds, the pace, and their own card pictures. */
import { t } from "../i18n.js";
import { PicturesForm } from "../pictures/form.js";
import { Check, Field, withValue } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { remember, useStored } from "../storage.js";
import { pace } from "./pace.js";
import { sound, soundsOn } from "./sounds.js";

const PACES = [
  { value: "slow", title: t("Slow") },
  { value: "normal", title: t("Normal") },
  { value: "fast", title: t("Fast") },
  { value: "none", title: t("No animation") },
];

/** @param {{game: import("../types.js").Game}} props */
export function PreferencesButton({ game }) {
  const [open, setOpen] = useState(false);
  return html`
    <button data-action="preferences" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${t("Preferences")}</button>
    ${open && html`<${Preferences} game=${game} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{game: import("../types.js").Game, onClose: () => void}} props */
function Preferences({ game, onClose }) {
  useStored("sounds");
  useStored("pace");
  function toggleSounds() {
    remember("sounds", !soundsOn());
    sound("move");
  }
  return html`
    <${Modal} title=${t("Preferences")} class="narrow preferences" onClose=${onClose}>
      <div class="form">
        <${Check} name="sounds" label=${t("Sounds")} hint=${t("For dice, cards and your move.")}
          checked=${soundsOn()} onChange=${toggleSounds} />
        <${Field} name="pace" label=${t("Pace of animation")} options=${PACES} value=${pace()}
          onChange=${withValue((value) => remember("pace", value))} />
        ${game.pages.includes("pictures.js") && html`<${PicturesForm} game=${game} />`}
      </div>
    <//>
  `;
}
