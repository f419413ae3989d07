/** The score, the corruption, and the journey from the first path to the last. */
import { Modal, t, useTip } from "../../shell/index.js";
import { html, useState } from "../../shell/preact.js";
import { Emblem, Icon, Scene } from "./art.js";
import { LocationName } from "./locations.js";
import { SIDES, useTable } from "./types.js";

export function Score() {
  const { view, reference } = useTable();
  const tip = useTip();
  const [open, setOpen] = useState(false);
  const most = reference.winning_lead;
  const lead = Math.max(-most, Math.min(most, view.sides.free.score - view.sides.shadow.score));
  const rule = t(
    "A lead of {n} at the end of a round wins at once. Otherwise the higher score wins after path " +
      "{last}, and a tie goes to the Shadow.",
    { n: most, last: view.last_path },
  );
  return html`
    <section class="score" data-part="score" aria-label=${t("Score")}>
      <button class="score-sides" data-action="score" ...${tip(() => rule)} onClick=${() => setOpen(true)}>
        ${SIDES.map(
          (side) => html`
            <span class="score-side is-${side}" data-side=${side}>
              <${Emblem} of=${side} /><b key=${view.sides[side].score}>${view.sides[side].score}</b>
              <small>${reference.names[side]}</small>
            </span>
          `,
        )}
        <span class="score-lead" style=${{ "--free": `${50 + (50 * lead) / most}%` }} />
      </button>
      <${Journey} />
      <p class="score-corruption" tabindex="0"
        ...${tip(() => t("Each corruption is a point for the Shadow, and is counted in its score."))}>
        <${Icon} id="corruption" /><span>${t("Corruption")}</span><b>${view.corruption}</b>
      </p>
      ${
        open &&
        html`
          <${Modal} title=${t("Score")} onClose=${() => setOpen(false)}>
            <${Tally} /><p class="tally-rule muted">${rule}</p><${ToCome} />
          <//>
        `
      }
    </section>
  `;
}

function Journey() {
  const { view, reference } = useTable();
  const tip = useTip();
  const steps = Array.from({ length: view.last_path }, (_, index) => {
    const paths = Object.values(reference.locations).filter(({ number }) => number === index + 1);
    const walked = view.walked.filter((id) => paths.some((path) => path.id === id));
    /** @param {string} id */
    const holder = (id) => SIDES.find((side) => view.sides[side].scored.includes(id));
    const last = walked.at(-1);
    const state = !last ? "ahead" : last === view.path?.id ? "here" : (holder(last) ?? "tied");
    const about = () => html`
      <h3>${t("Path {n}", { n: index + 1 })}</h3>
      ${paths.map(({ id, name, text }) => {
        const side = holder(id);
        return html`
          <p class=${last && !walked.includes(id) ? "muted" : ""}>
            ${side && html`<${Emblem} of=${side} />`}<b>${name}.</b> ${text}
          </p>
        `;
      })}
    `;
    return html`
      <li class="is-${state}" aria-current=${state === "here" ? "step" : undefined} tabindex="0" ...${tip(about)}>
        ${index + 1}
      </li>
    `;
  });
  return html`<ol class="journey" data-part="journey" aria-label=${t("The journey")}>${steps}</ol>`;
}

/** @param {{totals?: Record<string, number>}} props What each side has won. `totals` are the final ones. */
function Tally({ totals }) {
  const { view, reference } = useTable();
  const columns = SIDES.map((side) => {
    const { score, scored, ring_points: rings } = view.sides[side];
    const total = totals?.[side] ?? score;
    const won = scored.map((id) => reference.locations[id]).filter(({ kind }) => side === "free" || kind !== "path");
    return html`
      <div class="is-${side}">
        <h3><${Emblem} of=${side} />${reference.names[side]}<b data-total=${side}>${total}</b></h3>
        ${won.map(({ id, points }) => html`<p><${LocationName} id=${id} /><b>${points}</b></p>`)}
        ${side === "shadow" && html`<p>${t("Corruption")}<b>${view.corruption}</b></p>`}
        ${total > score && html`<p>${t("Unused Ring tokens")}<b>${total - score}</b></p>`}
        ${!totals && rings > 0 && html`<p class="muted">${t("Unused Ring tokens, at the end")}<b>+${rings}</b></p>`}
      </div>
    `;
  });
  return html`<div class="tally">${columns}</div>`;
}

function ToCome() {
  const { unused } = useTable().view;
  return html`
    <h3>${t("Battlegrounds still to come")}</h3>
    <div class="tally">
      ${SIDES.map((side) => html`<div>${unused[side].map((id) => html`<p><${LocationName} id=${id} /></p>`)}</div>`)}
    </div>
  `;
}

/** @param {{result: import("../../shell/types.js").Result}} props */
export function FinalScore({ result }) {
  const { view, events } = useTable();
  const winner = Object.values(view.players).find((player) => result.winners.includes(player.seat))?.side;
  return html`
    <div class="ending-banner sky-${winner}" data-part="ending">
      <${Scene} of=${winner === "free" ? "dunedain" : "mordor"} />
      ${winner && html`<${Emblem} of=${winner} />`}
      <p>${result.text}</p>
    </div>
    <${Tally} totals=${events.findLast(({ kind }) => kind === "game-over")?.data ?? {}} />
  `;
}
