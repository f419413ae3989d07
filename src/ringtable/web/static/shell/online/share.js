/** Links to hand to someone: the invitation, the address for spectators, and one's own seat. */
import { call, callTable, keepTokens, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { html, useId, useRef, useState } from "../preact.js";
import { invitationTo } from "../tokens.js";
import { publicSite } from "./links.js";

/** @param {{id: string, label: string, hint: string}} props */
export function Invitation({ id, label, hint }) {
  async function fragment() {
    if (!invitationTo(id)) await keepTokens(await callTable("POST", id, "invitations"));
    return `#invite=${invitationTo(id)}`;
  }
  return html`<${SharedLink} path="/tables/${id}" name="invitation" label=${label} hint=${hint}
    fragment=${fragment} />`;
}

/** @param {{id: string}} props */
export function SeatLink({ id }) {
  async function fragment() {
    const { tokens } = await callTable("POST", id, "tokens");
    return `#seat=${Object.values(tokens).join(",")}`;
  }
  return html`<${SharedLink} path="/tables/${id}" name="seat-link" label=${t("Your seat on another device")}
    fragment=${fragment}
    hint=${t("Keep it to yourself: whoever opens it sees your cards and moves for you.")} />`;
}

/** @param {{path: string, name: string, label: string, hint: string, fragment?: () => Promise<string>}} props */
export function SharedLink({ path, name, label, hint, fragment }) {
  const { value, failure } = useLoaded(async () => {
    const [{ origin, reachable }, ending = ""] = await Promise.all([publicSite(), fragment?.()]);
    return { link: `${origin}${path}${ending}`, reachable };
  }, [path]);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const inputId = useId();
  const [outcome, setOutcome] = useState("");
  if (failure) return html`<p class="fault" role="alert">${messageOf(failure)}</p>`;

  async function copy() {
    const copied = input.current && (await copyFrom(input.current));
    setOutcome(copied ? t("Copied.") : t("The link is selected. Copy it yourself."));
  }

  return html`
    <div class="field shared-link" data-part=${name}>
      <label for=${inputId}>${label}</label>
      <div class="inline-form">
        <input id=${inputId} readonly value=${value?.link ?? ""} ref=${input}
          onFocus=${() => input.current?.select()} />
        <button class="primary" data-action="copy" disabled=${!value} onClick=${copy}>${t("Copy")}</button>
      </div>
      <small><b aria-live="polite">${outcome}</b> ${hint}</small>
      ${value?.reachable && html`<${QrCode} url=${value.link} />`}
      ${
        value?.reachable === false &&
        html`<p class="fault" data-part="unreachable">
        ${t(
          "This link works only on this computer, because the server listens to no other. To let in " +
            "devices on your network, stop it and start it again as below. Your games stay.",
        )}
        <code>ringtable serve --host 0.0.0.0</code>
        ${t("For friends on the internet, see docs/hosting.md.")}
      </p>`
      }
    </div>
  `;
}

/**
 * The link is there to copy, so a picture that does not come is not missed.
 * @param {{url: string}} props
 */
function QrCode({ url }) {
  const { value } = useLoaded(() => call("POST", "qr-code", { body: { url } }), [url]);
  return html`<div class="qr-code">
    ${value && html`<img src=${value.image} alt=${t("The link as a QR code, for a phone’s camera")} />`}
  </div>`;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export async function copyFrom(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page on plain http has no `navigator.clipboard`.
    input.focus();
    input.select();
    return document.execCommand("copy");
  }
}
