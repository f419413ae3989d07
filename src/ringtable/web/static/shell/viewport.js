/** A sheet that fills its container and is panned and zoomed by mouse, touch and keys. */
import { Camera, distance } from "./camera.js";
import { t } from "./i18n.js";
import { html, useLayoutEffect, useRef } from "./preact.js";

/** @typedef {import("./camera.js").Point} Point */

/** A press that travels further than this, in pixels, is a drag and not a click. */
const DRAG_DISTANCE = 6;
const ZOOM_STEP = 1.5;
const KEY_STEP = 80;
/** Lettering of 16 units is then 12 pixels high. */
const CLOSE_SCALE = 0.75;

/** @type {Record<string, (camera: Camera) => void>} */
const KEYS = {
  ArrowLeft: (camera) => camera.panBy(KEY_STEP, 0),
  ArrowRight: (camera) => camera.panBy(-KEY_STEP, 0),
  ArrowUp: (camera) => camera.panBy(0, KEY_STEP),
  ArrowDown: (camera) => camera.panBy(0, -KEY_STEP),
  "+": (camera) => camera.zoomBy(ZOOM_STEP),
  "=": (camera) => camera.zoomBy(ZOOM_STEP),
  "-": (camera) => camera.zoomBy(1 / ZOOM_STEP),
  0: (camera) => camera.fit(),
};

/**
 * @param {object} props
 * @param {number} props.width of the sheet, in its own units
 * @param {number} props.height
 * @param {number[] | null} [props.reveal] a point [x, y] to bring into view whenever it changes
 * @param {number[][]} [props.beside] more points, to show with it as far as they fit
 * @param {number} [props.closeScale] pixels for each unit, where the whole sheet would be too small to read
 * @param {import("./preact.js").Children} props.children laid over the whole sheet
 */
export function Viewport({ width, height, reveal, beside = [], closeScale = CLOSE_SCALE, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  const camera = useRef(/** @type {Camera | null} */ (null));

  useLayoutEffect(() => {
    if (!box.current || !sheet.current) return;
    const made = new Camera(box.current, sheet.current, width, height, closeScale);
    camera.current = made;
    const observer = new ResizeObserver(() => made.resize());
    observer.observe(box.current);
    const listeners = new AbortController();
    followPointers(box.current, made, listeners.signal);
    followWheel(box.current, made, listeners.signal);
    return () => {
      listeners.abort();
      observer.disconnect();
      made.dispose();
    };
  }, [width, height]);

  useLayoutEffect(() => {
    /** @param {number[]} pair */
    const point = ([x, y]) => ({ x, y });
    camera.current?.reveal(reveal ? point(reveal) : null, beside.map(point));
  }, [String(reveal), String(beside)]);

  /** @param {string} key */
  const press = (key) => camera.current && KEYS[key](camera.current);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press(event.key);
  };

  const buttons = [
    ["+", t("Zoom in"), "M8 2v12M2 8h12"],
    ["-", t("Zoom out"), "M2 8h12"],
    ["0", t("Show the whole map"), "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4"],
  ];
  return html`
    <div
      class="viewport"
      ref=${box}
      role="group"
      aria-label=${t("Map")}
      tabindex="0"
      onKeyDown=${onKeyDown}
      oncentre=${(/** @type {CustomEvent} */ event) => camera.current?.centreOn(event.detail)}
    >
      <div class="viewport-sheet" ref=${sheet}>${children}</div>
      <div class="viewport-controls">
        ${buttons.map(
          ([key, label, icon]) => html`
            <button type="button" title=${label} aria-label=${label} onClick=${() => press(key)}>
              <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
            </button>
          `,
        )}
      </div>
    </div>
  `;
}

/**
 * One pointer drags; two pinch.
 * @param {HTMLElement} box
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
function followPointers(box, camera, signal) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;

  /** @param {PointerEvent} event */
  const down = (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    if (!dragged && distance(from, to) < DRAG_DISTANCE) return;
    dragged = true;
    box.classList.add("is-dragging");
    box.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    camera.panBy((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      camera.zoomBy(distance(to, other) / (distance(from, other) || 1), middle);
    }
  };

  /** @param {PointerEvent} event */
  const up = (event) => {
    pointers.delete(event.pointerId);
    if (pointers.size === 0) box.classList.remove("is-dragging");
  };

  /** @param {MouseEvent} event */
  const click = (event) => {
    // A click made with the keyboard has a detail of 0, and ends no drag.
    if (dragged && event.detail > 0) event.stopPropagation();
  };

  box.addEventListener("pointerdown", down, { signal });
  box.addEventListener("click", click, { signal, capture: true });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
}

/**
 * @param {HTMLElement} box
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
function followWheel(box, camera, signal) {
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A trackpad's pinch arrives as small wheel steps with Ctrl held.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    camera.zoomBy(Math.exp(-pixels * rate), { x: event.clientX, y: event.clientY });
  };
  box.addEventListener("wheel", wheel, { signal, passive: false });
}
