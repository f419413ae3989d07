/** The terms of a game online: a name, who may come, the clock and the rating. */
import { NameField, nameIn, useAccountName } from "../account/login.js";
import { t } from "../i18n.js";
import { Check, Field, textOf, withValue } from "../pieces/form.js";
import { html, useEffect, useRef, useState } from "../preact.js";

/** @import { Children } from "../preact.js" */
/** @import { ClockTerms, Seating, Visibility } from "../types.js" */

const CHALLENGE = "challenge.";
const VISIBILITIES = [
  { value: "unlisted", title: t("Unlisted"), line: t("Anyone with the address may watch.") },
  { value: "listed", title: t("Listed"), line: t("In the lobby: anyone may sit down.") },
  { value: "private", title: t("Private"), line: t("Only the invited may watch.") },
];
const CLOCKS = [
  { value: "none", title: t("No clock"), line: t("Take as long as you like.") },
  { value: "live", title: t("Live"), line: t("Running out of time loses.") },
  { value: "days", title: t("Days for each move"), line: t("Running out of time loses.") },
];

/** @param {{rateable: boolean, open: {seat: string, title: string}[]}} props */
export function Terms({ rateable, open }) {
  const account = useAccountName();
  const [visibility, setVisibility] = useState("unlisted");
  return html`
    ${!account && html`<${NameField} />`}
    ${
      account &&
      visibility !== "listed" &&
      open.map(
        ({ seat, title }) => html`<${Field} name=${CHALLENGE + seat} maxlength="40" autocomplete="off"
          label=${open.length > 1 ? t("Challenge by name: {seat}", { seat: title }) : t("Challenge by name")}
          hint=${t("An account’s name. Leave it empty to send a link instead.")} />`,
      )
    }
    <${ClockFields}>
      <${Field} label=${t("Table")} name="visibility" options=${VISIBILITIES} value=${visibility}
        hint=${VISIBILITIES.find(({ value }) => value === visibility)?.line} onChange=${withValue(setVisibility)} />
    <//>
    ${
      rateable &&
      html`<${Check} name="rated" label=${t("Rated game")} disabled=${!account}
      hint=${
        account ? t("It counts toward the ratings. Every player needs an account.") : t("Log in to play a rated game.")
      } />`
    }
  `;
}

/** @param {{usual?: string, children?: Children}} props The children stand beside the kind of clock. */
export function ClockFields({ usual = "none", children }) {
  const [clock, setClock] = useState(usual);
  const fields = useRef(/** @type {HTMLElement | null} */ (null));
  // They push the form's button off a laptop's screen.
  useEffect(
    () => void fields.current?.closest("form:not(dialog *)")?.lastElementChild?.scrollIntoView({ block: "nearest" }),
    [clock],
  );
  return html`
    <div class="fields" ref=${fields}>
      ${children}
      <${Field} label=${t("Clock")} name="clock" options=${CLOCKS} value=${clock}
        hint=${CLOCKS.find(({ value }) => value === clock)?.line} onChange=${withValue(setClock)} />
    </div>
    ${
      clock === "live" &&
      html`<div class="fields">
      <${Field} label=${t("Minutes for each player")} name="minutes" type="number" required min="1"
        max="1440" defaultValue="90" />
      <${Field} label=${t("Seconds added each move")} name="increment" type="number" required min="0"
        max="600" defaultValue="10" />
    </div>`
    }
    ${
      clock === "days" &&
      html`<div class="fields">
      <${Field} label=${t("Days")} name="days" type="number" required min="1" max="30" defaultValue="3" />
      <${Field} label=${t("Leave for each player")} name="leave" type="number" required min="0" max="60"
        defaultValue="14" hint=${t("So many days on which their clock stands.")} />
    </div>`
    }
  `;
}

/**
 * @param {FormData} data
 * @returns {Omit<Seating, "seats">}
 */
export function termsIn(data) {
  const named = [...data.keys()].filter((name) => name.startsWith(CHALLENGE) && textOf(data, name));
  return {
    name: nameIn(data),
    visibility: /** @type {Visibility} */ (textOf(data, "visibility")),
    rated: data.has("rated"),
    clock: clockIn(data),
    challenge: Object.fromEntries(named.map((name) => [name.slice(CHALLENGE.length), textOf(data, name)])),
  };
}

/** @param {FormData} data */
export function clockIn(data) {
  const [minutes, increment, days, leave] = ["minutes", "increment", "days", "leave"].map((name) =>
    Number(data.get(name)),
  );
  /** @type {Record<string, ClockTerms>} */
  const clocks = { live: { kind: "live", minutes, increment }, days: { kind: "days", days, leave } };
  return clocks[textOf(data, "clock")] ?? null;
}
