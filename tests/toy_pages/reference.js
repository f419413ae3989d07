import { html } from "/static/shell/preact.js";

export default ({ reference }) => html`<main>Be the first to ${reference.goal}.</main>`;
