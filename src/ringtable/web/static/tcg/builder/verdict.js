/** What the server says of the deck that is being built. */
import { messageOf, plural, t, useLoaded } from "../../shell/index.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { checkDeck, unreadIn } from "./shelf.js";

/** @import { Saved } from "./shelf.js" */

const RETRY_MS = 5000;

/** @param {Saved} saved A check that has failed is made again until it succeeds. */
export function useVerdict(saved) {
  const { id, deck, format, name } = saved;
  const asked = JSON.stringify([id, deck, format, name]);
  const [attempt, setAttempt] = useState(0);
  const { value, failure } = useLoaded(
    async () => ({ id, asked, verdict: await checkDeck(deck, format, name) }),
    [asked, attempt],
  );
  const retry = () => setAttempt(attempt + 1);
  useEffect(() => {
    if (!failure) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  // The verdict before the last edit stays in sight, so that the box does not flicker.
  const verdict = value?.id === id ? value.verdict : undefined;
  const unread = unreadIn(saved);
  return { verdict, failure, retry, unread, current: value?.asked === asked, legal: verdict?.legal && !unread };
}

/** @param {ReturnType<typeof useVerdict> & {reference: import("../types.js").Reference}} props */
export function Legality({ verdict, failure, retry, unread, legal, reference }) {
  const faults = verdict?.faults ?? [];
  const format = reference.formats[verdict?.checked_for ?? ""];
  return html`
    <div class="legality" data-part="legality" data-legal=${verdict && String(legal)} role="status" tabindex="0">
      ${
        Boolean(failure) &&
        html`<p>${messageOf(failure)}</p><button data-action="retry" onClick=${retry}>${t("Try again")}</button>`
      }
      <div>
        ${verdict && html`<b>${legal ? t("Legal: {format}", { format }) : t("Not legal: {format}", { format })}</b>`}
        ${faults.length > 1 && ` · ${plural("{n} fault", "{n} faults", faults.length)}`}
      </div>
      ${unread > 0 && html`<p>${t("Some lines of the list are not read yet.")}</p>`}
      ${faults.map(({ text }) => html`<p>${text}</p>`)}
      ${
        verdict?.notices.some(({ kind }) => kind === "no_starting") &&
        html`<p>${t("No companion is marked with ★. You will pick the starting ones at the table.")}</p>`
      }
    </div>
  `;
}
