/** Composing a plan: the game's own page is drawn with the server's rehearsal in place of the table. */
import { callTable, messageOf } from "../api.js";
import { t } from "../i18n.js";
import { otherPeople } from "../online/people.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useMemo, useRef, useState } from "../preact.js";
import { PlanContext } from "./context.js";
import { ComposedPlan, KeptPlan } from "./dialogs.js";

/** @import { Component, TableAnswer, TableProps } from "../types.js" */
/** @import { Sketch } from "./context.js" */

/** @param {TableProps} props */
function mayPlan({ game, table }) {
  const waits = table.held.length === 1 && !table.result && table.waiting_for !== table.seat;
  const begun = !table.awaits_players && !table.sides_open;
  return waits && begun && otherPeople(table).length > 0 && Object.keys(game.allowances).length > 0;
}

/** @param {TableProps & {Inner: Component, Page: Component}} props */
export function Planner({ Inner, ...props }) {
  const { table, game } = props;
  const waiting = mayPlan(props);
  const [rehearsed, setRehearsed] = useState(/** @type {(Sketch & {serial: number}) | null} */ (null));
  const [allows, setAllows] = useState(/** @type {string[][]} */ ([]));
  const [reviewing, setReviewing] = useState(false);
  const [busy, setBusy] = useState(false);
  /** A page may send keys one after another before it is drawn again. */
  const latest = useRef({ keys: /** @type {string[]} */ ([]), serial: 0, pending: false }).current;
  const sketch = waiting ? rehearsed : null;
  const shown = useMemo(() => sketch && sketched(table, sketch), [table, sketch]);
  const kept = table.plans[table.seat ?? ""];
  const queued = kept && !kept.lapsed ? kept.actions : [];

  /** @param {string[]} keys Throws what the server refuses. An answer that was overtaken is dropped. */
  async function rehearse(keys) {
    const [serial, version] = [++latest.serial, table.version];
    latest.pending = true;
    setBusy(true);
    try {
      const answer = await callTable("POST", table.id, "rehearsal", { body: { version, keys } });
      if (serial !== latest.serial) return null;
      const next = { ...answer, keys, version, serial };
      latest.keys = keys;
      setRehearsed(next);
      setAllows((all) => all.slice(0, answer.actions.length));
      setReviewing(Boolean(answer.end));
      return sketched(table, next);
    } finally {
      latest.pending = false;
      setBusy(false);
    }
  }

  /** @param {string[]} keys */
  async function choose(keys) {
    if (latest.pending) return null;
    const all = [...latest.keys];
    for (const key of keys) key === "undo" ? all.pop() : all.push(key);
    return rehearse(all).catch((error) => {
      toast(messageOf(error));
      return null;
    });
  }

  function stop() {
    latest.serial += 1;
    setRehearsed(null);
    setReviewing(false);
  }

  /** From the actions that are queued, if they can still be played. */
  function begin() {
    setAllows(queued.map((action) => action.allows));
    rehearse(queued.flatMap((action) => action.keys))
      .catch(() => rehearse([]))
      .then(
        (shown) =>
          shown?.decision && toast(t("Play your next actions as usual. For now they are only a plan."), "news"),
      )
      .catch((error) => toast(messageOf(error)));
  }

  // A plan is saved only for the version whose rehearsal its owner has been shown.
  useEffect(() => {
    function giveUp() {
      stop();
      if (rehearsed) toast(t("The game has moved on, so the plan was not saved."), "news");
    }
    if (!waiting || !rehearsed) return giveUp();
    rehearse(latest.keys).then(() => toast(t("The game has moved on. Look over your plan."), "news"), giveUp);
  }, [table.version, waiting]);

  function open() {
    if (sketch) sketch.actions.length ? setReviewing(true) : stop();
    else if (queued.length) setReviewing(true);
    else begin();
  }

  const undo = () => choose(["undo"]);
  const composing = shown && { table: shown, choose, undo, busy, hints: false };
  const planning = waiting ? { sketch, count: (sketch?.actions ?? queued).length, open } : null;
  const close = () => setReviewing(false);
  return html`
    <${PlanContext.Provider} value=${planning}>
      <${Inner} ...${props} ...${composing} />
      ${
        reviewing &&
        sketch &&
        html`<${ComposedPlan} sketch=${sketch} allows=${allows} onAllow=${setAllows} onUndo=${undo} onEnd=${stop}
          onClose=${sketch.keys.length ? close : stop} />`
      }
      ${
        reviewing &&
        !sketch &&
        queued.length > 0 &&
        html`<${KeptPlan} game=${game} actions=${queued} onChange=${begin} onClose=${close} />`
      }
    <//>
  `;
}

/**
 * Its version is one that no real table has, so that a page takes each rehearsal for a new position.
 * @param {TableAnswer} table
 * @param {Sketch & {serial: number}} sketch
 * @returns {TableAnswer}
 */
function sketched(table, { turn, view, decision, keys, end, serial }) {
  const asked = decision ? table.seat : table.waiting_for;
  const position = { turn, view, decision, waiting_for: asked, status: end ?? "", can_undo: keys.length > 0 };
  return { ...table, ...position, version: -serial, rehearsed: true };
}
