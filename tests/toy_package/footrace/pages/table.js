import { TableFrame, tip, useFrame } from "/static/shell/index.js";
import { html } from "/static/shell/preact.js";

export default function Footrace(props) {
  const frame = useFrame(props);
  const { table, view, reference, controls } = frame;
  const lanes = Object.entries(view.paces).map(
    ([seat, paces]) => html`
      <p><label>${table.seats[seat].name} <progress max=${reference.goal} value=${paces} /></label></p>
    `,
  );
  const cards = reference.cards.filter(({ id }) => view.hand.includes(id));
  const hand = cards.map(({ id, name, text }) => {
    const play = () => controls.send({ keys: ["play", `card:${id}`] });
    return html`<button disabled=${!controls.option("play")} onClick=${play} ...${tip(text)}>${name}</button>`;
  });
  const slots = { board: html`<div>${lanes}</div>`, hand: html`<div class="hand">${hand}</div>` };
  return html`<${TableFrame} frame=${frame} slots=${slots} />`;
}
