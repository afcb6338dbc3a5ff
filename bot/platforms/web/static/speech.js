// Reads lines aloud: in the bot's voices, or else in the browser's own.
import { $, toast, word } from "./dom.js";
import settings from "./settings.js";
import { allowSound, fetchSpeech, play, silence } from "./sound.js";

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
export function readAloud(line, done, next = null) {
  if (!on || !settings.speaks) return readInBrowser(line, done);
  play(line, (level) => moveMouth(line.role, level)).then((played) => (played ? done() : readInBrowser(line, done)));
  if (next) fetchSpeech(next);
}

function moveMouth(role, level) {
  const scenery = $("scenery");
  scenery?.setAttribute("data-voiced", level === null ? "" : role);
  scenery?.style.setProperty("--mouth", level ?? 0);
}

function readInBrowser({ role, text }, done) {
  const available = on ? voices() : [];
  if (!available.length) return done();
  const { voice, pitch, rate } = VOICE_SETTINGS[role];
  const chosen = available[voice % available.length];
  const options = { voice: chosen, lang: chosen.lang, pitch, rate, onend: done, onerror: done };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), options));
}

export function hush() {
  silence();
  window.speechSynthesis?.cancel();
}

voices(); // some browsers begin to load their voices only when first asked
$("speech").onclick = () => {
  if (settings.speaks) allowSound();
  else if (!on && !voices().length) return toast(word("no_voice"));
  $("speech").ariaPressed = on = !on;
  document.body.classList.toggle("voiced", on && settings.speaks);
  if (!on) hush();
};
