/** The table controller: opens a table and hands it to the game's page. */
import { messageOf, readReference } from "../api.js";
import { findGame, loadPage, useLoaded } from "../pages.js";
import { Failure, Loading } from "../pieces/notice.js";
import { hideTip } from "../pieces/tooltip.js";
import { toast } from "../pieces/toast.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../preact.js";
import { CatchUp } from "../replay/index.js";
import { Curtain, SeatOffer } from "./curtain.js";
import { PlainTable } from "./plain-table.js";
import { Session } from "./session.js";

/** @import { Component, TableProps } from "../types.js" */
/** @import { Shown } from "./session.js" */

/**
 * @typedef {object} Props
 * @property {string} id
 * @property {Component} [wrap] Drawn in place of the game's page, which it gets as `Page`.
 * @property {boolean} [curtain] False shows each hot-seat hand without asking.
 * @property {string} [seat] Of several held seats, the only one ever shown. `choose` acts for all.
 */

/** @param {Props} props */
export function Table(props) {
  return html`<${OpenTable} key=${props.id} ...${props} />`;
}

/** @param {Props} props */
function OpenTable({ id, wrap, curtain = true, seat }) {
  const [, setShown] = useState(/** @type {Shown | null} */ (null));
  const session = useMemo(() => new Session(id, curtain, setShown, toast, seat), []);
  useEffect(() => {
    session.open();
    return () => session.close();
  }, []);
  const { table, failure, ...shown } = session.shown;

  const loaded = useLoaded(async () => {
    if (!table) return null;
    document.title = `${table.title} · Ringtable`;
    const game = await findGame(table.game);
    const [Page, reference] = await Promise.all([
      loadPage(game, "table"),
      readReference(game.id, table.options),
    ]);
    return { game, reference, Page: Page ?? PlainTable };
  }, [table?.game]);

  // A tooltip may be showing a card of the hand that has just been put away.
  useLayoutEffect(hideTip, [table?.seat]);
  useEffect(() => void (table?.trouble && toast(table.trouble)), [table?.trouble]);

  if (failure || loaded.failure) {
    return html`<${Failure} message=${failure ?? messageOf(loaded.failure)} />`;
  }
  if (!table || !loaded.value) return html`<${Loading} />`;

  const { game, reference, Page } = loaded.value;
  /** @type {TableProps} */
  const props = { ...shown, game, table, reference, choose: session.choose, undo: session.undo };
  return html`
    <${wrap ?? CatchUp} ...${props} Page=${Page} />
    ${shown.handover && html`<${Curtain} ...${props} onLift=${session.liftCurtain} />`}
    ${!table.held.length && !table.result && html`<${SeatOffer} id=${id} />`}
  `;
}
