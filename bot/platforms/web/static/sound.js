// Plays the server's speech.
import { ROOT } from "./connection.js";

const KEPT = 6;
const fetched = new Map();
let context, analyser, source;
let turn = 0; // goes up with each silence, so that what was being fetched is not played

/** Browsers allow sound only after a press, so call this from one. */
export function allowSound() {
  context ??= new AudioContext();
  analyser ??= new AnalyserNode(context, { fftSize: 1024 });
  analyser.connect(context.destination);
  context.resume();
}

export function fetchSpeech({ role = "", text }) {
  const address = `${ROOT}/speech?${new URLSearchParams({ role, text })}`;
  if (!fetched.has(address)) {
    const bytes = fetch(address).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()));
    fetched.set(address, bytes.then((sound) => context.decodeAudioData(sound)).catch(() => null));
    if (fetched.size > KEPT) fetched.delete(fetched.keys().next().value);
  }
  return fetched.get(address);
}

/** False if there was nothing to play. `onLevel` is given the loudness, from 0 to 1, and null at the end. */
export async function play(line, onLevel = () => {}) {
  const mine = turn;
  const buffer = context && (await fetchSpeech(line));
  if (!buffer || mine !== turn) return Boolean(buffer);
  source = new AudioBufferSourceNode(context, { buffer });
  source.connect(analyser);
  const wave = new Float32Array(analyser.fftSize);
  const meter = setInterval(() => {
    analyser.getFloatTimeDomainData(wave);
    onLevel(Math.min(2 * Math.max(...wave), 1));
  }, 50);
  await new Promise((resolve) => {
    source.onended = resolve;
    source.start();
  });
  clearInterval(meter);
  onLevel(null);
  return true;
}

export function silence() {
  turn++;
  source?.stop();
  source = null;
}
