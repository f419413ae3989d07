/** Finding words in a text, whatever their case and accents. */

/**
 * Keeps the length, so that a position in the result is one in `text`.
 * @param {string} text
 */
export function fold(text) {
  return text.replace(/./gs, (letter) => {
    const plain = letter.normalize("NFD")[0].toLowerCase();
    return { "’": "'", "−": "-" }[plain] ?? plain;
  });
}

/** @param {string} query */
export const wordsOf = (query) =>
  fold(query.normalize())
    .split(/[\s,.;:!?"“”„()]+/)
    .filter(Boolean);

/**
 * Where a word of `text` begins with `word`: "ring" finds "Rings", but not "during".
 * Apostrophes and hyphens within it do not count, so "helms" finds "Helm's".
 * @param {string} text Folded.
 * @param {string} word
 */
function places(text, word) {
  const letters = [...(word.replace(/['-]/g, "") || word)].map((letter) => letter.replace(/[^\p{L}\d]/u, escaped));
  const start = /^[a-z]/.test(word) ? "(?<![a-z])" : "";
  const pattern = new RegExp(start + (/^-./.test(word) ? "-" : "") + letters.join("['-]?"), "gu");
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]);
}

/** @param {string} sign */
const escaped = (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`;

/**
 * @param {string} text Folded.
 * @param {string[]} words
 */
export const hasAll = (text, words) => words.every((word) => places(text, word).length);

/**
 * `text` cut into runs, of which every second one, from the second on, is a match.
 * @param {string} text
 * @param {string[]} words
 */
export function cutAtMatches(text, words) {
  const folded = words.length ? fold(text) : "";
  const spans = words.flatMap((word) => places(folded, word));
  const runs = [];
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    runs.push(text.slice(done, from), text.slice(from, end));
    done = end;
  }
  return [...runs, text.slice(done)];
}
