/** Handing the player a file. */

const KEPT_MS = 60_000;

/** @type {(content: string | Blob, download: string, type?: string) => void} */
export function saveFile(content, download, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
