/** Two rows of figures, those who go and those who stay. A click sends one to the other row. */

import { t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { ask } from "./expansions.js";
import { AboutFigure, Figure, figureName, listed } from "./figures.js";
import { useTable } from "./types.js";

/** @import { Force } from "./types.js" */

export function Picker() {
  const table = useTable();
  const { view, reference, decision, controls } = table;
  const explain = useTip();
  if (!decision) return null;
  /** @param {Force} force */
  const each = (force) => listed(reference, force).flatMap(([name, count]) => Array(count).fill(name));
  const joining = ["separate", "scatter"].includes(decision.kind);
  const [alike] = ask("picking", table);
  const about = alike ?? decision.about;
  if (!joining && !about.staying) return null;

  /** @param {string} name */
  const whyStays = (name) => decision.why_not[`figure:${name}`];
  const rooted = each(about.figures).filter(whyStays);
  const going = each(about.figures).filter((name) => !whyStays(name));
  const staying = joining ? view.fellowship.companions.filter((name) => !going.includes(name)) : each(about.staying);
  const [verb, picked] = joining ? ["join", going] : ["leave", staying];
  if (going.length + rooted.length + staying.length < 2 && !joining) return null;

  /**
   * @param {string} title
   * @param {string[]} names
   * @param {string} hint For an empty row.
   */
  const row = (title, names, hint) => html`
    <div class="picker-row" role="group" aria-label=${title}>
      <small>${title}</small>
      <div>
        ${names.map((name) => {
          const wanted = alike?.key ?? `${verb}:${name}`;
          const choice = names === picked ? undefined : controls.choices.find(({ key }) => key === wanted);
          const back = names === picked && controls.canUndo && !alike;
          return html`
            <button data-key=${choice?.key} data-unpick=${back ? name : undefined} aria-disabled=${!choice && !back}
              aria-label=${figureName(reference, name)} ...${explain(() => html`<${AboutFigure} name=${name} />`, 600)}
              onClick=${() => (choice ? controls.take(choice) : back && controls.unpick(verb, picked, name))}>
              <${Figure} name=${name} />
            </button>
          `;
        })}
        ${names.length === 0 && html`<i class="muted">${hint}</i>`}
      </div>
    </div>
  `;
  return html`
    <div class="picker" data-part="picker">
      ${row(t("Going"), going, t("Choose those who leave."))}
      ${rooted.length > 0 && row(whyStays(rooted[0]), rooted, "")}
      ${row(t("Staying"), staying, joining ? "" : t("Choose a figure to leave it behind."))}
    </div>
  `;
}
