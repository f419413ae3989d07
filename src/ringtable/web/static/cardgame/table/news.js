/** What the news and the short log show of events. */

import { NewsBox, plural, t } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Icon } from "./art.js";
import { ShownCard } from "./cards.js";
import { Prize } from "./field.js";
import { LocationName } from "./locations.js";
import { runsOf } from "./story.js";
import { useTable } from "./types.js";

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Outcome } from "./story.js" */
/** @import { Reference } from "./types.js" */

const RECENT_EVENTS = 60;

/** @type {(run: GameEvent[], reference: Reference) => string} */
function lineOf(run, { names }) {
  const [{ kind, data, text }] = run;
  if (run.length === 1) return text;
  const values = { player: names[data.player] };
  if (kind === "draw") return plural("{player}: drew {n} card.", "{player}: drew {n} cards.", run.length, values);
  if (kind === "look")
    return plural("{player}: looked at {n} card.", "{player}: looked at {n} cards.", run.length, values);
  return plural("{player}: cycled {n} card.", "{player}: cycled {n} cards.", run.length, values);
}

/** @param {{outcome: Outcome | null}} props */
export const News = ({ outcome }) => html`<${RecentLog} /><${CurrentScene} outcome=${outcome} />`;

/** @param {{outcome: Outcome | null}} props */
function CurrentScene({ outcome }) {
  const { reference, news } = useTable();
  const { scene } = news;
  if (!scene) return null;
  const card = scene.find(({ kind }) => ["play", "move", "use"].includes(kind))?.data.card;
  const side = outcome?.winner ?? reference.players[scene[0].data.player]?.side;
  /** @param {GameEvent[]} run */
  const line = (run) =>
    run[0].kind === "activate"
      ? html`
          <p>
            <b><${LocationName} id=${run[0].data.location} />.</b> ${reference.locations[run[0].data.location].text}
          </p>
        `
      : html`<p data-kind=${run[0].kind}>${lineOf(run, reference)}</p>`;
  return html`
    <${NewsBox} ...${news} class="is-${side}">
      ${
        outcome
          ? html`<${Report} outcome=${outcome} />`
          : html`
              <div class="told">${card && html`<${ShownCard} id=${card} />`}<div>${runsOf(scene).map(line)}</div></div>
            `
      }
    <//>
  `;
}

/** @param {{outcome: Outcome}} props */
function Report({ outcome: { location, attack, defense, winner, points, fates } }) {
  const { locations, cards } = useTable().reference;
  /** @type {(pile: string, icon: string, title: string) => unknown} */
  function list(pile, icon, title) {
    const names = Object.keys(fates)
      .filter((id) => fates[id] === pile)
      .map((id) => cards[id].name);
    return names.length > 0 && html`<p><${Icon} id=${icon} /> <i>${title}:</i> ${names.join(", ")}</p>`;
  }
  return html`
    <div class="report" data-part="report">
      <h3><${LocationName} id=${location} /></h3>
      <p>${t("Attack {attack} against defense {defense}", { attack, defense })}</p>
      <p class="report-prize">
        <${Prize} side=${winner} points=${points} path=${locations[location].kind === "path"} />
      </p>
      ${list("eliminated", "cross", t("Eliminated cards"))}${list("cycle", "cycle", t("Cycled cards"))}
    </div>
  `;
}

function RecentLog() {
  const { reference, news } = useTable();
  const runs = runsOf(news.told.slice(-RECENT_EVENTS).filter(({ text }) => text));
  return html`
    <div class="recent-log" aria-hidden="true">
      ${runs.map((run) => {
        const [{ n, kind, data }] = run;
        const side = data.side ?? reference.players[data.player]?.side ?? reference.cards[data.card]?.side;
        return html`<p key=${n} class="is-${side}" data-kind=${kind}>${lineOf(run, reference)}</p>`;
      })}
    </div>
  `;
}
