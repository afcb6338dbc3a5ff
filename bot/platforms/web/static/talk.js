// The host's hold-to-talk button, and the spoken answers.
import { $, toast, word } from "./dom.js";
import settings from "./settings.js";
import { allowSound, fetchSpeech, play, silence } from "./sound.js";
import { send } from "./connection.js";

const SHORTEST_MS = 400;
const button = $("talk");
let held, recorder, speaking;

async function start() {
  if (held) return;
  const press = (held = {});
  speaking = null;
  allowSound();
  silence();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
  const release = () => stream.getTracks().forEach((track) => track.stop());
  if (!stream) return toast(word("no_microphone"));
  if (held !== press) return release(); // let go while the browser was asking
  const began = Date.now();
  const limit = setTimeout(stop, 1000 * settings.longestNote);
  recorder = new MediaRecorder(stream, { audioBitsPerSecond: 32_000 });
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(limit);
    release();
    if (Date.now() - began < SHORTEST_MS) toast(word("hold_to_talk"));
    else upload(data);
  };
  recorder.start();
  button.ariaPressed = true;
}

function stop() {
  held = null;
  button.ariaPressed = false;
  if (recorder?.state === "recording") recorder.stop();
}

function upload(blob) {
  const reader = new FileReader();
  reader.onload = () => send("voice_note", "", { name: "note", content: reader.result.split(",").at(-1) });
  reader.readAsDataURL(blob);
}

export async function speakNote({ speech = [] }) {
  if (!speech.length || !settings.speaks) return;
  allowSound();
  silence();
  speech.forEach(fetchSpeech);
  speaking = speech;
  for (const line of speech) if (!held && speaking === speech) await play(line);
}

// A page gets a microphone only on HTTPS or on this machine.
button.hidden = !(settings.hears && navigator.mediaDevices && window.MediaRecorder);
button.onpointerdown = ({ pointerId }) => {
  button.setPointerCapture(pointerId);
  start();
};
button.onkeydown = ({ key }) => [" ", "Enter"].includes(key) && void start();
button.onpointerup = button.onpointercancel = button.onkeyup = button.onblur = stop;
button.oncontextmenu = (event) => event.preventDefault();
