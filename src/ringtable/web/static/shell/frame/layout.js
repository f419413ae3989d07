/** Which of the frame's layouts suits the room that the table has. */
import { useLayoutEffect, useState } from "../preact.js";

/** @typedef {"wide" | "upright" | "sideways"} Layout */

const LEAST_WIDE = { width: 760, height: 521 };

/** @type {(width: number, height: number) => Layout} */
function layoutFor(width, height) {
  if (width <= height) return "upright";
  return width < LEAST_WIDE.width || height < LEAST_WIDE.height ? "sideways" : "wide";
}

/** @param {{current: HTMLElement | null}} root */
export function useLayout(root) {
  const [layout, setLayout] = useState(layoutFor(innerWidth, innerHeight));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setLayout(layoutFor(contentRect.width, contentRect.height)),
    );
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);
  return layout;
}
