/** Tells what has happened since the viewer last chose, a scene at a time. Play never waits for it. */
import { t } from "../i18n.js";
import { paced } from "../personal/pace.js";
import { html, useEffect, useMemo, useState } from "../preact.js";

/** @import { Children } from "../preact.js" */
/** @import { GameEvent } from "../types.js" */
/** @typedef {ReturnType<typeof useScenes>} Scenes */

/** Two bots play faster than anyone can read. */
const MOST_BEHIND = 8;

/**
 * Which scene is being told. It moves on by itself until the reader turns a page.
 * @param {GameEvent[][]} scenes
 * @param {number} from Where the news begins; a change starts afresh.
 * @param {(scene: GameEvent[]) => number} timeFor In milliseconds.
 */
export function useScenes(scenes, from, timeFor) {
  const fresh = { from, index: 0, held: false };
  const [stored, setState] = useState(fresh);
  const state = stored.from === from ? stored : fresh;
  const index = state.held ? state.index : Math.max(state.index, scenes.length - MOST_BEHIND);
  const scene = scenes.at(index);
  const more = index + 1 < scenes.length;
  const since = useMemo(() => performance.now(), [from, index, Boolean(scene)]);
  useEffect(() => {
    if (!scene || !more || state.held) return;
    const timer = setTimeout(
      () => setState({ ...state, index: index + 1 }),
      since + paced(timeFor(scene)) - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [from, index, more, state.held]);
  /** @param {number} to */
  const turnTo = (to) => setState({ from, index: to, held: to < scenes.length - 1 });
  return { scene, index, count: scenes.length, turnTo };
}

/** @param {Scenes & {onClose: () => void, class?: string, children?: Children}} props `children` draw the scene. */
export function NewsBox({ scene, index, count, turnTo, onClose, class: extra = "", children }) {
  if (!scene) return null;
  return html`
    <section class="news-box parchment ${extra}" data-part="herald" aria-label=${t("What has happened")}>
      <div class="news-lines" key=${scene[0].n} tabindex="0">${children}</div>
      <button class="quiet news-close" data-action="skip-news" aria-label=${t("Close")} onClick=${onClose}>×</button>
      ${
        count > 1 &&
        html`
        <footer>
          <button class="quiet" aria-label=${t("Earlier")} disabled=${index === 0}
            onClick=${() => turnTo(index - 1)}>‹</button>
          ${index + 1} / ${count}
          <button class="quiet" aria-label=${t("Later")} data-action="next-news" disabled=${index + 1 === count}
            onClick=${() => turnTo(index + 1)}>›</button>
        </footer>
      `
      }
    </section>
  `;
}
