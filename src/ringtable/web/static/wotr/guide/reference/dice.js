/** What each face of an Action die can be spent on (chapter IV). */
import { t } from "../../../shell/index.js";

/** @type {Record<string, string[]>} */
export const DIE_USES = {
  character: [
    t("Move or attack with one Army that has a Leader or character; or move your characters; or play a card with this icon."),
    t("**Free Peoples only:** move the Fellowship, hide it, or separate Companions."),
  ],
  army: [
    t("Move up to two Armies; or attack with one; or play a card with this icon."),
    t("The Free Peoples have it only on their Muster/Army face."),
  ],
  muster: [
    t("Move one of your nations a step toward war; or recruit for nations at war; or play a card with this icon."),
    t("**Shadow only:** bring a Minion into play."),
  ],
  "muster-army": [t("Spend it as a Muster die or as an Army die.")],
  event: [t("Play any card, whatever its icon; or draw a card from either of your decks.")],
  "will-of-the-west": [
    t("**Free Peoples only:** spend it as any other face; or bring Aragorn or Gandalf the White into play."),
  ],
  eye: [t("**Shadow only:** it gives no action, and goes into the Hunt Box.")],
};
