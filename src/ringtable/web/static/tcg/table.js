/** The table of the Trading Card Game. Its parts are in `table/`. */
import { StatusLine, TableFrame, t, useFrame } from "../shell/index.js";
import { calledAs, openSeats } from "../shell/online/people.js";
import { html, useLayoutEffect } from "../shell/preact.js";
import { cardControls } from "./table/controls.js";
import { Field } from "./table/field.js";
import { Hand, Sheet, Spread } from "./table/hand.js";
import { marksOf, News, storyOf } from "./table/news.js";
import { Path, Twilight } from "./table/path.js";
import { Phases } from "./table/phases.js";
import { Seat, Standings } from "./table/seats.js";
import { CardTray } from "./table/tray.js";

/** @import { TableProps } from "../shell/types.js" */

/** @param {TableProps} props */
export default function TradingCardTable(props) {
  const { table } = props;
  if (table.arranged || !openSeats(table).length) return html`<${Game} ...${props} />`;
  const status = t("The game begins when everyone has sat down with a deck.");
  return html`<${StatusLine} ...${props} table=${{ ...table, decision: null, status }} />`;
}

/** @param {TableProps} props */
function Game(props) {
  const frame = useFrame(props, storyOf(props));
  const { table, view, viewer, replay, root } = frame;
  const seats = Object.keys(view.players);
  const near = viewer ?? (view.order.includes(view.mover) && replay ? view.mover : seats[0]);
  const others = [...seats.slice(seats.indexOf(near) + 1), ...seats.slice(0, seats.indexOf(near))];
  /** @param {string} seat */
  const nameOf = (seat) => calledAs(table.seats[seat]);

  // On a small screen the path and the field scroll sideways.
  useLayoutEffect(() => {
    for (const focus of root.current?.querySelectorAll('[data-here="true"], [data-now="true"]') ?? []) {
      const frame = focus.parentElement;
      if (focus instanceof HTMLElement)
        frame?.scrollTo({ left: focus.offsetLeft - (frame.clientWidth - focus.clientWidth) / 2 });
    }
  }, [view]);

  const slots = {
    track: html`<${Path} />`,
    board: html`
      <div class="play-area" onClick=${frame.onBackground}>
        <div class="rivals">${others.map((seat) => html`<${Seat} key=${seat} seat=${seat} />`)}</div>
        <${Field} /><${Seat} seat=${near} /><${Spread} />
      </div>
    `,
    summary: html`<${Twilight} />`,
    news: html`<${News} />`,
    tray: html`<${CardTray} />`,
    hand: html`<${Hand} />`,
    panels: html`<${Phases} />`,
  };
  const shared = { ...frame, near, nameOf, controls: cardControls(frame), marks: marksOf(frame.news.scene) };
  const ending = { title: t("The journey is over"), Body: Standings };
  return html`<${TableFrame} frame=${shared} slots=${slots} class="tcg" ending=${ending}><${Sheet} /><//>`;
}
