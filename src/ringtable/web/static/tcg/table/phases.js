/** The phases of a turn, and the stops: where the table waits for the player. They are standing orders. */
import { callTable } from "../../shell/api.js";
import { messageOf, recall, remember, t, tip, toast } from "../../shell/index.js";
import { useRoom } from "../../shell/online/context.js";
import { otherPeople } from "../../shell/online/people.js";
import { html, useEffect } from "../../shell/preact.js";
import { capital } from "../cards/card.js";
import { useTable } from "../types.js";

const PHASES = ["fellowship", "shadow", "maneuver", "archery", "assignment", "skirmish", "regroup"];
const ONLY_WAY = "nothing-to-do";
const USUAL_ORDERS = [ONLY_WAY, "spot-all"];
const PRESET = "tcg.preset-tables";
const MOST_REMEMBERED = 50;

/** @param {unknown} error */
const complain = (error) => toast(messageOf(error));

/** With no one online to read anything into a quick answer, a new table skips empty windows. */
export function usePreset() {
  const room = useRoom();
  const table = room?.table;
  useEffect(() => {
    /** @type {string[]} */
    const preset = recall(PRESET) ?? [];
    if (!room || !table || table.result || otherPeople(table).length || preset.includes(table.id)) return;
    remember(PRESET, [...preset.slice(-MOST_REMEMBERED), table.id]);
    const bare = table.held.filter((seat) => !table.settings[seat].orders.length);
    const orders = USUAL_ORDERS.filter((order) => order in room.game.orders);
    for (const seat of bare)
      callTable("PUT", table.id, "settings", { query: { seat }, body: { orders } }).catch(complain);
  }, [table?.id]);
}

export function Phases() {
  const { view, reference } = useTable();
  const room = useRoom();
  const orders = room?.table.seat && !room.table.result ? room.table.settings[room.table.seat].orders : null;

  /** @type {(order: string, label: string, means: boolean) => unknown} `means` is what a tick says of the order. */
  function box(order, label, means) {
    if (!room || !orders || !(order in room.game.orders)) return null;
    const given = orders.includes(order);
    const toggle = () =>
      room.request("PUT", "settings", { orders: given ? orders.filter((one) => one !== order) : [...orders, order] });
    return html`<input type="checkbox" name=${order} aria-label=${label} checked=${given === means}
      ...${tip(means ? room.game.orders[order].gives_away : label)} onChange=${() => toggle().catch(complain)} />`;
  }

  return html`
    <section class="phases" data-part="phases" aria-label=${t("Phases")}>
      <ol>
        ${PHASES.map(
          (phase) => html`
            <li key=${phase} aria-current=${phase === view.phase ? "step" : undefined}>
              <label>
                ${capital(reference.words[`timing:${phase}`])}
                ${phase === view.phase && view.fierce && html`<small>${reference.words["keyword:fierce"]}</small>`}
                ${box(`pass-${phase}`, t("Stop here: {phase}", { phase: reference.phases[phase] }), false)}
              </label>
            </li>
          `,
        )}
        <li class="muted">${t("Moves: {n} of {limit}", { n: view.moves, limit: view.move_limit })}</li>
      </ol>
      ${
        orders &&
        html`
          <label class="only-way">
            ${box(ONLY_WAY, t("Pass for me when I can do nothing"), true)} ${t("Pass for me when I can do nothing")}
          </label>
        `
      }
    </section>
  `;
}
