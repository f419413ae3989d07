/** Showing an owner's own picture of a card. */
import { useLoaded } from "../pages.js";
import { html } from "../preact.js";
import { useStored } from "../storage.js";
import { picturesOf, tallyOf } from "./store.js";

/**
 * Nothing, unless this browser has one.
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.id
 * @param {"art" | "whole" | "inset" | "backdrop"} [props.as] `art` fills the card's window for a picture, and
 *   `backdrop` lies faintly behind its parent's text.
 */
export function OwnPicture({ game, id, as = "art" }) {
  const tally = useStored(tallyOf(game));
  const pictures = tally ? picturesOf(game) : null;
  return pictures && html`<${Loaded} pictures=${pictures} id=${id} as=${as} />`;
}

/** @param {{pictures: ReturnType<typeof picturesOf>, id: string, as: string}} props */
function Loaded({ pictures, id, as }) {
  useLoaded(() => pictures.addresses, [pictures]);
  const src = pictures.ready?.get(id);
  return src && html`<img class="own-picture is-${as}" src=${src} alt="" draggable=${false} />`;
}
