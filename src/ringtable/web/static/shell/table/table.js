/** The table controller: opens a table and hands it to the game's page. */
import { useAccountName } from "../account/login.js";
import { LogInOffer, wayBack } from "../account/way-back.js";
import { messageOf, persist, readTableReference } from "../api.js";
import { followLink } from "../online/links.js";
import { Room } from "../online/room.js";
import { findGame, loadPage, useLoaded } from "../pages.js";
import { useOneGesture } from "../pieces/gesture.js";
import { Failure, Loading } from "../pieces/notice.js";
import { toast } from "../pieces/toast.js";
import { hideTip } from "../pieces/tooltip.js";
import { Planner } from "../plans/planner.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../preact.js";
import { CatchUp } from "../replay/index.js";
import { Handover } from "./curtain.js";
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
  useOneGesture();
  const link = useLoaded(() => persist(() => followLink(props.id)).then(() => true), [props.id]);
  // Sitting down and logging in or out change the seats held, so the table is opened afresh.
  const account = useAccountName();
  const [sittings, setSittings] = useState(0);
  if (!link.value) return link.failure ? html`<${Failure} message=${messageOf(link.failure)} />` : html`<${Loading} />`;
  return html`
    <${OpenTable} key="${props.id} ${sittings} ${account}" ...${props} reopen=${() => setSittings(sittings + 1)} />
  `;
}

/** @param {Props & {reopen: () => void}} props */
function OpenTable({ id, wrap, curtain = true, seat, reopen }) {
  const account = useAccountName();
  const [, setShown] = useState(/** @type {Shown | null} */ (null));
  const session = useMemo(() => new Session(id, curtain, setShown, toast, seat), []);
  useEffect(() => {
    session.open();
    return () => session.close();
  }, []);
  const { table, failure, forbidden, chat, ...shown } = session.shown;

  const loaded = useLoaded(async () => {
    if (!table) return null;
    document.title = `${table.title} · Ringtable`;
    const game = await findGame(table.game);
    const [Page, reference] = await Promise.all([loadPage(game, "table"), persist(() => readTableReference(id))]);
    return { game, reference, Page: Page ?? PlainTable };
  }, [table?.game]);

  // A tooltip may be showing a card of the hand that has just been put away.
  useLayoutEffect(hideTip, [table?.seat]);
  useEffect(() => void (table?.trouble && toast(table.trouble)), [table?.trouble]);

  if (failure || loaded.failure) {
    return html`<${Failure} message=${failure ?? messageOf(loaded.failure)}>
      ${forbidden && html`<p>${wayBack(account)}</p><${LogInOffer} />`}
    <//>`;
  }
  if (!table || !loaded.value) return html`<${Loading} />`;

  const { game, reference, Page } = loaded.value;
  const hints = !wrap && !table.rated && !table.tournament && !table.result && table.held.length > 0;
  /** @type {TableProps} */
  const props = { ...shown, game, table, reference, hints, choose: session.choose, undo: session.undo };
  const page = html`
    <${wrap ?? Planner} ...${props} Page=${Page} Inner=${CatchUp} />
    ${shown.handover && html`<${Handover} ...${props} onLift=${session.liftCurtain} />`}
  `;
  if (wrap) return page;
  return html`
    <${Room} game=${game} table=${table} online=${shown.online} chat=${chat} events=${shown.events}
      request=${session.request} reopen=${reopen}>
      ${page}
    <//>
  `;
}
