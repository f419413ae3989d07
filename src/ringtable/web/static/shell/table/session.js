/** One open table: what the page shows, kept in step with the server. */
import { callTable, isInDoubt, messageOf, persist, readTable, sendChoices, statusOf } from "../api.js";
import { t } from "../i18n.js";
import { noteArrival } from "../online/clock.js";
import { forgetTokens, tokensFor } from "../tokens.js";
import { connect } from "./connection.js";

/** @import { ChatMessage, Frame, GameEvent, TableAnswer } from "../types.js" */

/**
 * @typedef {object} Shown
 * @property {TableAnswer | null} table
 * @property {GameEvent[]} events
 * @property {GameEvent[]} fresh
 * @property {ChatMessage[]} chat
 * @property {string | null} handover
 * @property {boolean} busy
 * @property {boolean} online
 * @property {string | null} error
 * @property {string | null} failure Why the table cannot be shown at all.
 * @property {boolean} forbidden Whether that is for want of a seat.
 */

const PUBLIC = "public";

export class Session {
  /** @type {Shown} */
  shown = {
    table: null,
    events: [],
    fresh: [],
    chat: [],
    handover: null,
    busy: false,
    online: true,
    error: null,
    failure: null,
    forbidden: false,
  };

  /** Each viewer's log is kept apart, as each has secrets of its own. */
  #logs = /** @type {Map<string, {version: number, events: GameEvent[]}>} */ (new Map());
  /** In hot-seat, the seat that has said it is at the screen. */
  #present = /** @type {string | null} */ (null);
  /** Answers and frames are handled one at a time, so none overtakes another. */
  #queue = /** @type {Promise<unknown>} */ (Promise.resolve());
  #disconnect = () => {};
  #closed = false;

  /**
   * @param {string} id
   * @param {boolean} curtain
   * @param {(shown: Shown) => void} onChange
   * @param {(message: string) => void} onError
   * @param {string} [onlySeat]
   */
  constructor(id, curtain, onChange, onError, onlySeat) {
    this.id = id;
    this.curtain = curtain;
    this.onChange = onChange;
    this.onError = onError;
    this.onlySeat = onlySeat;
  }

  async open() {
    try {
      await this.#enqueue(() => persist(() => this.#refresh(PUBLIC)));
    } catch (error) {
      if (statusOf(error) === 403 && tokensFor(this.id).length) {
        // The tokens are from another database that was once at this address.
        forgetTokens(this.id);
        await this.open();
      } else this.#update({ failure: messageOf(error), forbidden: statusOf(error) === 403 });
      return;
    }
    if (this.#closed) return;
    this.#disconnect = connect(this.id, {
      // In hot-seat the socket carries no hand; its frames only prompt a request.
      query: () => ({
        ...this.#query(this.shown.table?.held.length === 1 ? this.#viewer : PUBLIC),
        chat: (this.shown.chat.at(-1)?.n ?? -1) + 1,
      }),
      onFrame: (frame) => {
        noteArrival(frame.clock);
        this.#hear(frame);
        this.#enqueue(() => persist(() => this.#receive(frame))).catch((e) => this.#fail(e));
      },
      onDrop: () => this.#update({ online: false }),
      onRefused: (reason, status) => this.#update({ failure: reason, forbidden: status === 403 }),
    });
  }

  close() {
    this.#closed = true;
    this.#disconnect();
  }

  /** @param {string[]} keys */
  choose = (keys) => {
    // The version that the player was looking at, whatever arrives before the keys are sent.
    const version = this.shown.table?.version ?? 0;
    const send = () => sendChoices(this.id, { version, keys }, this.#query(this.#viewer));
    return this.#act(() => this.#change(async () => this.#accept(await send())));
  };

  /**
   * Calls another route of the table for the seat shown, and shows what came of it. It may be sent
   * twice, so it must be one that cannot take effect twice. Throws what goes wrong.
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  request = async (method, route, body) => {
    const query = { seat: this.#named(this.shown.table?.seat ?? undefined) };
    await this.#enqueue(async () => {
      await this.#change(() => callTable(method, this.id, route, { body, query }));
      await persist(() => this.#refresh(this.#viewer));
    });
    return this.shown.table;
  };

  undo = () => this.choose(["undo"]);

  liftCurtain = () =>
    this.#act(async () => {
      this.#present = this.shown.handover;
      await this.#refresh(this.#present ?? PUBLIC);
    });

  get #viewer() {
    return this.shown.table?.seat ?? PUBLIC;
  }

  /**
   * A second click while the first is on its way does nothing.
   * @param {() => Promise<void>} action
   */
  async #act(action) {
    if (this.shown.busy) return null;
    this.#update({ busy: true, error: null });
    try {
      await this.#enqueue(action);
      return this.shown.table;
    } catch (error) {
      this.#fail(error);
      return null;
    } finally {
      this.#update({ busy: false });
    }
  }

  /**
   * Sends again while no answer comes. A conflict then means that the first attempt stood.
   * @param {() => Promise<unknown>} send
   */
  async #change(send) {
    try {
      await persist(async (again) => {
        try {
          await send();
        } catch (error) {
          if (statusOf(error) !== 409) throw error;
          await this.#refresh(this.#viewer);
          if (!again) throw error;
        }
      });
    } catch (error) {
      if (!isInDoubt(error)) throw error;
      throw new Error(`${messageOf(error)} ${t("If the table does not move on, it is safe to try again.")}`);
    }
  }

  /**
   * Messages are numbered, so one that comes twice replaces itself.
   * @param {Frame} frame
   */
  #hear({ chat: said, chat_count: count }) {
    const kept = this.shown.chat.filter(({ n }) => n < (said[0]?.n ?? count));
    if (said.length || kept.length < this.shown.chat.length) this.#update({ chat: [...kept, ...said] });
  }

  /** @param {Frame} frame */
  async #receive(frame) {
    const { table, online } = this.shown;
    if (!online) this.#update({ online: true });
    if (!table) return;
    // Only a restored database goes back, and then only across a lost connection.
    if (frame.version < table.version && online) return;
    if (frame.version === table.version && frame.trouble === table.trouble) {
      const replanned =
        frame.revision === table.revision && JSON.stringify(frame.plans) !== JSON.stringify(table.plans);
      if (frame.revision > table.revision || replanned || !online) this.#update({ table: withCompany(table, frame) });
      return;
    }
    const log = this.#logs.get(frame.seat ?? PUBLIC);
    const follows = log && (frame.after ?? Infinity) <= log.version && log.version <= frame.version;
    await (follows ? this.#accept(frame) : this.#refresh(this.#viewer));
  }

  /**
   * @param {string} viewer
   * @param {number} [freshFrom]
   * @returns {Promise<void>}
   */
  async #refresh(viewer, freshFrom) {
    await this.#accept(await readTable(this.id, this.#query(viewer)), freshFrom);
  }

  /**
   * @param {TableAnswer} table
   * @param {number} [freshFrom] Known already when this answer follows one for another viewer.
   */
  async #accept(table, freshFrom) {
    noteArrival(table.clock);
    const viewer = table.seat ?? PUBLIC;
    const before = this.#logs.get(viewer)?.events ?? [];
    // An auction has put the player in a seat whose log is not here yet.
    if (before.length < table.events_from) return this.#refresh(viewer, freshFrom);
    const events = [...before.slice(0, table.events_from), ...table.events];
    this.#logs.set(viewer, { version: table.version, events });

    const previous = this.shown.table;
    if (previous && viewer === this.#viewer) {
      freshFrom ??= firstDifference(before, events, table.events_from);
    }
    const wanted = this.#viewerFor(table);
    if (wanted !== viewer) return this.#refresh(wanted, freshFrom);

    const unchanged = previous?.version === table.version && previous.seat === table.seat;
    const fresh = events.slice(freshFrom ?? previous?.event_count ?? events.length);
    const asked = table.waiting_for;
    const handover = viewer === PUBLIC && asked && table.held.includes(asked) ? asked : null;
    this.#update(unchanged ? { table } : { table, events, fresh, handover });
  }

  /** @param {TableAnswer} table */
  #viewerFor({ held, waiting_for: asked, sides_open: bidding }) {
    if (held.length < 2) return held[0] ?? PUBLIC;
    if (this.onlySeat) return this.onlySeat;
    // There is no secret yet, and no one is present as a seat that may change hands.
    if (bidding) return asked && held.includes(asked) ? asked : PUBLIC;
    if (asked && held.includes(asked) && asked !== this.#present) {
      this.#present = this.curtain ? null : asked;
    }
    return this.#present ?? PUBLIC;
  }

  /** @param {string} seat */
  #query(seat) {
    const log = this.#logs.get(seat);
    return { seat: this.#named(seat), ...(log ? { after: log.version } : { since: 0 }) };
  }

  /** @param {string} [seat] A bidder's one seat goes unnamed: it may have changed by now. */
  #named(seat) {
    const { sides_open: bidding, held = [] } = this.shown.table ?? {};
    return bidding && held.length === 1 && seat !== PUBLIC ? undefined : seat;
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#update({ error: messageOf(error) });
    if (!this.#closed) this.onError(messageOf(error));
  }

  /** @param {Partial<Shown>} change */
  #update(change) {
    this.shown = { ...this.shown, ...change };
    if (!this.#closed) this.onChange(this.shown);
  }
}

/**
 * The same position with the news of those around it. The view stays the very same object, so that
 * nothing on the board stirs when someone comes, goes or speaks.
 * @param {TableAnswer} table
 * @param {Frame} frame
 */
function withCompany(table, frame) {
  const { revision, seats, present, watchers, clock, takeback, rematch, settings, plans, chat_count } = frame;
  return { ...table, revision, seats, present, watchers, clock, takeback, rematch, settings, plans, chat_count };
}

/**
 * @param {GameEvent[]} before
 * @param {GameEvent[]} after
 * @param {number} from
 */
function firstDifference(before, after, from) {
  let n = from;
  while (n < before.length && JSON.stringify(before[n]) === JSON.stringify(after[n])) n += 1;
  return n;
}
