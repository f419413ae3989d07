/** Each side's Action tokens, under its dice. */
import { t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { Icon } from "../../table/art.js";
import { WhyNot } from "../../table/glossary.js";
import { useTable } from "../../table/types.js";

/** @import { Side } from "../../table/types.js" */

/** @type {Record<string, string>} */
const ICONS = {
  "free-advance": "die-muster",
  "free-draw": "die-event",
  "shadow-advance": "die-muster",
  "shadow-move": "unit-nazgul",
};

/** @param {string} kind */
const picture = (kind) => html`<span class="action-token"><${Icon} id=${ICONS[kind]} /></span>`;

/** @param {{side: Side}} props */
function Tokens({ side }) {
  const { view, reference, decision, side: own, controls } = /** @type {any} */ (useTable());
  const explain = useTip();
  /** @type {{held: string[], unlimited: boolean, used: boolean} | undefined} */
  const tokens = view.tokens?.[side];
  if (!tokens?.held.length) return null;
  const mine = decision && own === side;
  return html`
    <div class="action-tokens" data-part="action-tokens" data-used=${tokens.used || undefined}>
      ${[...new Set(tokens.held)].map((kind) => {
        const [name, spot] = [reference.tokens[kind], `token:${kind}`];
        const count = tokens.unlimited ? "∞" : tokens.held.filter((one) => one === kind).length;
        const about = () => html`
          <h3>${t("Action token: {name}", { name })}</h3>
          <p>${t("Spend it as your action, in place of a die. One a turn at most.")}</p>
          ${mine && html`<${WhyNot} spot=${spot} />`}
        `;
        return html`
          <button key=${kind} data-token=${kind} aria-label="${t("Action token: {name}", { name })} × ${count}"
            ...${explain(about)} ...${mine ? controls.bind(spot) : {}}>
            ${picture(kind)}<small>${name}</small><b>${count}</b>
          </button>
        `;
      })}
    </div>
  `;
}

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: { token: { spot: "token", forADie: true } },
  kinds: { token: { inTray: true }, "token-nation": { inTray: true } },
  choicePicture: (_, { verb, name }) => verb === "token" && picture(name),
  eventPicture: (_, { data }) => data.token in ICONS && picture(data.token),
  belowDice: Tokens,
};
