/** Dialogs. Each is open while it is drawn; the browser traps the focus and gives it back. */
import { t } from "../i18n.js";
import { html, useId, useLayoutEffect, useRef } from "../preact.js";

/** @import { Children } from "../preact.js" */

/**
 * @typedef {object} Props
 * @property {Children} title
 * @property {() => void} [onClose] Without it, only the dialog's own buttons end it.
 * @property {string} [class]
 * @property {Children} [children]
 */

/** @param {Props} props */
export function Modal({ title, onClose, class: extra = "", children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  /** @param {Event} event */
  function dismiss(event) {
    event.preventDefault();
    onClose?.();
  }

  // A second Escape closes a dialog whatever `cancel` says.
  const reopen = () => dialog.current?.showModal();
  // A dialog that has given way to another also gets `close`, which must not end that other.
  const onClosed = () => dialog.current?.isConnected && (onClose ?? reopen)();
  /** @param {Event} event A click on the backdrop, or Escape. A file picker's `cancel` bubbles up here too. */
  const dismissIfOwn = (event) => event.target === dialog.current && dismiss(event);

  return html`
    <dialog class="modal parchment ${extra}" aria-labelledby=${titleId} ref=${dialog}
      onCancel=${dismissIfOwn} onClose=${onClosed} onClick=${dismissIfOwn}>
      <div class="modal-head">
        <h2 id=${titleId}>${title}</h2>
        ${
          onClose &&
          html`<button class="quiet" data-action="close" aria-label=${t("Close")} onClick=${onClose}>×</button>`
        }
      </div>
      <div class="modal-body">${children}</div>
    </dialog>
  `;
}

/**
 * A modal at the side of the screen.
 * @param {Props} props
 */
export function Drawer(props) {
  return html`<${Modal} ...${props} class="drawer ${props.class ?? ""}" />`;
}
