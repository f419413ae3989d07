/** Quiet sounds for dice, cards and "your move", made from noise and sine waves as they are played. */
import { useEffect, useRef } from "../preact.js";
import { recall } from "../storage.js";

/** @import { GameEvent, TableProps } from "../types.js" */

const VOLUME = 0.12;
const SILENT = 0.001;
/** A bot that answers sooner has not let the player's attention go. */
const LONG_WAIT_MS = 2500;
/** @type {[keyof typeof SOUNDS, RegExp][]} By the words in an event's kind. */
const HEARD = [
  ["dice", /\b(dice|roll|rolled)\b/],
  ["card", /\b(card|draw|drew|play|played|discard|reshuffle)\b/],
];

/** @type {AudioContext | undefined} */
let context;

export const soundsOn = () => recall("sounds") ?? true;

/** @type {(audio: AudioContext, start: number, length: number, loudness: number) => GainNode} In seconds. */
function fading(audio, start, length, loudness) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * loudness, start + length / 12);
  node.gain.exponentialRampToValueAtTime(SILENT, start + length);
  node.connect(audio.destination);
  return node;
}

/** @type {(audio: AudioContext, delay: number, length: number, frequency: number, Q: number) => void} */
function rustle(audio, delay, length, frequency, Q) {
  const start = audio.currentTime + delay;
  const buffer = audio.createBuffer(1, length * audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
  noise.connect(band).connect(fading(audio, start, length, 1 + Q));
  noise.start(start);
}

/** @type {(audio: AudioContext, delay: number, frequency: number) => void} */
function chime(audio, delay, frequency) {
  const [start, length] = [audio.currentTime + delay, 0.5];
  const tone = new OscillatorNode(audio, { frequency });
  tone.connect(fading(audio, start, length, 0.6));
  tone.start(start);
  tone.stop(start + length);
}

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  dice(audio) {
    for (const delay of [0, 0.07, 0.16, 0.22, 0.33]) rustle(audio, delay, 0.04, 1500 + 1200 * Math.random(), 4);
  },
  card: (audio) => rustle(audio, 0, 0.16, 3200, 0.6),
  move(audio) {
    chime(audio, 0.1, 587);
    chime(audio, 0.24, 880);
  },
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Before the first touch a browser holds sounds back, and would play them all at once later.
  if (soundsOn() && navigator.userActivation.hasBeenActive) SOUNDS[name](wake());
}

function wake() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  return context;
}

// A phone lets the sound begin only during a touch, and the table's answer comes after it.
addEventListener("touchend", () => soundsOn() && wake(), { once: true });

/**
 * @param {TableProps} props
 * @param {number} told How many events the news has come to.
 * @param {boolean} asked Whether the viewer has a question to answer.
 */
export function useSounds({ table, events, replay }, told, asked) {
  const heard = useRef(told);
  useEffect(() => {
    /** @type {GameEvent[]} */
    const fresh = replay ? [] : events.slice(heard.current, told);
    heard.current = told;
    for (const [name, words] of HEARD) if (fresh.some(({ kind }) => words.test(kind))) sound(name);
  }, [told]);

  const waitingSince = useRef(/** @type {number | null} */ (null));
  useEffect(() => {
    const since = waitingSince.current;
    waitingSince.current = asked || replay ? null : performance.now();
    const others = Object.entries(table.seats).filter(([seat]) => !table.held.includes(seat));
    if (!asked || since === null || !others.length) return;
    if (others.some(([, { player }]) => player === "human") || performance.now() - since > LONG_WAIT_MS) sound("move");
  }, [asked]);
}
