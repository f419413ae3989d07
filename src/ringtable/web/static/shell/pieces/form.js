/** Forms and their fields. */
import { messageOf } from "../api.js";
import { html, useId, useRef, useState } from "../preact.js";

/** @import { Children } from "../preact.js" */

/**
 * What `onSubmit` throws is shown above the button.
 * @param {object} props
 * @param {(data: FormData, form: HTMLFormElement) => Promise<unknown>} props.onSubmit
 * @param {string} props.submit The button's text.
 * @param {string} props.action The button's `data-action`.
 * @param {boolean} [props.danger]
 * @param {string} [props.class]
 * @param {Children} [props.children]
 */
export function Form({ onSubmit, submit, action, danger, class: extra = "", children }) {
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    if (busy) return;
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    setBusy(true);
    setFault("");
    await onSubmit(new FormData(form), form).catch((error) => setFault(messageOf(error)));
    setBusy(false);
  }

  return html`
    <form class="form ${extra}" onSubmit=${send}>
      ${children}
      ${fault && html`<p class="fault" role="alert" ref=${bringIntoSight}>${fault}</p>`}
      <button class=${danger ? "danger" : "primary"} data-action=${action} aria-disabled=${busy}>${submit}</button>
    </form>
  `;
}

/** @param {HTMLElement | null} element */
const bringIntoSight = (element) => element?.scrollIntoView({ block: "nearest" });

/**
 * Opens another page. It never resolves, so a form stays busy until that page is there.
 * @param {string} path
 * @returns {Promise<never>}
 */
export const leaveFor = (path) => new Promise(() => location.assign(path));

/**
 * An input, or with `options` a select. Further props go to the control.
 * @param {{label: string, hint?: string, options?: {value: string, title: string}[]} & Record<string, any>} props
 */
export function Field({ label, hint, options, ...control }) {
  const id = useId();
  const own = { id, "aria-describedby": hint ? `${id}-hint` : undefined, ...control };
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      ${
        options
          ? html`
              <select ...${own}>
                ${options.map(({ value, title }) => html`<option value=${value}>${title}</option>`)}
              </select>
            `
          : html`<input ...${own} />`
      }
      ${hint && html`<small id="${id}-hint">${hint}</small>`}
    </div>
  `;
}

/** @param {{label: string, hint?: string} & Record<string, any>} props */
export function Check({ label, hint, ...control }) {
  return html`
    <label class="check">
      <input type="checkbox" ...${control} />
      <span><b>${label}</b>${hint && html`<small>${hint}</small>`}</span>
    </label>
  `;
}

/**
 * A button that asks for a file, or for several. Further props go to the input.
 * @param {{name: string, onFile?: (file: File) => void, onFiles?: (files: File[]) => void, class?: string,
 *   disabled?: boolean, children: Children}} props
 */
export function FileButton({ name, onFile, onFiles, class: extra, disabled, children, ...more }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  function picked() {
    const files = [...(input.current?.files ?? [])];
    if (!input.current || !files.length) return;
    // Otherwise the same file, once mended, could not be picked again.
    input.current.value = "";
    onFile?.(files[0]);
    onFiles?.(files);
  }
  return html`
    <button type="button" class=${extra} data-action=${name} disabled=${disabled}
      onClick=${() => input.current?.click()}>${children}</button>
    <input type="file" hidden ...${more} ref=${input} onChange=${picked} />
  `;
}

/**
 * @param {FormData} data
 * @param {string} name
 */
export const textOf = (data, name) => String(data.get(name) ?? "").trim();

/**
 * A handler that passes on a control's value.
 * @param {(value: any) => void} set
 */
export const withValue = (set) => (/** @type {Event} */ event) =>
  set(/** @type {HTMLInputElement} */ (event.currentTarget).value);
