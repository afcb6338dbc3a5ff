// The projector: subtitles, the applause meter and the QR code.
import { $, element, list, word, write } from "./dom.js";
import { showEdited } from "./messages.js";
import { showParty } from "./party.js";
import { follow, onChange, onScreen, stop } from "./queue.js";
import { showApplause, showInvite, showScenery } from "./scenery.js";
import { readAloud } from "./speech.js";
import { connect, state } from "./connection.js";

const TICK_MS = 250;
const HALF_LIFE_MS = 4000;
const SUBTITLE_SHARE = 0.82;
const LEADING_TOPICS = 3;
let performed; // the step of the party whose winner was last read out
let heat = 0;
let loudest = 2;

function render({ room, invite }) {
  const { cheer, boo } = showApplause(room);
  // The scale follows the best-received line, so that it suits a room of any size.
  loudest = Math.max(loudest, ...room.lines.map(({ cheers }) => cheers / 2));
  heat = Math.max(heat + cheer - boo, 0);
  showMeter();

  follow(room);
  showStage();
  $("studied").hidden = !room.study;
  $("scan").hidden = !showInvite(invite);
  const leading = room.ballot.filter(({ votes }) => votes).sort((a, b) => b.votes - a.votes);
  list($("ballot"), leading.slice(0, LEADING_TOPICS), ({ topic }) => topic, () => element("p"),
    (row, { label, votes }) => write(row, `${word("next")}${label} ×${votes}`));
  $("invite").hidden = !invite?.path && !leading.length;
  showEdited(room);
  showGame(room);
}

function showGame(room) {
  document.body.classList.toggle("gaming", Boolean(room.game));
  showParty(room);
  if (!room.game) return;
  write($("title"), word(`play.${room.game}`));
  write($("scan"), word("scan_game"));
  fitParty();
  const { step, turns, remark } = room.party ?? { turns: [] };
  if (turns.length && performed && performed !== step) perform([...turns, { role: "peng", text: remark }]);
  performed = step;
}

function perform([turn, ...rest]) {
  if (turn) readAloud(turn, () => perform(rest));
}

/** The largest type that shows all of it. */
function fitParty() {
  const party = $("party");
  for (let size = 4.6; party && size > 1.4; size *= 0.94) {
    party.style.fontSize = `${size}vmin`;
    if (party.scrollHeight <= party.clientHeight) return;
  }
}

/** The curtain waits for the last line. */
function showStage() {
  const { room } = state;
  const { before, now, busy } = onScreen();
  showScenery(room, now ?? null, room.live || busy);
  subtitle($("before"), before);
  subtitle($("now"), now ?? { text: word("waiting") });
  const ended = Boolean(room.show) && !room.live && !busy;
  $("best").hidden = !(ended && room.best);
  write($("best-line"), room.best?.text ?? "");
  $("rate").hidden = !(ended && room.study);
}

function subtitle(node, { role, name, text, scripted, page, pages } = { text: "" }) {
  const who = role ? `${word(role)} ${name ?? ""}`.trim() : "";
  const count = pages > 1 ? `${page}/${pages}` : "";
  node.className = `${role ?? ""} ${scripted && page === pages ? "scripted" : ""}`;
  if (node.textContent === who + text + count) return;
  node.replaceChildren(who && element("b", {}, who), element("span", {}, text), count && element("small", {}, count));
  fit();
}

/** The largest type that shows both lines whole. */
function fit() {
  const exchange = $("exchange");
  for (let size = 9; exchange && size > 1.5; size *= 0.94) {
    exchange.style.fontSize = `${size}vmin`;
    if (exchange.offsetHeight <= SUBTITLE_SHARE * exchange.parentElement.clientHeight) return;
  }
}

function showMeter() {
  const level = Math.round(100 * (1 - Math.exp(-heat / loudest)));
  $("meter")?.style.setProperty("--level", level);
  $("meter")?.setAttribute("aria-valuenow", level);
}

setInterval(() => {
  heat *= 0.5 ** (TICK_MS / HALF_LIFE_MS);
  showMeter();
}, TICK_MS);
$("full-screen").hidden = !document.fullscreenEnabled;
$("full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
window.onresize = () => {
  fit();
  fitParty();
};
onChange(showStage);
connect({ render, closed: stop });
