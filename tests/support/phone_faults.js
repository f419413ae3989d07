/** Runs in the page: what is wrong with the table as a phone shows it now. */
async ({ decision, scrolling }) => {
  const LEAST_TEXT = 12;
  const LEAST_CONTROL = 32;
  const ANSWERS =
    "[data-key], [data-keys], [data-pairs], .map-region[data-lit], [data-offer]:not([data-offer=with-a-die])";
  const SUBJECTS = ".battle-side, [data-part=combat] .roll, .tray .hunt-tile, .fate-tile, .dock .picker, [data-subject]";
  const CARDS = ".card, .small-card, .event-card, .full-card";

  await document.fonts.ready;
  // Sizes are observed, then the camera and the boxes move, and then the arrows are drawn.
  for (let frames = 0; frames < 3; frames += 1) await new Promise(requestAnimationFrame);

  const faults = new Set();
  const screen = scrolling ? new DOMRect(0, -1e5, innerWidth, 2e5) : new DOMRect(0, 0, innerWidth, innerHeight);
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const shown = (one) => one.checkVisibility() && !one.closest(".visually-hidden, .status-text");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(shown);
  const name = (one) => `${one.tagName.toLowerCase()}.${one.classList[0] ?? `(in .${one.closest("[class]").classList[0]})`}`;
  const fault = (what, one) => faults.add(one ? `${what}: ${name(one)}` : what);
  const box = (one) => one.getBoundingClientRect();
  const style = getComputedStyle;
  const movable = (one) => one.matches(".viewport") || style(one).overflowY === "auto";

  /** The first box around it, or the window, that cuts some of it off. */
  function cutter(one, slack = 1.5) {
    const { left, right, top, bottom } = box(one);
    for (let around = one.parentElement; around; around = around.parentElement) {
      const edge = around === document.documentElement ? screen : box(around);
      const clips = around === document.documentElement || style(around).overflow !== "visible";
      const over = Math.max(edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom);
      if (clips && over > slack) return around;
    }
    return null;
  }

  /** A piece on a map stands for its region, which takes the tap too. */
  function inView(one) {
    const map = one.closest(".viewport");
    // Cards lie over a lit place, and its label over them.
    const { x, y, width, height } = box(one.matches("button.target") ? one.firstElementChild : one);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return map ? map.contains(top) : !cutter(one) && (one.contains(top) || top?.matches(".beyond, .target"));
  }

  function pointedAt(one) {
    let around = one.parentElement;
    while (around && !(movable(around) && (around.matches(".viewport") || around.scrollHeight > around.clientHeight)))
      around = around.parentElement;
    if (!around) return false;
    const [edge, { x, y, width, height }] = [box(around), box(one)];
    const [across, down] = [x + width / 2, y + height / 2];
    // A card must be whole. A piece on a map is tapped by its region, and a lit place by its label.
    const half = around.matches(".viewport") || height > edge.height ? 0 : height / 2 - 3.5;
    const [up, below] = [edge.top - down + half, down + half - edge.bottom];
    const ways = { left: edge.left - across, right: across - edge.right, up, down: below };
    const beyond = Object.keys(ways).filter((way) => ways[way] >= -2);
    return !beyond.length || beyond.some((way) => all(`.beyond[data-way=${way}]`).some(inView));
  }

  /** Whether a finger's round tip fits into a region's shape somewhere. */
  function takesAFinger(shape) {
    const radius = LEAST_CONTROL / 2 / shape.getScreenCTM().a;
    const rim = Array.from({ length: 12 }, (_, n) => [Math.cos((n * Math.PI) / 6), Math.sin((n * Math.PI) / 6)]);
    const fits = (x, y) => rim.every(([dx, dy]) => shape.isPointInFill(new DOMPoint(x + radius * dx, y + radius * dy)));
    const { x, y, width, height } = shape.getBBox();
    if (fits(x + width / 2, y + height / 2)) return true;
    for (let down = radius; down <= height - radius; down += 5)
      for (let across = radius; across <= width - radius; across += 5) if (fits(x + across, y + down)) return true;
    return false;
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > screen.height) fault("the page scrolls");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const one = texts.currentNode.parentElement;
    const onMap = one.closest(".map-layer");
    if (!texts.currentNode.data.trim() || (one.closest("svg") && !onMap) || !shown(one)) continue;
    const size = Number.parseFloat(style(one).fontSize) * (onMap?.getScreenCTM().a ?? 1);
    if (size && size < LEAST_TEXT - 0.01) fault(onMap ? "small lettering" : "small text", one);
    const cutBy = size && !onMap && cutter(one, 3);
    if (cutBy && !movable(cutBy)) fault("text cut off", one);
  }
  for (const one of all("button, a, summary, label:has(input)").filter((one) => !one.closest("svg"))) {
    if (Math.min(one.offsetWidth, one.offsetHeight) < LEAST_CONTROL) fault("small control", one);
    const cutBy = cutter(one);
    if (cutBy && (!movable(cutBy) || cutBy.scrollWidth > cutBy.clientWidth + 1)) fault("control cut off", one);
  }
  for (const card of all(CARDS)) {
    const cutBy = cutter(card);
    const spills = (one) => one.clientWidth && (one.scrollWidth > one.clientWidth + 2 || one.scrollHeight > one.clientHeight + 3);
    const parts = [card, ...card.querySelectorAll("b, .card-text")].filter((one) => shown(one) && !one.closest(".event-card"));
    if ((cutBy && !movable(cutBy)) || parts.some(spills)) fault("clipped card", card);
  }
  if (!decision) return [...faults];

  const [asking] = all(".asking");
  if (!asking?.textContent.includes(decision.prompt) || !inView(asking)) fault("the question is out of view");
  const lastDice = all(".battle-columns:has(.roll)").at(-1)?.querySelectorAll(".roll") ?? [];
  for (const one of [...all(SUBJECTS), ...lastDice]) if (cutter(one)) fault("out of view", one);
  const place = decision.about.origin ?? decision.about.region ?? decision.about.place;
  const region = all(`.map-region[data-region="${place}"]`)[0];
  if (region && !inView(region)) fault("the region asked about is out of view");

  const answers = all(ANSWERS).filter((one) => !one.closest(".details"));
  const pieces = answers.filter((one) => !one.matches(".map-region"));
  if (!pieces.some(inView)) fault("no answer is in view");
  for (const one of pieces) if (!inView(one) && !pointedAt(one)) fault("nothing points to", one);
  // What is small on a map needs a button too, or a region around it in which every tap does the same.
  const onMap = answers.filter((one) => one.closest(".map-layer"));
  const buttons = new Set(answers.filter((one) => !onMap.includes(one)).map((one) => one.dataset.key));
  const regionOf = (one) => one.closest("[data-region]")?.dataset.region;
  for (const id of new Set(onMap.map(regionOf))) {
    const here = onMap.filter((one) => regionOf(one) === id && !one.matches(".map-region"));
    if (id && !takesAFinger(root.querySelector(`.map-region[data-region="${id}"]`))) fault(`small region ${id}`);
    const keys = here.flatMap(({ dataset }) => (dataset.key ?? dataset.keys)?.split(" ") ?? []);
    const onlyHere = new Set(keys.filter((key) => !buttons.has(key)));
    for (const one of here.filter(({ dataset }) => dataset.key)) {
      const rivals = [...onlyHere].filter((key) => !id || key !== one.dataset.key);
      if (rivals.length) fault("small piece", one);
    }
  }
  const names = (one) => ["key", "keys", "pairs", "offer"].flatMap((data) => one.dataset[data]?.split(" ") ?? []);
  const things = (one) => [one.dataset.card, one.dataset.face, one.closest("[data-region]")?.dataset.region];
  const [named, lit] = [new Set(answers.flatMap(names)), new Set(answers.flatMap(things))];
  for (const { key } of decision.options) {
    // Where a tap may mean several keys, it opens a menu of them.
    if (!named.has(key) && !key.split(":").some((part) => lit.has(part))) fault(`no control for ${key.split(":")[0]}`);
  }
  return [...faults];
};
