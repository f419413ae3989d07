/** What the keywords with rules of their own mean. */
import { t } from "../../shell/index.js";

/** @type {Record<string, string>} */
export const GLOSSARY = {
  archer: t("An archer deals one wound in the archery phase."),
  damage: t("Damage adds wounds when its side wins a skirmish."),
  fierce: t("A fierce minion fights a second time."),
  defender: t("A defender may be assigned to that many more minions."),
  ambush: t("Ambush adds twilight when the Free Peoples assign this minion."),
  sanctuary: t("A turn that starts at a sanctuary heals up to five wounds."),
  unhasty: t("An unhasty character fights only at home, or when a Gandalf card allows it."),
};
