/** The start page's tournaments, and opening one. */
import { LogInDialog } from "../account/log-in-dialog.js";
import { useAccountName } from "../account/login.js";
import { call, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { useLoaded } from "../pages.js";
import { Check, Field, Form, leaveFor, textOf, withValue } from "../pieces/form.js";
import { Modal } from "../pieces/modal.js";
import { html, useMemo, useState } from "../preact.js";
import { Bring, sealedIn } from "../start/bring.js";
import { ClockFields, clockIn } from "../start/terms.js";
import { Variant } from "../start/variant.js";
import { STATUSES, SYSTEMS, systemOf } from "./terms.js";

/** @import { Game } from "../types.js" */

/** @param {{game: Game}} props */
export function Tournaments({ game }) {
  const account = useAccountName();
  const [opening, setOpening] = useState(false);
  /** @type {{value?: import("./terms.js").Heading[], failure?: unknown}} */
  const { value: own, failure } = useLoaded(async () => (account ? call("GET", "tournaments") : []), [account]);
  return html`
    <section class="saved parchment framed" data-part="tournaments">
      <header>
        <h2>${t("Tournaments")}</h2>
        <button class="link" data-action="new-tournament" onClick=${() => setOpening(true)}>${t("Open one…")}</button>
      </header>
      ${failure ? html`<p class="fault" role="alert">${messageOf(failure)}</p>` : null}
      ${
        own?.length === 0 &&
        html`<p class="muted">${t("Anyone with an account can open one. Players join by link.")}</p>`
      }
      <ul>
        ${own?.map(
          (one) => html`<li key=${one.id}>
            <div>
              <b>${one.name}</b>
              <small>${[STATUSES[one.status], systemOf(one).title, one.title].join(" · ")}</small>
            </div>
            <a class="button" href="/tournaments/${one.id}">${t("View")}</a>
          </li>`,
        )}
      </ul>
      ${opening && account && html`<${NewTournament} game=${game} onClose=${() => setOpening(false)} />`}
      ${opening && !account && html`<${LogInDialog} onClose=${() => setOpening(false)} />`}
    </section>
  `;
}

/**
 * The game with only its set-ups for two, and only the options in which those differ.
 * @param {Game} game
 * @returns {Game}
 */
function forTwo(game) {
  const variants = game.variants.filter(({ seats }) => Object.keys(seats).length === 2);
  const choices = Object.entries(game.choices).flatMap(([name, choice]) => {
    const values = choice.values.filter((value) => variants.some(({ options }) => options[name] === value));
    return values.length > 1 ? [[name, { ...choice, values }]] : [];
  });
  const options = Object.keys(game.seats).length === 2 ? game.options : (variants[0]?.options ?? {});
  return { ...game, options, variants, choices: Object.fromEntries(choices) };
}

/** @param {{game: Game, onClose: () => void}} props */
function NewTournament({ game: any, onClose }) {
  const game = useMemo(() => forTwo(any), [any]);
  const [picked, setPicked] = useState({});
  const [system, setSystem] = useState(SYSTEMS[0].value);

  /** @param {FormData} data */
  async function open(data) {
    const options = { ...game.options, ...picked, ...(game.brought ? { [game.brought]: undefined } : {}) };
    const terms = { clock: clockIn(data), rated: data.has("rated"), rounds: Number(data.get("rounds")) || null };
    const body = { name: textOf(data, "title"), system, game: game.id, options, sealed: sealedIn(data), ...terms };
    await leaveFor(`/tournaments/${(await call("POST", "tournaments", { body })).id}`);
  }

  return html`
    <${Modal} title=${t("A tournament: {game}", { game: game.title })} class="narrow" onClose=${onClose}>
      <${Form} action="open-tournament" submit=${t("Open the tournament")} onSubmit=${open}>
        <${Field} label=${t("Its name")} name="title" required maxlength="80" pattern=".*\\S.*" autofocus />
        <${Field} label=${t("System")} name="system" options=${SYSTEMS} value=${system} onChange=${withValue(setSystem)}
          hint=${SYSTEMS.find(({ value }) => value === system)?.line} />
        ${
          system === "swiss" &&
          html`<${Field} label=${t("Rounds")} name="rounds" type="number" min="1" max="15"
            hint=${t("If empty: 3 for up to 8 players, 4 for up to 16, and so on.")} />`
        }
        <${Variant} game=${game} picked=${picked} onPick=${setPicked} />
        <${Bring} game=${game} options=${{ ...game.options, ...picked }} seats=${{}} sealable />
        <${ClockFields} usual="days" />
        <${Check} name="rated" label=${t("Rated games")} />
      <//>
    <//>
  `;
}
