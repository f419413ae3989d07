/** Taking an open seat. */
import { LogInDialog } from "../account/log-in-dialog.js";
import { NameField, nameIn, useAccountName } from "../account/login.js";
import { callTable, keepTokens, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { findGame, useLoaded } from "../pages.js";
import { Field, Form, leaveFor, textOf } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { toast } from "../pieces/toast.js";
import { html, useState } from "../preact.js";
import { Bring, broughtIn } from "../start/bring.js";
import { challenges, openSeats } from "./people.js";
import { Roster } from "./players.js";

/** @import { Seat, TableFacts } from "../types.js" */

/** @type {(seat: Seat) => boolean} */
const isKept = ({ challenged, declined }) => Boolean(challenged) && !declined;

/** @param {{table: TableFacts, onSat: () => unknown, onClose: () => void}} props */
export function JoinDialog({ table, onSat, onClose }) {
  const account = useAccountName();
  const [loggingIn, setLoggingIn] = useState(false);
  const mine = challenges(table, account);
  const seats = openSeats(table)
    .filter((seat) => (mine ? table.seats[seat].challenged === account : !isKept(table.seats[seat])))
    .map((value) => ({ value, title: table.seats[value].name }));
  const { value: game } = useLoaded(() => findGame(table.game), [table.game]);
  if (loggingIn) return html`<${LogInDialog} onClose=${() => setLoggingIn(false)} />`;

  /** @param {FormData} data */
  async function sit(data) {
    const body = { seat: textOf(data, "seat") || undefined, name: nameIn(data), brings: broughtIn(data).own };
    await keepTokens(await callTable("POST", table.id, "seats", { body }));
    await onSat();
  }

  const decline = () =>
    callTable("DELETE", table.id, "challenge").then(
      () => leaveFor("/"),
      (error) => toast(messageOf(error)),
    );

  const barred = table.rated && !account;
  return html`
    <${Modal} title=${table.title} class="narrow" onClose=${onClose}>
      <${Roster} table=${table} />
      ${
        barred
          ? html`<p>${t("Log in to play a rated game.")}</p>`
          : html`<${Form} action="sit" submit=${account ? t("Sit down as {name}", { name: account }) : t("Sit down")}
            onSubmit=${sit}>
            ${!account && html`<${NameField} autofocus />`}
            ${seats.length > 1 && html`<${Field} label=${t("Your side")} name="seat" options=${seats} />`}
            ${
              game &&
              !table.arranged &&
              html`<${Bring} game=${game} options=${table.options} seats=${{ own: "" }}
              table=${table.id} sealed=${table.sealed?.terms} />`
            }
          <//>`
      }
      ${mine && html`<button data-action="decline" onClick=${decline}>${t("Decline the challenge")}</button>`}
      ${
        !account &&
        html`<button class=${barred ? "primary" : "link"} data-action="account" onClick=${() => setLoggingIn(true)}>
        ${barred ? t("Log in") : t("I already have an account")}
      </button>`
      }
    <//>
  `;
}
