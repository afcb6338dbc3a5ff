// The page's connection: states come in as server-sent events, and moves go out in order.
import { element, label, toast, word } from "./dom.js";
import { tab } from "./storage.js";

export const ROOT = location.pathname.replace(/\/$/, "");
const SILENCE_MS = 40_000; // the server pings every 15 seconds
const SEND_MS = 15_000;
const pause = () => new Promise((resolve) => setTimeout(resolve, 700 + 800 * Math.random()));

export const state = { room: null, invite: null, visitor: {} };
const banner = element("p", { className: "banner", id: "offline", role: "alert", hidden: true });
const outbox = tab.get("outbox", []);
let page, sending, gone;

/** The moves that this tab has made and not yet seen answered. */
export const unanswered = [...outbox];

/** `render` draws the state; `refused` is given a move that the server would not take. */
export function connect(render, refused = () => {}) {
  page = { render, refused };
  document.body.append(banner);
  listen();
  flush();
}

export function send(kind, text = "") {
  // crypto.randomUUID is missing from pages served over plain HTTP, as on a local network.
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36).padStart(7, "0"));
  const move = { id: id.join(""), kind, text: text.toWellFormed?.() ?? text };
  outbox.push(move);
  unanswered.push(move);
  tab.set("outbox", outbox);
  draw();
  flush();
}

function draw() {
  if (!state.room || gone) return;
  label(state.room.traditional);
  page.render(state);
}

function offline(is) {
  banner.textContent = word("offline");
  banner.hidden = !is;
}

function listen() {
  const source = new EventSource(`${ROOT}/events`);
  let watchdog;
  const close = () => {
    clearTimeout(watchdog);
    source.close();
  };
  // EventSource gives up for good on an error status, and never notices a silent connection.
  const again = () => {
    close();
    offline(true);
    pause().then(listen);
  };
  const alive = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(again, SILENCE_MS);
  };
  alive();
  source.onerror = again;
  source.addEventListener("ping", alive);
  for (const name of Object.keys(state)) {
    source.addEventListener(name, ({ data }) => {
      alive();
      offline(false);
      state[name] = JSON.parse(data);
      if (name === "visitor") markAnswered();
      draw();
    });
  }
  source.addEventListener("gone", ({ data }) => {
    close();
    gone = true;
    window.speechSynthesis?.cancel();
    document.body.replaceChildren(element("p", { className: "gone" }, word(JSON.parse(data))));
  });
}

/** Moves are answered in order, so all the moves before an answered one are answered too. */
function markAnswered() {
  const { note, toast: brief } = state.visitor;
  if (unanswered.some((move) => move.id === brief?.move)) toast(brief.text);
  const last = unanswered.findLastIndex((move) => [note?.move, brief?.move].includes(move.id));
  unanswered.splice(0, last + 1);
}

async function post(move) {
  const request = { method: "POST", body: JSON.stringify(move), signal: AbortSignal.timeout(SEND_MS) };
  return fetch(`${ROOT}/moves`, request).then(({ status }) => status, () => 503);
}

async function flush() {
  if (sending) return;
  sending = true;
  while (outbox.length && !gone) {
    const status = await post(outbox[0]);
    if (status >= 500) {
      offline(true);
      await pause();
      continue;
    }
    offline(false);
    const move = outbox.shift();
    tab.set("outbox", outbox);
    if (status >= 400 && !gone) {
      if (unanswered.includes(move)) unanswered.splice(unanswered.indexOf(move), 1);
      toast(word(status === 429 ? "too_fast" : "refused"));
      page.refused(move);
      draw();
    }
  }
  sending = false;
}
