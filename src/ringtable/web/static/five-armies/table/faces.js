/** What each face of an Action die does. */
import { Prose } from "../../shell/guide/prose.js";
import { t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";

/** @type {Record<string, string>} */
export const FACES = {
  army: t("**Army.** Move two Armies one region each; or attack with one, which may move first."),
  character: t("**Character.** Move an Army with Leadership two regions; or attack with it, after a move if you like; or move your characters."),
  muster: t("**Muster.** Flip a recruitment token in each of two regions; or rally two Armies."),
  event: t("**Event.** Draw an Event card and a Story card; or play any card. Other faces play the cards that show their icon."),
  eye: t("**Lidless Eye.** Add a Goblin at each Mustering Point; or act as with an Army die, but only with Armies that have Goblins."),
  will: t("**Will of the West** counts as any face of the Free Peoples’ die."),
};

/** @param {{face: string}} props A face such as `muster-army` is either of its halves. */
export const AboutFace = ({ face }) => html`<div class="about">${face.split("-").map((half) => html`<p><${Prose} text=${FACES[half]} /></p>`)}</div>`;
