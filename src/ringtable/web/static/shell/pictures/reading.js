/** From the files that an owner has chosen to a picture for each card. */
import { t } from "../i18n.js";

/**
 * @typedef {object} Pictured A card, as a game's `pictures.js` lists it.
 * @property {string} id
 * @property {string} name
 * @property {string[]} [codes] Other names for its file, such as a collector's code.
 * @property {string[]} [borrows] Those of a file that serves if it has none of its own, such as a copy's.
 */
/** @typedef {{name: string, size: number, blob: () => Promise<Blob>}} Source */

export const MOST_FILES = 5000;
export const MOST_MEGABYTES = 20;
/** A picture's longer side, as it is kept. */
export const MOST_PIXELS = 700;
const AT_ONCE = 4;
const IS_PICTURE = /\.(jpe?g|jfif|png|webp|gif|avif)$/i;
/** What file managers leave in a folder. */
const IS_LITTER = /^(\.|thumbs\.db$|desktop\.ini$|$)/i;

/** @param {string} name Case, accents, separators and leading zeros make no difference, but `1_29` is not `12_9`. */
const keyOf = (name) =>
  (
    name
      .normalize("NFD")
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  )
    .map((run) => (/\d/.test(run) ? `.${Number(run)}.` : run))
    .join("");

/** @type {(file: File) => Promise<Source[]>} */
async function sourcesIn(file) {
  if (!/\.zip$/i.test(file.name)) return [{ name: file.name, size: file.size, blob: async () => file }];
  // Lazy: few pages ever need it.
  const { unzipRaw } = await import("../../vendor/unzipit/unzipit.js");
  const { entries } = await unzipRaw(file).catch(() => {
    throw new Error(t("“{name}” cannot be read as a zip. It may be damaged, or have a password.", { name: file.name }));
  });
  return entries.map((one) => ({ name: one.name.replace(/.*[/\\]/, ""), size: one.size, blob: () => one.blob() }));
}

/** @type {(source: Source) => Promise<Blob>} */
async function shrunk(source) {
  const picture = await createImageBitmap(await source.blob());
  const scale = Math.min(1, MOST_PIXELS / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
}

/**
 * Every file that gives no picture is among the `skipped`, under its cause.
 * @param {File[]} files
 * @param {Pictured[]} cards
 * @param {(done: number, all: number) => void} onProgress
 */
export async function readPictures(files, cards, onProgress) {
  const sources = (await Promise.all(files.map(sourcesIn))).flat().filter(({ name }) => !IS_LITTER.test(name));
  if (sources.length > MOST_FILES) {
    throw new Error(t("That is {n} files. Choose at most {most} at a time.", { n: sources.length, most: MOST_FILES }));
  }
  const wishes = cards.map(({ id, name, codes = [], borrows = [] }) => ({
    id,
    keys: [id, ...codes, ...borrows, name].map(keyOf),
  }));
  const wanted = new Set(wishes.flatMap(({ keys }) => keys));
  /** @type {Map<string, Blob>} */
  const found = new Map();
  const begun = new Set();

  /** @type {(source: Source) => Promise<string | undefined>} Gives the cause if it cannot be taken. */
  async function take(source) {
    const key = keyOf(source.name.replace(IS_PICTURE, ""));
    if (!IS_PICTURE.test(source.name)) return t("Not a JPEG, PNG, WebP, GIF or AVIF file");
    if (!key || !wanted.has(key)) return t("No card of this game has that name");
    if (begun.has(key)) return t("A second file for the same card");
    if (source.size > MOST_MEGABYTES * 2 ** 20) return t("Over {n} MB", { n: MOST_MEGABYTES });
    begun.add(key);
    try {
      found.set(key, await shrunk(source));
    } catch {
      return t("Cannot be read as a picture");
    }
  }

  /** @type {Record<string, string[]>} */
  const skipped = {};
  for (let done = 0; done < sources.length; done += AT_ONCE) {
    onProgress(done, sources.length);
    const batch = sources.slice(done, done + AT_ONCE);
    for (const [index, cause] of (await Promise.all(batch.map(take))).entries()) {
      if (cause) skipped[cause] = [...(skipped[cause] ?? []), batch[index].name];
    }
  }
  /** @type {Map<string, Blob>} */
  const pictures = new Map();
  for (const { id, keys } of wishes) {
    const picture = keys.map((key) => found.get(key)).find(Boolean);
    if (picture) pictures.set(id, picture);
  }
  return { pictures, skipped };
}
