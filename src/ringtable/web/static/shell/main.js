/** Draws the page that the address names. Links between pages are ordinary links. */
import { syncBelongings } from "./account/belongings.js";
import { ClaimQuestion } from "./account/claim.js";
import { LINK_PAGES, MailedLinkPage } from "./account/mailed-links.js";
import { messageOf, readReference, syncKeyRing } from "./api.js";
import { installWorker } from "./app/install.js";
import { renewSubscription } from "./app/push.js";
import { t } from "./i18n.js";
import { readCorrectedReference } from "./packs.js";
import { findGame, loadPage, loadStyles, useLoaded } from "./pages.js";
import { Failure, Loading } from "./pieces/notice.js";
import { html, render, useErrorBoundary } from "./preact.js";
import { ReplayPage } from "./replay/index.js";
import { StartPage } from "./start/start-page.js";
import { Table } from "./table/table.js";
import { onLogin, takeHostKey } from "./tokens.js";

function App() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault) return html`<${Failure} message=${t("The page ran into a fault. Your game is saved.")} />`;
  const [, section, id, name] = location.pathname.split("/");
  if (section === "tables" && name === "replay") return html`<${ReplayPage} id=${id} />`;
  if (section === "tables") return html`<${Table} id=${id} />`;
  if (section === "tournaments") return html`<${RecordsPage} load=${() => import("./tournaments/page.js")} id=${id} />`;
  if (section === "profile") return html`<${RecordsPage} load=${() => import("./profile/page.js")} />`;
  if (section in LINK_PAGES) return html`<${MailedLinkPage} name=${section} />`;
  if (section === "games") return html`<${Guide} id=${id} name=${name} />`;
  return html`<${StartPage} />`;
}

/** @param {{load: () => Promise<{default: unknown}>, id?: string}} props */
function RecordsPage({ load, id }) {
  const { value, failure } = useLoaded(
    () => Promise.all([load(), loadStyles("/static/shell/styles/records-page.css")]),
    [],
  );
  if (failure) return html`<${Failure} message=${messageOf(failure)} />`;
  return value ? html`<${value[0].default} id=${id} />` : html`<${Loading} />`;
}

/** @param {{id: string, name: "lesson" | "reference" | "correct" | "decks"}} props */
function Guide({ id, name }) {
  const { value, failure } = useLoaded(async () => {
    const game = await findGame(id);
    const read = name === "reference" ? readCorrectedReference : readReference;
    const [Page, reference] = await Promise.all([loadPage(game, name), read(id)]);
    if (!Page) throw new Error(t("There is nothing at this address."));
    document.title = `${game.title} · Ringtable`;
    return html`<${Page} game=${game} reference=${reference} />`;
  }, []);
  return failure ? html`<${Failure} message=${messageOf(failure)} />` : (value ?? html`<${Loading} />`);
}

// A page brought back by the Back button would show games as they stood when it was left.
// Until it has been loaded again, it must not show the hand of whoever was at the screen.
addEventListener("pagehide", (event) => event.persisted && document.body.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && location.reload());
takeHostKey();
addEventListener("hashchange", () => takeHostKey() && location.reload());
const belongings = syncBelongings();
// A table needs no pack of the account's, and draws its decks when they come.
await Promise.all([syncKeyRing(), location.pathname.startsWith("/tables/") || belongings]);
render(html`<${App} /><${ClaimQuestion} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
installWorker();
renewSubscription();
onLogin(renewSubscription);
