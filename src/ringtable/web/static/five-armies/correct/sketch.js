/** A sketch of the board: each place is the ground that is nearest to its centre. */
import { t } from "../../shell/index.js";
import { html, useMemo } from "../../shell/preact.js";

/** @import { Place, Reference } from "./types.js" */
/** @typedef {{x: number, y: number, beyond: string}} Corner `beyond` is across the side that starts here. */
/** @typedef {{side: string, number: string, at: string, held: boolean, onClick: () => void}} Marker */

const WIDTH = 1000;
const HEIGHT = 719;
/** @type {Record<string, string>} The boxes are too small for their names. */
const BOXES = { "mustering-point": t("Goblins’ point"), pass: t("Goblins’ pass") };

/**
 * @param {string} id
 * @param {Record<string, Place>} places
 */
function outline(id, places) {
  const own = places[id];
  /** @type {Corner[]} */
  let corners = [
    [0, 0],
    [WIDTH, 0],
    [WIDTH, HEIGHT],
    [0, HEIGHT],
  ].map(([x, y]) => ({ x, y, beyond: "" }));
  for (const [beyond, other] of Object.entries(places)) {
    if (beyond === id) continue;
    /** @param {Corner} corner */
    const past = ({ x, y }) => (x - own.x) ** 2 + (y - own.y) ** 2 - (x - other.x) ** 2 - (y - other.y) ** 2;
    corners = corners.flatMap((from, index, all) => {
      const to = all[(index + 1) % all.length];
      const [a, b] = [past(from), past(to)];
      if (a > 0 === b > 0) return a > 0 ? [] : [from];
      const cut = { x: from.x + ((to.x - from.x) * a) / (a - b), y: from.y + ((to.y - from.y) * a) / (a - b) };
      return a > 0 ? [{ ...cut, beyond: from.beyond }] : [from, { ...cut, beyond }];
    });
  }
  return corners;
}

/** @param {Reference} reference */
function draw({ places, borders }) {
  const wet = new Set(
    borders.filter(({ kind }) => kind === "river" || kind === "ford").map(({ between }) => between.toSorted().join()),
  );
  const lines = { river: "", frontier: "" };
  const cells = Object.entries(places).map(([id, place]) => {
    const corners = outline(id, places);
    corners.forEach(({ x, y, beyond }, index) => {
      const to = corners[(index + 1) % corners.length];
      if (wet.has(`${id},${beyond}`)) lines.river += `M${x} ${y}L${to.x} ${to.y}`;
      else if (id < beyond && places[beyond].territory !== place.territory)
        lines.frontier += `M${x} ${y}L${to.x} ${to.y}`;
    });
    return { ...place, id, points: corners.map(({ x, y }) => `${x},${y}`).join(" ") };
  });
  return { cells, lines };
}

/**
 * A numbered region shows only its number; a name is broken into short lines.
 * @param {string} name
 */
const shortened = (name) => name.match(/\d+$/) ?? name.match(/\S.{0,11}(?=\s|$)|\S+/g) ?? [];

/**
 * @param {{reference: Reference, markers: Marker[], open: string[] | null, lit?: string[],
 *   onPick: (place: string) => void}} props
 */
export function Sketch({ reference, markers, open, lit, onPick }) {
  const { cells, lines } = useMemo(() => draw(reference), [reference]);
  // The lists say and do all that this does.
  return html`
    <svg class="correct-sketch" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      ${cells.map(
        ({ id, name, terrain, points }) => html`
          <polygon points=${points} data-place=${id} data-terrain=${terrain}
            data-open=${open && String(open.includes(id))} data-lit=${lit && String(lit.includes(id))}
            onClick=${() => open?.includes(id) && onPick(id)}><title>${name}</title></polygon>
        `,
      )}
      ${Object.entries(lines).map(([kind, d]) => html`<path class=${kind} d=${d} />`)}
      ${cells.map(({ name, kind = "", x, y }) =>
        shortened(BOXES[kind] ?? name).map(
          (line, row) =>
            html`<text x=${x} y=${y + 22 + 16 * row} class=${/^\d+$/.test(line) ? "number" : ""}>${line}</text>`,
        ),
      )}
      ${markers.map((marker) => {
        const { x, y } = reference.places[marker.at];
        const company = markers.filter(({ at }) => at === marker.at);
        const aside = 34 * (company.indexOf(marker) - (company.length - 1) / 2);
        return html`
          <g transform="translate(${x + aside} ${y - 13})" data-side=${marker.side} data-number=${marker.number}
            data-held=${String(marker.held)} onClick=${marker.onClick}>
            <circle r="20" /><text y="8">${marker.number}</text>
          </g>
        `;
      })}
    </svg>
  `;
}
