// The page's connection: states come in as server-sent events, and moves go out in order.
import { element, label, toast, word } from "./dom.js";
import { clearStorage, tab } from "./storage.js";

export const ROOT = location.pathname.replace(/\/$/, "");
const SILENCE_MS = 40_000; // the server pings every 15 seconds
const SEND_MS = 15_000;
const UPLOAD_MS = 120_000; // a voice note is heard before it is accepted
const ANSWER_MS = 30_000; // an answer that comes as a toast is lost if the stream is down
const MOVES_KEPT = 20;
const OUT_OF_TURN = ["cheer", "boo", "vote", "rate", "forget"]; // may be answered before earlier moves
const queued = ({ kind }) => !OUT_OF_TURN.includes(kind);
const HTTP_ERRORS = { 403: "wrong_origin", 413: "too_large", 429: "too_fast" };
const pause = () => new Promise((resolve) => setTimeout(resolve, 700 + 800 * Math.random()));

export const state = { room: null, invite: null, player: null, visitor: {} };
const banner = element("p", { className: "banner", id: "offline", role: "alert", hidden: true });
/** This tab's moves, until they are answered. One that the server has taken has an `accepted` time. */
let moves = tab.get("moves", []);
let page, sending, gone;

/** The moves whose answers are still worth waiting for. */
export const unanswered = () =>
  moves.filter((move) => queued(move) && !move.overtaken && !(Date.now() - move.accepted >= ANSWER_MS));

/**
 * `render` draws the state. `refused` is given a move whose text was not kept, `answered` a move and
 * its note, and `closed` the reason why the page can show no more.
 */
export function connect(handlers) {
  page = { refused() {}, answered() {}, closed() {}, ...handlers };
  document.body.append(banner);
  if (moves.length) setTimeout(draw, ANSWER_MS);
  listen();
  flush();
}

/** A `file` has a name, and its content in base64. */
export function send(kind, text = "", file = undefined) {
  keep([...moves, { ...newMove(kind, text), file }]);
  draw();
  flush();
}

/** For a button: pressing it again does nothing until the first press is answered. */
export function sendOnce(kind, text = "") {
  if (!unanswered().some((move) => move.kind === kind && move.text === text)) send(kind, text);
}

/** Erases this visitor here and on the server. Moves that have not gone yet never go. */
export function forget() {
  clearStorage();
  moves = [];
  send("forget");
}

/** The same, once the link is revoked and no stream can bring an answer. Returns whether it worked. */
export async function forgetAfterClosing() {
  clearStorage();
  return (await post(newMove("forget", ""))) === 202;
}

export function draw() {
  if (!state.room || gone) return;
  label(state.room.traditional);
  page.render(state);
}

function newMove(kind, text) {
  // crypto.randomUUID is missing from pages served over plain HTTP, as on a local network.
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36).padStart(7, "0"));
  return { id: id.join(""), kind, text: text.toWellFormed?.() ?? text };
}

function keep(some) {
  moves = some.filter(({ accepted }, at) => !accepted || at >= some.length - MOVES_KEPT);
  const stored = moves.filter(({ kind }) => kind !== "voice_note").filter((move) => !move.accepted || (queued(move) && !move.overtaken));
  tab.set("moves", stored.length ? stored : null);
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
      if (name === "visitor") for (const slot of ["toast", "note"]) takeAnswer(slot);
      draw();
    });
  }
  source.addEventListener("gone", ({ data }) => {
    close();
    gone = true;
    const reason = JSON.parse(data);
    document.body.className = "gone";
    document.body.replaceChildren(element("p", { role: "status" }, word(reason)));
    page.closed(reason);
  });
}

/** The queue answers in order, so the queued moves before an answered one are answered too. */
function takeAnswer(slot) {
  const answer = state.visitor[slot];
  const at = moves.findIndex(({ id }) => id === answer?.move);
  if (slot === "toast" && answer?.move === "") toast(answer.text);
  if (at < 0) return;
  const move = moves[at];
  // They are kept, since a toast for one of them may be just behind this answer.
  if (queued(move)) for (const earlier of moves.slice(0, at).filter(queued)) earlier.overtaken = true;
  keep(moves.filter((other) => other !== move));
  if (answer.refused) page.refused(move);
  if (slot === "note") page.answered(move, answer);
  else if (answer.text) toast(answer.text);
}

async function post({ id, kind, text, file }) {
  const request = { method: "POST", body: JSON.stringify({ id, kind, text, file }), signal: AbortSignal.timeout(file ? UPLOAD_MS : SEND_MS) };
  return fetch(`${ROOT}/${file ? "uploads" : "moves"}`, request).then(({ status }) => status, () => 503);
}

async function flush() {
  if (sending) return;
  sending = true;
  for (let move; !gone && (move = moves.find(({ accepted }) => !accepted)); ) {
    const status = await post(move);
    offline(status >= 500 && moves.includes(move)); // the stream may have answered it meanwhile
    if (status >= 500) {
      await pause();
    } else if (status < 400) {
      move.accepted = Date.now();
      keep(moves);
      setTimeout(draw, ANSWER_MS);
    } else if (!gone) {
      keep(moves.filter((other) => other !== move));
      toast(word(HTTP_ERRORS[status] ?? "refused"));
      page.refused(move);
      draw();
    }
  }
  sending = false;
}
