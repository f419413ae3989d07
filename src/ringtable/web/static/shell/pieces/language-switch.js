/** Each language is named in itself, so that anyone can find their own. */
import { language, languages, switchLanguage, t } from "../i18n.js";
import { html } from "../preact.js";

export function LanguageSwitch() {
  return html`
    <div class="language-switch" role="group" aria-label=${t("Language")}>
      ${languages.map(
        (code) => html`
          <button lang=${code} aria-pressed=${code === language} onClick=${() => switchLanguage(code)}>
            ${new Intl.DisplayNames(code, { type: "language" }).of(code)}
          </button>
        `,
      )}
    </div>
  `;
}
