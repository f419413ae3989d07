/** The guided first game. */
import { LessonPage } from "../shell/guide/index.js";
import { t } from "../shell/index.js";
import { html } from "../shell/preact.js";
import LESSON from "./guide/script.js";

/**
 * @type {import("../shell/guide/types.js").Sight} A place is lit only once its card is picked up, so it comes first.
 */
const SIGHT = {
  controls(keys) {
    const gestures = [keys.slice(0, 2).join(" "), keys[0]].map((gesture) => `[data-keys="${gesture}"]`);
    return [...gestures, `[data-card="${keys[0].split(":")[1]}"]`];
  },
  options({ options, places }) {
    const keys = Object.values(places).flatMap((gestures) =>
      Object.values(gestures).flatMap((gesture) => gesture.slice(1)),
    );
    return [
      ...options,
      ...keys.map((key) => ({ key, label: key === "to:reserve" ? t("To reserve") : t("Play here") })),
    ];
  },
};

/** @param {import("../shell/types.js").GuideProps} props */
export default function Lesson({ game }) {
  return html`<${LessonPage} game=${game} lesson=${LESSON} sight=${SIGHT} />`;
}
