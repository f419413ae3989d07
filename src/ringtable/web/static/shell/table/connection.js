/** A table's WebSocket, opened again whenever it drops. */
import { openSocket } from "../api.js";

/** @import { Query } from "../api.js" */
/** @import { Frame } from "../types.js" */

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;
/** Close codes after which trying again is no use: 4000 plus the HTTP status. */
const REFUSED = [4403, 4404, 4500];

/**
 * @param {string} id
 * @param {object} listener
 * @param {() => Query} listener.query Asked at each attempt.
 * @param {(frame: Frame) => void} listener.onFrame
 * @param {() => void} listener.onDrop
 * @param {(reason: string) => void} listener.onRefused
 * @returns {() => void} Closes it for good.
 */
export function connect(id, { query, onFrame, onDrop, onRefused }) {
  let wait = FIRST_WAIT_MS;
  let timer = 0;
  let socket = open();

  function open() {
    const opened = openSocket(id, query());
    opened.onmessage = ({ data }) => {
      wait = FIRST_WAIT_MS;
      onFrame(JSON.parse(data));
    };
    opened.onclose = ({ code, reason }) => {
      if (REFUSED.includes(code)) return onRefused(reason);
      onDrop();
      timer = setTimeout(() => (socket = open()), wait);
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    };
    return opened;
  }

  return () => {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still connecting is logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
