/** The form's controls. Each is named by the path of its value in the pack. */
import { Check, t } from "../../shell/index.js";
import { createContext, html, useContext } from "../../shell/preact.js";

/** @import { Children } from "../../shell/preact.js" */
/** @import { Counted, NumberField } from "./types.js" */

export const Draft = createContext(/** @type {import("./draft.js").Draft} */ (/** @type {unknown} */ (null)));

/**
 * An input, or with children a select. Changing it dismisses the faults of its `group` too.
 * @param {{path: string, label: Children, group?: string[], children?: Children} & Record<string, any>} props
 */
export function Control({ path, label, group = [], children, ...more }) {
  const draft = useContext(Draft);
  const wrong = draft.faults.some((fault) => fault.path.join(".") === path);
  const own = {
    id: path,
    name: path,
    value: draft.value(path),
    "aria-invalid": wrong ? "true" : undefined,
    "aria-describedby": wrong ? `fault-${path}` : undefined,
    /** @param {Event} event */
    onInput(event) {
      draft.set({ [path]: /** @type {HTMLInputElement} */ (event.currentTarget).value });
      draft.dismiss([path, ...group]);
    },
    ...more,
  };
  return html`
    <div class="field">
      <label for=${path}>${label}</label>
      ${children ? html`<select ...${own}>${children}</select>` : html`<input autocomplete="off" ...${own} />`}
    </div>
  `;
}

/** @param {{paths: string[]}} props */
export function Faults({ paths }) {
  return useContext(Draft)
    .faults.map(({ path, cause }) => ({ path: path.join("."), cause }))
    .filter(({ path }) => paths.includes(path))
    .map(
      ({ path, cause }) => html`<p class="fault" id="fault-${path}">${cause[0].toUpperCase()}${cause.slice(1)}.</p>`,
    );
}

/** @param {{fields: NumberField[], together?: boolean}} props They are `together` if they add up to a total. */
export function Numbers({ fields, together }) {
  const group = together ? fields.map(({ path }) => path) : [];
  /** @param {FocusEvent} event */
  const selectAll = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).select();
  return fields.map(
    ({ path, label }) => html`
      <div class="correct-number" key=${path}>
        <${Control} path=${path} label=${label} group=${group} inputmode="numeric" maxlength="4" onFocus=${selectAll} />
        <${Faults} paths=${[path]} />
      </div>
    `,
  );
}

/** @param {{title: string, counted: Counted, name: string}} props */
export function Count({ title, counted: { total, fields }, name }) {
  const draft = useContext(Draft);
  const count = fields.reduce((sum, { path }) => sum + (Number(draft.value(path)) || 0), 0);
  const off = count < total ? t("{n} too few", { n: total - count }) : t("{n} too many", { n: count - total });
  return html`
    <fieldset>
      <legend>${title}</legend>
      <${Numbers} fields=${fields} together />
      <output class="correct-total" data-total=${name} data-right=${String(count === total)}>
        ${t("{count} of {total} in all", { count, total })}${count === total ? " ✓" : ` · ${off}`}
      </output>
      <${Confirm} records=${fields.map(({ path }) => path.replace(/\.\w+$/, ""))} />
    </fieldset>
  `;
}

/**
 * @param {{records: string[], label?: string}} props Once ticked, a value that was right all along is no longer
 *   marked as reconstructed.
 */
export function Confirm({ records, label = t("Checked against my box") }) {
  const draft = useContext(Draft);
  const paths = records.map((record) => `${record}.confirmed`);
  const checked = paths.every((path) => draft.value(path));
  const toggle = () => draft.set(Object.fromEntries(paths.map((path) => [path, !checked])));
  return html`<${Check} name=${paths[0]} label=${label} checked=${checked} onChange=${toggle} />`;
}
