/** Boxes that float above everything, open dialogs included. */

/**
 * @param {string} id
 * @param {string} role
 */
export function createLayer(id, role) {
  const element = Object.assign(document.createElement("div"), { id, role, popover: "manual" });
  element.className = "parchment";
  document.body.append(element);
  return element;
}

/**
 * The top layer is stacked in the order of showing.
 * @param {HTMLElement} layer
 */
export function raise(layer) {
  layer.togglePopover(false);
  layer.togglePopover(true);
}
