import { html } from "../preact.js";

/** @param {string} name It is in the query, since a name may be ".." or have a slash. */
export const profileOf = (name) => `/profile?${new URLSearchParams({ name })}`;

/** @param {{name: string}} props */
export const ProfileLink = ({ name }) => html`<a href=${profileOf(name)}><bdi>${name}</bdi></a>`;
