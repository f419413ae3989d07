/** The lessons, and the one that the page's address names. */
import { t } from "../../../shell/index.js";
import factions from "./factions.js";
import { POSITION } from "./position.js";
import { STEPS } from "./steps.js";
import teams from "./teams.js";

/** @type {import("../../../shell/guide/types.js").Lesson} */
const first = {
  title: t("Guided first game"),
  stored: "wotr-lesson",
  options: {},
  seats: ["free", "shadow"],
  position: POSITION,
  steps: STEPS,
};

const NAMED = new Map(Object.entries({ factions, teams }));

export const LESSON = NAMED.get(new URLSearchParams(location.search).get("name") ?? "") ?? first;
