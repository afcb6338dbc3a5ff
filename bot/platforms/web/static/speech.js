// Reads lines aloud in the browser's own Chinese voices.
import { $, toast, word } from "./dom.js";

const VOICE_SETTINGS = {
  dou: { voice: 0, pitch: 1.15, rate: 1.1 },
  peng: { voice: 1, pitch: 0.8, rate: 1 },
  third: { voice: 2, pitch: 1.4, rate: 1.05 },
};
let on = false;

/** Mandarin voices. Those on this device are preferred: the others send the text to a server. */
function voices() {
  const mandarin = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ lang }) => /^(zh|cmn)/i.test(lang) && !/HK|yue/i.test(lang),
  );
  const local = mandarin.filter(({ localService }) => localService);
  return local.length ? local : mandarin;
}

/** Calls `done` once `text` has been read, or at once if reading aloud is off. */
export function readAloud({ role, text }, done) {
  const available = on ? voices() : [];
  if (!available.length) return done();
  const { voice, pitch, rate } = VOICE_SETTINGS[role];
  const chosen = available[voice % available.length];
  const options = { voice: chosen, lang: chosen.lang, pitch, rate, onend: done, onerror: done };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), options));
}

export const hush = () => window.speechSynthesis?.cancel();

voices(); // some browsers begin to load their voices only when first asked
$("speech").onclick = () => {
  if (!on && !voices().length) return toast(word("no_voice"));
  $("speech").ariaPressed = on = !on;
  if (!on) hush();
};
