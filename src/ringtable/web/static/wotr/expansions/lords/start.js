/** The start page's link to the lesson. */
import { t } from "../../../shell/index.js";

export default { name: "lords", title: t("Lesson: Lords"), line: t("Keepers, their dice and Sméagol.") };
