/** The start page's link to the lesson. */
import { t } from "../../../shell/index.js";

export default { name: "teams", title: t("Lesson: team play"), line: t("Share a side with a partner.") };
