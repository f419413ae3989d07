/** The Political Track. */

import { t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon, times } from "./art.js";
import { ask } from "./expansions.js";
import { AboutNation, Term } from "./glossary.js";
import { useTable } from "./types.js";

export function Politics() {
  const table = useTable();
  const { view, reference, controls } = table;
  const explain = useTip();
  const steps = times(reference.limits.steps_to_war + 1, (step) => step).reverse();
  /** @param {number} step */
  const nationsAt = (step) => Object.keys(reference.nations).filter((id) => view.politics[id].steps_to_war === step);
  return html`
    <section class="panel politics" data-part="politics" aria-label=${t("Politics")}>
      <header><h2><${Term} id="politics">${t("Politics")}<//></h2></header>
      <div class="politics-track">
        ${steps.map(
          (step) => html`
            <div class="politics-step ${step ? "" : "is-war"}">
              <small>${step || t("War")}</small>
              <div>
                ${nationsAt(step).map(
                  (id) => html`
                    <button key=${id} class="emblem of-${id} ${view.politics[id].active ? "" : "is-passive"}"
                      ...${Object.assign({}, ...ask("nationProps", table, id))}
                      data-nation=${id} aria-label=${reference.nations[id].name} ...${controls.bind(`nation:${id}`)}
                      ...${explain(() => html`<${AboutNation} id=${id} />`)}>
                      <${Icon} id="nation-${id}" />
                    </button>
                  `,
                )}
              </div>
            </div>
          `,
        )}
      </div>
    </section>
  `;
}
