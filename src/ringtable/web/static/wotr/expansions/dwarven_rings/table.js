/** Each side's Dwarven Rings, and the dice that they re-roll. */
import { t, useTip } from "../../../shell/index.js";
import { html } from "../../../shell/preact.js";
import { ActionDie, Icon } from "../../table/art.js";
import { each } from "../../table/expansions.js";
import { useTable } from "../../table/types.js";

/** @import { Side } from "../../table/types.js" */

/** @param {{side: Side}} props */
function Rings({ side }) {
  const count = /** @type {any} */ (useTable().view).dwarven_rings?.[side];
  const explain = useTip();
  const about = () => t("After the roll, and before the first action, each can re-roll one Action die.");
  return (
    count > 0 &&
    html`<small class="dwarven-rings" data-part="dwarven-rings" ...${explain(about)}>
      <${Icon} id="ring" /> ${t("Dwarven Rings")}: <b>${count}</b>
    </small>`
  );
}

/** @type {import("../../table/expansions.js").Expansion} */
export default {
  verbs: { reroll: { spot: "die", inTray: true } },
  kinds: each(["dwarven-ring", "roll-on"], { withDice: true }),
  events: { "dwarven-ring": { surprise: true } },
  choicePicture: ({ side }, { verb, name }) => verb === "reroll" && html`<${ActionDie} side=${side} face=${name} />`,
  belowDice: Rings,
};
