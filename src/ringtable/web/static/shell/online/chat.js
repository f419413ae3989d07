/** The players' chat. It lies beside the board, which stays in reach. */
import { callTable, isInDoubt, messageOf } from "../api.js";
import { language, t } from "../i18n.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../preact.js";
import { recall, remember } from "../storage.js";
import { whoSits } from "./people.js";

/** @import { ChatMessage, TableAnswer } from "../types.js" */
/** @import { Room } from "./context.js" */

const TIME = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });

/**
 * How many of the others' messages this browser has not shown.
 * @param {TableAnswer} table
 * @param {ChatMessage[]} chat
 * @param {boolean} open
 */
export function useUnread({ id, held }, chat, open) {
  const end = (chat.at(-1)?.n ?? -1) + 1;
  useLayoutEffect(
    () => void (open && end && remember("chat-read", { ...recall("chat-read"), [id]: end })),
    [open, end],
  );
  // Whoever wrote a message, perhaps on another device, had read those before it.
  const written = chat.findLast(({ seat }) => held.includes(seat))?.n ?? -1;
  const read = Math.max(recall("chat-read")?.[id] ?? 0, written + 1);
  return open ? 0 : chat.filter(({ n }) => n >= read).length;
}

/** @param {Room} props */
export function ChatPanel({ table, chat, setChatting }) {
  const lines = useRef(/** @type {HTMLElement | null} */ (null));
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const sending = useRef(Promise.resolve());
  const [fault, setFault] = useState("");
  useLayoutEffect(() => lines.current?.scrollTo(0, lines.current.scrollHeight), [chat.length, fault]);
  useEffect(() => input.current?.focus(), []);

  function close() {
    setChatting(false);
    /** @type {HTMLElement | null} */ (document.querySelector(".chat-button"))?.focus();
  }

  /** @param {SubmitEvent} event */
  function send(event) {
    event.preventDefault();
    const box = input.current;
    const text = box?.value.trim();
    if (!box || !text) return;
    box.value = "";
    setFault("");
    // One at a time, to keep their order; and never again unasked, which could say a thing twice.
    sending.current = sending.current
      .then(() => callTable("POST", table.id, "chat", { body: { text }, query: { seat: table.seat ?? undefined } }))
      .catch((error) => {
        box.value = `${text} ${box.value}`.trim();
        setFault(
          isInDoubt(error)
            ? t("That may not have arrived. If it does not show above, send it again.")
            : messageOf(error),
        );
      });
  }

  return html`
    <section class="chat parchment" data-part="chat" aria-label=${t("Chat")}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}>
      <div class="modal-head">
        <h2>${t("Chat")}</h2>
        <button class="quiet" data-action="close-chat" aria-label=${t("Close")} onClick=${close}>×</button>
      </div>
      <div class="chat-lines" role="log" aria-label=${t("Chat")} tabindex="0" ref=${lines}>
        ${!chat.length && html`<small class="muted">${t("Only the players read this.")}</small>`}
        ${chat.map(
          ({ n, seat, text, at }) => html`
            <p key=${n} data-own=${String(table.held.includes(seat))}>
              <small><bdi>${whoSits(table.seats[seat])}</bdi> · ${when(new Date(at * 1000))}</small>
              <span dir="auto">${text}</span>
            </p>
          `,
        )}
      </div>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
      <form class="inline-form" onSubmit=${send}>
        <input aria-label=${t("Message")} maxlength="500" autocomplete="off" enterkeyhint="send" ref=${input} />
        <button class="primary" data-action="say">${t("Send")}</button>
      </form>
    </section>
  `;
}

/** @param {Date} date */
const when = (date) => (date.toDateString() === new Date().toDateString() ? TIME : DAY).format(date);
