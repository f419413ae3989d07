/** The middle of the table: the active locations, the cards at each, and who would win there now. */
import { plural, t, useTip } from "../../shell/index.js";
import { html } from "../../shell/preact.js";
import { Emblem, Icon, Scene, skyOf } from "./art.js";
import { pathIcon, Stat } from "./cards.js";
import { AboutLocation, Emblems, kindOf, Worth } from "./locations.js";
import { Held, InPlay, Target } from "./pieces.js";
import { enemyOf, useTable } from "./types.js";

/** @import { Active, Side } from "./types.js" */

/** A location widens only for more cards on a side than this. */
const ROOM_FOR = 2;

export function Field() {
  const { view } = useTable();
  const active = [...view.battlegrounds, ...(view.path ? [view.path] : [])];
  const aside = [...view.resolving, ...view.this_round];
  return html`
    <section class="battlefield" data-part="field" data-zone aria-label=${t("Active locations")}>
      ${active.map((one) => html`<${Front} key=${one.id} active=${one} />`)}
      ${
        !active.length &&
        html`
          <p class="battlefield-empty">
            <${Icon} id="ring" />${view.phase === "set-up" && t("The first locations open once the hands are ready.")}
          </p>
        `
      }
      ${
        aside.length > 0 &&
        html`<div class="aside">
        <small>${view.resolving.length ? t("Being played") : t("This round")}</small>
        ${aside.map((id) => html`<${Held} key=${id} id=${id} small />`)}
      </div>`
      }
      <${Target} place="table" />
    </section>
  `;
}

/** @param {{active: Active}} props */
function Front({ active }) {
  const { reference, view, near, outcome } = useTable();
  const tip = useTip();
  const location = reference.locations[active.id];
  const decided = outcome?.location === active.id ? outcome : null;
  const widest = Math.max(active.attackers.length, active.defenders.length, ROOM_FOR);
  const fought = decided || view.combat?.place === active.place;
  return html`
    <article class="front ${skyOf(location)}" data-part=${location.kind} data-place=${active.place} data-zone
      data-fought=${fought ? "" : undefined} data-subject=${fought ? "" : undefined}
      aria-label=${location.name} style=${{ "--cards": widest }}>
      <${Rank} active=${active} side=${enemyOf(near)} />
      <div class="site">
        <div class="site-view" tabindex="0" ...${tip(() => html`<${AboutLocation} id=${active.id} />`)}>
          <${Scene} of=${active.id} />
          <${Worth} location=${location} />
          <div><h2>${location.name}</h2><small>${kindOf(location)}</small></div>
          <span class="site-walls ${active.razed ? "is-razed" : ""}">
            <${Stat} icon="shield" n=${location.defense} />
          </span>
        </div>
        <${Balance} active=${active} decided=${decided} fought=${Boolean(fought)} />
      </div>
      <${Rank} active=${active} side=${near} />
      <${Target} place=${active.place} />
    </article>
  `;
}

/** @type {(active: Active, side: Side, defends: boolean) => string} */
const iconAt = ({ place }, side, defends) => (place === "path" ? pathIcon(side) : defends ? "shield" : "sword");

/** @param {{active: Active, side: Side}} props One side's cards at a location. */
function Rank({ active, side }) {
  const location = useTable().reference.locations[active.id];
  const defends = location.side === side;
  const icon = iconAt(active, side, defends);
  const tokens = active.tokens[defends ? "defense" : "attack"];
  return html`
    <div class="rank is-${side}">
      <span class="rank-who">
        <small>${defends ? t("Defense") : t("Attack")}</small>
        <${Emblems} factions=${location.kind === "path" ? [side] : location[defends ? "defenders" : "attackers"]} />
        ${tokens > 0 && html`<${Stat} icon=${icon} n="+${tokens}" />`}
      </span>
      <div class="spread">
        ${active[defends ? "defenders" : "attackers"].map(
          (fighter) => html`<${InPlay} key=${fighter.card} id=${fighter.card} fighter=${fighter} icon=${icon} />`,
        )}
      </div>
    </div>
  `;
}

/** @param {{side: Side | null, points: number, path: boolean}} props What a combat gives, and to whom. */
export function Prize({ side, points, path }) {
  const { names } = useTable().reference;
  if (!side) return t("Tied: no one scores");
  const prize =
    path && side === "shadow" ? t("+{n} corruption", { n: points }) : plural("+{n} point", "+{n} points", points);
  return html`<${Emblem} of=${side} /><span><span class="prize-side">${names[side]} </span><b>${prize}</b></span>`;
}

/** @param {{active: Active, decided: import("./story.js").Outcome | null, fought: boolean}} props */
function Balance({ active, decided, fought }) {
  const defender = useTable().reference.locations[active.id].side;
  const attacker = enemyOf(defender);
  const { attack, defense, winner, points } = decided ?? active;
  const about = () => html`
    <p>
      ${t("Attack {attack} against defense {defense}. The attackers need more than the defenders to win.", {
        attack,
        defense,
      })}
    </p>
    <p>${t("Of the defense, {n} is the place’s own and costs no card.", { n: active.walls })}</p>
    ${active.razed && html`<p>${t("It has been conquered before, so its printed defense does not count.")}</p>`}
  `;
  return html`
    <div class="balance is-${winner}" data-part="balance" data-winner=${winner} tabindex="0" ...${useTip()(about)}>
      <span class="total is-${attacker}" data-total="attack" key="a${attack}">
        <${Icon} id=${iconAt(active, attacker, false)} />${attack}
      </span>
      <span class="verdict">
        <small>${fought ? t("Result") : t("If fought now")}</small>
        <span><${Prize} side=${winner} points=${points} path=${active.place === "path"} /></span>
      </span>
      <span class="total is-${defender}" data-total="defense" key="d${defense}">
        <${Icon} id=${iconAt(active, defender, true)} />${defense}
      </span>
    </div>
  `;
}
