/** Joining a tournament, leaving it, and beginning it. */
import { LogInDialog } from "../account/log-in-dialog.js";
import { useAccountName } from "../account/login.js";
import { plural, t } from "../i18n.js";
import { takeFragment } from "../online/links.js";
import { listed } from "../online/people.js";
import { SharedLink } from "../online/share.js";
import { Form, leaveFor } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useState } from "../preact.js";
import { Bring, broughtIn, builderFor } from "../start/bring.js";
import { recall, remember } from "../storage.js";
import { nameAt } from "./terms.js";

/** @import { Act, Standing, Tournament } from "./terms.js" */

/** @param {string} id The link's token is kept, since logging in or building a deck comes first. */
export function keepInvitation(id) {
  const [, token] = /^join=([\w-]*)/.exec(takeFragment()) ?? [];
  if (token !== undefined) remember(`join.${id}`, token || "missing");
}

/** @param {{game: import("../types.js").Game, tournament: Tournament, act: Act}} props */
export function Entries({ game, tournament, act }) {
  const { id, you, organises, invitation, players, standings, sealed } = tournament;
  const account = useAccountName();
  const [dialog, show] = useState(/** @type {"log-in" | "cancel" | null} */ (null));
  const link = invitation ?? recall(`join.${id}`);
  const lacking = players.least - standings.length;

  /** @param {FormData} data */
  const join = (data) => act("POST", "/entrants", { invitation: link ?? "", brings: broughtIn(data).own });
  const cancel = () => act("DELETE", "").then(() => leaveFor("/"));

  return html`
    <section class="parchment form" data-part="entries">
      ${
        organises &&
        html`<${SharedLink} path="/tournaments/${id}" name="invitation" label=${t("The link to join by")}
          fragment=${async () => `#join=${invitation}`}
          hint=${t("Anyone who has it can join until you begin. This page’s own address only shows the standings.")} />`
      }
      ${you && html`<p data-part="entered">${t("You have joined. Your games will appear here and in My games.")}</p>`}
      ${!you && !link && html`<p>${t("To join, ask the organiser for the link.")}</p>`}
      ${
        !account &&
        link &&
        html`<button class="primary" data-action="account" onClick=${() => show("log-in")}>
          ${t("Log in to join")}
        </button>`
      }
      ${
        account &&
        (you ? game.brought && !sealed : link) &&
        html`<${Form} action="join" onSubmit=${join}
          submit=${you ? t("Play with this deck instead") : t("Join as {name}", { name: account })}>
          <${Bring} game=${game} options=${tournament.options} seats=${{ own: "" }} tournament=${id}
            sealed=${sealed?.terms} />
        <//>`
      }
      ${
        organises &&
        (lacking > 0
          ? html`<p class="muted">
            ${plural("It can begin with {n} more player.", "It can begin with {n} more players.", lacking)}
          </p>`
          : html`<${Form} action="begin" onSubmit=${() => act("POST", sealed ? "/pools" : "/start")}
            submit=${sealed ? t("Close the entries and deal the pools") : t("Close the entries and begin")} />`)
      }
      ${
        organises &&
        html`<button class="link" data-action="cancel" onClick=${() => show("cancel")}>${t("Call it off…")}</button>`
      }
      ${dialog === "log-in" && html`<${LogInDialog} onClose=${() => show(null)} />`}
      ${
        dialog === "cancel" &&
        html`<${Modal} title=${t("Call the tournament off?")} class="narrow" onClose=${() => show(null)}>
          <${Form} action="confirm" submit=${t("Delete")} onSubmit=${cancel}>
            <p>${t("It cannot be brought back.")}</p>
          <//>
        <//>`
      }
    </section>
  `;
}

/** @param {{tournament: Tournament, act: Act}} props Between a sealed tournament's entries and its first round. */
export function Building({ tournament, act }) {
  const { id, game, you, organises, sealed } = tournament;
  const unready = sealed?.building ?? [];
  const mine = unready.includes(you ?? -1);
  const names = listed(unready.map((number) => nameAt(tournament, number)));
  return html`
    <section class="parchment form" data-part="building">
      <p>${unready.length ? t("Still building: {names}", { names }) : t("Every deck is handed in.")}</p>
      ${
        tournament.standings.some((one) => one.number === you && !one.withdrawn) &&
        html`<a class="button ${mine ? "primary" : ""}" data-action="build"
          href=${builderFor(game, `tournaments/${id}`)}>
          ${mine ? t("Open your packs and build") : t("Change your deck")}
        </a>`
      }
      <p class="muted">${t("Whoever has handed in no deck when the first round begins plays their starter.")}</p>
      ${
        organises &&
        html`<${Form} action="begin" submit=${t("Begin the first round")} onSubmit=${() => act("POST", "/start")} />`
      }
    </section>
  `;
}

/** @param {{tournament: Tournament, player: Standing, act: Act, onClose: () => void}} props */
export function WithdrawDialog({ tournament, player, act, onClose }) {
  const withdraw = () => act("DELETE", `/entrants/${player.number}`).then(onClose);
  return html`
    <${Modal} title=${t("Withdraw from the tournament: {name}", player)} class="narrow" onClose=${onClose}>
      <${Form} action="confirm" submit=${t("Withdraw the player")} onSubmit=${withdraw}>
        <p>
          ${
            tournament.status === "open"
              ? t("The link lets them join again.")
              : t("A running game is resigned, and no further one is played. This cannot be undone.")
          }
        </p>
      <//>
    <//>
  `;
}
