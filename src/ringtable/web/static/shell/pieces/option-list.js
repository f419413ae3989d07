/** Every option as a button: the way to play by keyboard or screen reader. */
import { t } from "../i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { recall, remember } from "../storage.js";

/** @import { TableProps } from "../types.js" */

/** @param {Pick<TableProps, "table" | "choose" | "busy">} props */
export function OptionList({ table: { decision, version }, choose, busy }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const used = useRef(false);
  // The button that had the focus is gone, so without this each choice restarts the tab order.
  useLayoutEffect(() => {
    if (!used.current || !decision) return;
    used.current = false;
    if (document.activeElement === document.body) list.current?.querySelector("button")?.focus();
  }, [version, decision?.seat]);

  /** @param {string} key */
  function pick(key) {
    used.current = true;
    choose([key]);
  }

  return html`
    <div class="option-list" role="group" aria-label=${decision?.prompt ?? t("Options")} ref=${list}>
      ${decision?.options.map(
        ({ key, label }) => html`
          <button key=${key} data-key=${key} aria-disabled=${busy} onClick=${() => pick(key)}>${label}</button>
        `,
      )}
    </div>
  `;
}

/** @param {TableProps} props The list, out of sight until the keyboard reaches it. It hangs under its parent. */
export function Fallback(props) {
  const [open, setOpen] = useState(Boolean(recall("option-list")));
  function toggle() {
    remember("option-list", !open);
    setOpen(!open);
  }
  return html`
    <div class="fallback parchment ${open ? "" : "visually-hidden"}" data-part="fallback">
      <button data-action="option-list" aria-expanded=${open} onClick=${toggle}>
        ${open ? t("Hide the list of options") : t("Show the options as a list")}
      </button>
      ${open && html`<${OptionList} ...${props} />`}
    </div>
  `;
}
