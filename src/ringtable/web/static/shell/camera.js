/** Which part of a sheet a box on the screen shows. */
import { paced, reducedMotion } from "./personal/pace.js";

/** @typedef {{x: number, y: number}} Point */

/** The closest zoom, in screen pixels for each unit of the sheet. */
const MAX_SCALE = 3;
/** How long the zoom must rest before the sheet is redrawn sharp at its new size. */
const SETTLE_MS = 140;
const GLIDE_MS = 320;
/** Only this middle part of the box counts as in view: panels lie over the edges, and hide neighbours. */
const IN_VIEW = 0.5;
/** Below this scale the whole sheet is too small to read, so it starts closer. */
const LEGIBLE_SCALE = 0.44;
/** A point nearer than this to an edge, in pixels, has its pieces cut off. */
const EDGE = 28;

export class Camera {
  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} sheet
   * @param {number} width of the sheet, in its own units
   * @param {number} height
   * @param {number} closeScale at which a small box starts
   */
  constructor(box, sheet, width, height, closeScale) {
    this.closeScale = closeScale;
    this.box = box;
    this.sheet = sheet;
    this.width = width;
    this.height = height;
    this.boxWidth = 0;
    this.boxHeight = 0;
    /** The point of the sheet in the middle of the box. */
    this.centre = { x: width / 2, y: height / 2 };
    /** 1 shows the whole sheet. */
    this.zoom = 1;
    this.drawnScale = 0;
    this.settleTimer = 0;
    this.glideFrame = 0;
    /** Whether the player has set the zoom. */
    this.zoomed = false;
    /** What was last asked to be shown, until the player pans. @type {[Point | null, Point[]] | null} */
    this.wanted = null;
    this.resize();
  }

  get fitScale() {
    return Math.min(this.boxWidth / this.width, this.boxHeight / this.height);
  }

  get scale() {
    return this.fitScale * this.zoom;
  }

  /** A close view keeps its scale, since on a phone the box changes with every question. */
  resize() {
    const before = this.scale;
    this.boxWidth = this.box.clientWidth;
    this.boxHeight = this.box.clientHeight;
    if (!this.fitScale) return;
    if (!this.zoomed) this.zoom = this.fitScale < LEGIBLE_SCALE ? this.closeScale / this.fitScale : 1;
    else if (this.zoom > 1 && before) this.zoom = Math.max(1, before / this.fitScale);
    this.#redraw();
    if (this.wanted) this.reveal(...this.wanted);
  }

  /** Shows the whole sheet. Where that is too small to read, a second call goes back to the close view. */
  fit() {
    if (this.zoom > 1) return this.zoomBy(0);
    this.zoomed = false;
    this.resize();
  }

  /**
   * @param {number} dx in screen pixels
   * @param {number} dy
   */
  panBy(dx, dy) {
    if (!this.scale) return;
    cancelAnimationFrame(this.glideFrame);
    this.wanted = null;
    this.centre = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
    this.#show();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] the client point that stays still; the middle of the box by default
   */
  zoomBy(factor, about) {
    const before = this.scale;
    if (!before) return;
    this.zoomed = true;
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, MAX_SCALE / this.fitScale));
    const { left, top, width, height } = this.box.getBoundingClientRect();
    const growth = 1 - this.scale / before;
    this.panBy(about ? (about.x - left - width / 2) * growth : 0, about ? (about.y - top - height / 2) * growth : 0);
    clearTimeout(this.settleTimer);
    this.settleTimer = setTimeout(() => this.#redraw(), SETTLE_MS);
  }

  /**
   * Brings a point of the sheet into view, with as many of the others as fit beside it.
   * @param {Point | null} point Without one, whichever of the others is nearest.
   * @param {Point[]} others
   */
  reveal(point, others) {
    this.wanted = [point, others];
    /** @param {Point} to */
    const byDistance = (to) => others.toSorted((a, b) => distance(a, to) - distance(b, to));
    const first = point ?? byDistance(this.centre)[0];
    if (!first || !this.scale) return;
    const [width, height] = [this.boxWidth, this.boxHeight].map((side) => Math.max(side - 2 * EDGE, 0) / this.scale);
    // What is asked about keeps some of its surroundings.
    const around = point ? Math.min(EDGE / this.scale, height / 4) : 0;
    const shown = [-around, around].map((step) => ({ x: first.x + step, y: first.y + step }));
    for (const other of byDistance(first)) {
      if (shown.every(({ x, y }) => Math.abs(x - other.x) <= width && Math.abs(y - other.y) <= height))
        shown.push(other);
    }
    /** @type {(one: Point, part: number) => boolean} */
    const near = ({ x, y }, part) =>
      Math.abs(x - this.centre.x) <= (part * width) / 2 && Math.abs(y - this.centre.y) <= (part * height) / 2;
    cancelAnimationFrame(this.glideFrame);
    if (near(first, point ? IN_VIEW : 1) && shown.every((one) => near(one, 1))) return;
    /** @param {number[]} values */
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    this.#glide({ x: middle(shown.map(({ x }) => x)), y: middle(shown.map(({ y }) => y)) });
  }

  /** @param {Point} client A point of the screen, to bring to the middle. */
  centreOn(client) {
    const { left, top } = this.sheet.getBoundingClientRect();
    this.wanted = null;
    this.#glide({ x: (client.x - left) / this.scale, y: (client.y - top) / this.scale });
  }

  /** @param {Point} point */
  #glide(point) {
    const [from, to] = [this.centre, this.#clamped(point)];
    const start = performance.now();
    const instant = reducedMotion.matches;
    const step = () => {
      const time = instant ? 1 : Math.min(1, (performance.now() - start) / paced(GLIDE_MS));
      const part = 1 - (1 - time) ** 3;
      this.centre = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      this.#show();
      if (time < 1) this.glideFrame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.glideFrame);
    step();
  }

  dispose() {
    clearTimeout(this.settleTimer);
    cancelAnimationFrame(this.glideFrame);
  }

  /** @param {Point} centre */
  #clamped(centre) {
    const halfWidth = Math.min(this.width, this.boxWidth / this.scale) / 2;
    const halfHeight = Math.min(this.height, this.boxHeight / this.scale) / 2;
    return {
      x: clamp(centre.x, halfWidth, this.width - halfWidth),
      y: clamp(centre.y, halfHeight, this.height - halfHeight),
    };
  }

  /** Lays the sheet out at its size on the screen. Slow, so gestures only transform it. */
  #redraw() {
    if (!this.scale) return;
    this.drawnScale = this.scale;
    this.sheet.style.width = `${this.width * this.scale}px`;
    this.sheet.style.height = `${this.height * this.scale}px`;
    this.#show();
  }

  #show() {
    this.centre = this.#clamped(this.centre);
    const x = Math.round(this.boxWidth / 2 - this.centre.x * this.scale);
    const y = Math.round(this.boxHeight / 2 - this.centre.y * this.scale);
    this.sheet.style.transform = `translate(${x}px, ${y}px) scale(${this.scale / this.drawnScale})`;
    this.box.dispatchEvent(new Event("scroll"));
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
