/** The table of the Trading Card Game. Its parts are in `table/`. */
import { StatusLine, TableFrame, t, useFrame } from "../shell/index.js";
import { calledAs, openSeats } from "../shell/online/people.js";
import { html, useLayoutEffect } from "../shell/preact.js";
import { cardControls } from "./table/controls.js";
import { Field } from "./table/field.js";
import { Hand, Sheet, Spread } from "./table/hand.js";
import { marksOf, News, storyOf } from "./table/news.js";
import { Path, Twilight } from "./table/path.js";
import { Phases, usePreset } from "./table/phases.js";
import { BriefSeat, Seat, Standings } from "./table/seats.js";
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
  const { table, view, viewer, replay, root, compact, reference } = frame;
  usePreset();
  const seats = Object.keys(view.players);
  const near = viewer ?? (view.order.includes(view.mover) && replay ? view.mover : seats[0]);
  const others = [...seats.slice(seats.indexOf(near) + 1), ...seats.slice(0, seats.indexOf(near))];
  /** @param {string} seat */
  const nameOf = (seat) => calledAs(table.seats[seat]);

  // A long path or a crowded field scrolls sideways.
  useLayoutEffect(() => {
    for (const focus of root.current?.querySelectorAll('[data-here="true"], [data-now="true"]') ?? []) {
      const frame = focus.parentElement;
      if (focus instanceof HTMLElement)
        frame?.scrollTo({ left: focus.offsetLeft - (frame.clientWidth - focus.clientWidth) / 2 });
    }
  }, [view]);

  const Corner = compact ? BriefSeat : Seat;
  const slots = {
    track: html`<${Path} brief=${compact} />`,
    board: html`
      <div class="play-area" onClick=${frame.onBackground}>
        <div class="rivals">${others.map((seat) => html`<${Corner} key=${seat} seat=${seat} />`)}</div>
        <${Field} /><${Corner} seat=${near} /><${Spread} />
      </div>
    `,
    summary: html`<${Twilight} />`,
    news: html`<${News} />`,
    tray: html`<${CardTray} />`,
    hand: html`<${Hand} />`,
    panels: html`<${Phases} />${compact && html`<${Path} />`}`,
  };
  const shared = { ...frame, near, nameOf, controls: cardControls(frame), marks: marksOf(frame.news.scene) };
  const ending = { title: t("The journey is over"), Body: Standings };
  const phase = compact && reference.words[`timing:${view.phase}`];
  const turn = phase ? `${t("Turn {n}", { n: view.turn })} · ${phase}` : undefined;
  return html`<${TableFrame} frame=${shared} slots=${slots} class="tcg" turn=${turn} ending=${ending}><${Sheet} /><//>`;
}
