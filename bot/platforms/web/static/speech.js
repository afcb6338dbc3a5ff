// Reads new lines aloud in the browser's own Chinese voices.
import { $, toast, word } from "./dom.js";

const VOICE_SETTINGS = {
  dou: { voice: 0, pitch: 1.15, rate: 1.1 },
  peng: { voice: 1, pitch: 0.8, rate: 1 },
  third: { voice: 2, pitch: 1.4, rate: 1.05 },
};
let spoken;
let on = false;

/** Mandarin voices. Those on this device are preferred: the others send the text to a server. */
function voices() {
  const mandarin = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ lang }) => /^(zh|cmn)/i.test(lang) && !/HK|yue/i.test(lang),
  );
  const local = mandarin.filter(({ localService }) => localService);
  return local.length ? local : mandarin;
}

export function readAloud(lines) {
  const fresh = lines.filter(({ key }) => spoken && !spoken.has(key));
  spoken = new Set([...(spoken ?? []), ...lines.map(({ key }) => key)]);
  const available = on ? voices() : [];
  for (const { role, text } of available.length ? fresh : []) {
    const { voice, pitch, rate } = VOICE_SETTINGS[role];
    const chosen = available[voice % available.length];
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice: chosen, lang: chosen.lang, pitch, rate }));
  }
}

voices(); // some browsers begin to load their voices only when first asked
$("speech").onclick = () => {
  if (!on && !voices().length) return toast(word("no_voice"));
  $("speech").ariaPressed = on = !on;
  if (!on) speechSynthesis.cancel();
};
