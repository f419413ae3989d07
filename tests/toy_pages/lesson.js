import { createTable, Loading, Table, useLoaded } from "/static/shell/index.js";
import { html } from "/static/shell/preact.js";

const seats = { hare: "human", tortoise: "human" };
const position = { chance: { die: [6] } };

export default function Lesson({ game }) {
  const id = useLoaded(() => createTable({ game: game.id, seats, position }), []).value;
  return id ? html`<${Table} id=${id} wrap=${Coach} curtain=${false} />` : html`<${Loading} />`;
}

function Coach({ Page, ...props }) {
  return html`<${Page} ...${props} /><aside>${props.events.length ? "Well done." : "Roll."}</aside>`;
}
