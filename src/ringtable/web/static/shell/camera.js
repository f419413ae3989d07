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
const CLOSER_SCALE = 0.6;

export class Camera {
  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} sheet
   * @param {number} width of the sheet, in its own units
   * @param {number} height
   */
  constructor(box, sheet, width, height) {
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
    this.resize();
    if (this.fitScale && this.fitScale < LEGIBLE_SCALE) {
      const filling = Math.max(this.boxWidth / width, this.boxHeight / height, CLOSER_SCALE);
      this.zoom = filling / this.fitScale;
      this.#redraw();
    }
  }

  get fitScale() {
    return Math.min(this.boxWidth / this.width, this.boxHeight / this.height);
  }

  get scale() {
    return this.fitScale * this.zoom;
  }

  resize() {
    this.boxWidth = this.box.clientWidth;
    this.boxHeight = this.box.clientHeight;
    this.#redraw();
  }

  fit() {
    this.zoomBy(0);
  }

  /**
   * @param {number} dx in screen pixels
   * @param {number} dy
   */
  panBy(dx, dy) {
    if (!this.scale) return;
    cancelAnimationFrame(this.glideFrame);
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
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, MAX_SCALE / this.fitScale));
    const { left, top, width, height } = this.box.getBoundingClientRect();
    const growth = 1 - this.scale / before;
    this.panBy(about ? (about.x - left - width / 2) * growth : 0, about ? (about.y - top - height / 2) * growth : 0);
    clearTimeout(this.settleTimer);
    this.settleTimer = setTimeout(() => this.#redraw(), SETTLE_MS);
  }

  /**
   * Brings a point of the sheet to the middle, unless it is already in view.
   * @param {Point} point
   */
  reveal(point) {
    const from = this.centre;
    const inView =
      Math.abs(point.x - from.x) < (IN_VIEW * this.boxWidth) / 2 / this.scale &&
      Math.abs(point.y - from.y) < (IN_VIEW * this.boxHeight) / 2 / this.scale;
    if (inView || !this.scale) return;
    const to = this.#clamped(point);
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
