/** The terms of a game online: a name, who may come, the clock and the rating. */
import { NameField, nameIn, useAccountName } from "../account/login.js";
import { t } from "../i18n.js";
import { Check, Field, textOf, withValue } from "../pieces/form.js";
import { html, useEffect, useRef, useState } from "../preact.js";

/** @import { ClockTerms, Seating, Visibility } from "../types.js" */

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

/** @param {{rateable: boolean}} props */
export function Terms({ rateable }) {
  const account = useAccountName();
  const [visibility, setVisibility] = useState("unlisted");
  const [clock, setClock] = useState("none");
  const fields = useRef(/** @type {HTMLElement | null} */ (null));
  // They push the form's button off a laptop's screen.
  useEffect(
    () => void fields.current?.closest("form")?.lastElementChild?.scrollIntoView({ block: "nearest" }),
    [clock],
  );
  return html`
    ${!account && html`<${NameField} />`}
    <div class="fields" ref=${fields}>
      <${Field} label=${t("Table")} name="visibility" options=${VISIBILITIES} value=${visibility}
        hint=${VISIBILITIES.find(({ value }) => value === visibility)?.line} onChange=${withValue(setVisibility)} />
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
      html`<${Field} label=${t("Days")} name="days" type="number" required min="1" max="30" defaultValue="3" />`
    }
    ${
      rateable &&
      html`<${Check} name="rated" label=${t("Rated game")} disabled=${!account}
      hint=${
        account ? t("It counts toward the ratings. Every player needs an account.") : t("Log in to play a rated game.")
      } />`
    }
  `;
}

/**
 * @param {FormData} data
 * @returns {Omit<Seating, "seats">}
 */
export function termsIn(data) {
  const [minutes, increment, days] = ["minutes", "increment", "days"].map((name) => Number(data.get(name)));
  /** @type {Record<string, ClockTerms>} */
  const clocks = { live: { kind: "live", minutes, increment }, days: { kind: "days", days } };
  return {
    name: nameIn(data),
    visibility: /** @type {Visibility} */ (textOf(data, "visibility")),
    rated: data.has("rated"),
    clock: clocks[textOf(data, "clock")] ?? null,
  };
}
