/** What a game's lesson and reference take from the shell. See docs/add-a-game.md. */
export { readReference } from "../api.js";
export { readCorrectedReference } from "../packs.js";
export { readDocument, readLesson } from "./document.js";
export { LessonPage } from "./lesson.js";
export { chapter, topic } from "./outline.js";
export { revealOnMap } from "./panning.js";
export { Prose } from "./prose.js";
export { ReferencePage, Rule } from "./reference.js";
export { rulesSection } from "./sections.js";
