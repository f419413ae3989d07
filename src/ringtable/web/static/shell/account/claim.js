/** Moving the games that were played as a guest into the account, once their owner says so. */
import { call, listTables } from "../api.js";
import { t } from "../i18n.js";
import { companyOf } from "../online/people.js";
import { useLoaded } from "../pages.js";
import { Check, Form } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useState } from "../preact.js";
import { forgetTokens, seatTokens } from "../tokens.js";
import { useAccountName } from "./login.js";

/** @import { SavedGame } from "../types.js" */

const ASK = "ringtable-claim";

/** Opens the question, if this browser holds any game as a guest. */
export const askToClaim = () => dispatchEvent(new Event(ASK));

/** @param {SavedGame} game */
export const isGuests = ({ id, held, seats, local, owned }) =>
  !owned && !held.some((seat) => seats[seat].has_account) && (local || seatTokens(id).length > 0);

/** It stands beside the page, since logging in draws a table afresh. */
export function ClaimQuestion() {
  const account = useAccountName();
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const ask = () => setAsking(true);
    addEventListener(ASK, ask);
    return () => removeEventListener(ASK, ask);
  }, []);
  return asking && account ? html`<${ClaimDialog} account=${account} onClose=${() => setAsking(false)} />` : null;
}

/** @param {{account: string, onClose: () => void}} props */
function ClaimDialog({ account, onClose }) {
  const { value: games, failure } = useLoaded(async () => (await listTables()).filter(isGuests), []);
  useEffect(() => void ((failure || games?.length === 0) && onClose()), [games, failure]);
  if (!games?.length) return null;

  /** @param {FormData} data */
  async function claim(data) {
    const ids = data.getAll("table").map(String);
    if (!ids.length) throw new Error(t("Tick the games that are yours."));
    const tokens = [];
    for (const id of ids) {
      const held = seatTokens(id);
      tokens.push(...(held.length ? held : Object.values((await call("POST", `tables/${id}/tokens`)).tokens)));
    }
    const { tables } = await call("POST", "account/seats", { body: { tokens } });
    tables.forEach(forgetTokens);
    if (tables.length < ids.length)
      toast(t("An account cannot hold two sides of an online game, so one stays a guest’s."));
    dispatchEvent(new Event("ringtable-games"));
    onClose();
  }

  return html`
    <${Modal} title=${t("Are these your games?")} class="narrow" onClose=${onClose}>
      <p>
        ${t("They were played in this browser as a guest. Those that you tick will belong to {name} alone.", {
          name: account,
        })}
      </p>
      <${Form} action="claim" submit=${t("Add to my account")} onSubmit=${claim}>
        ${games.map(
          (game) => html`<${Check} name="table" value=${game.id} label=${game.title}
            hint=${[
              game.held.map((seat) => game.seats[seat].sitter).find(Boolean),
              companyOf(game),
              t("Turn {n}", { n: game.turn }),
            ]
              .filter(Boolean)
              .join(" · ")} />`,
        )}
      <//>
      <button class="link" data-action="not-mine" onClick=${onClose}>${t("Leave them as they are")}</button>
    <//>
  `;
}
