import { Log, OptionList, StatusLine, Tip, t } from "/static/shell/index.js";
import { html } from "/static/shell/preact.js";

export default function Footrace(props) {
  const { table, reference, events, fresh, choose } = props;
  const textOf = (id) => reference.cards.find((card) => card.id === id).text;
  return html`
    <${StatusLine} ...${props} />
    <main>
      ${table.view.hand.map(
        (card) => html`
          <${Tip} content=${textOf(card)}>${card}<//>
          <button data-card=${card} onClick=${() => choose(["play", `card:${card}`])}>${t("Play")}</button>
        `,
      )}
      <p id="fresh">${fresh.map((event) => event.kind).join(" ")}</p>
      <${OptionList} ...${props} />
      <${Log} events=${events} />
    </main>
  `;
}
