/** All that a game's pages take from the shell, besides `preact.js`. See docs/add-a-game.md. */
export { createTable, deleteTable, messageOf, readTable } from "./api.js";
export { language, N_, plural, t } from "./i18n.js";
export { ChatButton, OnlineMenuItems, Players } from "./online/bar.js";
export { Rematch } from "./online/rematch.js";
export { loadPage, loadStyles, useLoaded } from "./pages.js";
export { LanguageSwitch } from "./pieces/language-switch.js";
export { Log } from "./pieces/log.js";
export { Menu } from "./pieces/menu.js";
export { Drawer, Modal } from "./pieces/modal.js";
export { Failure, Loading } from "./pieces/notice.js";
export { OptionList } from "./pieces/option-list.js";
export { StatusLine } from "./pieces/status-line.js";
export { toast } from "./pieces/toast.js";
export { hideTip, Tip, tip } from "./pieces/tooltip.js";
export { useViewAfter } from "./replay/index.js";
export { recall, remember } from "./storage.js";
export { Table } from "./table/table.js";
