/** The start page's link to the lesson. */
import { t } from "../../../shell/index.js";

export default { name: "factions", title: t("Lesson: factions"), line: t("Wake the Ents, in five minutes.") };
