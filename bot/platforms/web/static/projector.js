// The projector: subtitles, the applause meter and the QR code.
import { $, element, list, word, write } from "./dom.js";
import { showEdited } from "./messages.js";
import { showScenery, showInvite } from "./scenery.js";
import { readAloud } from "./speech.js";
import { connect } from "./connection.js";

const TICK_MS = 250;
const HALF_LIFE_MS = 4000;
const SUBTITLE_SHARE = 0.82;
const LEADING_TOPICS = 3;
let heat = 0;
let loudest = 2;

function render({ room, invite }) {
  const { cheer, boo } = showScenery(room);
  // The scale follows the best-received line, so that it suits a room of any size.
  loudest = Math.max(loudest, ...room.lines.map(({ cheers }) => cheers / 2));
  heat = Math.max(heat + cheer - boo, 0);
  showMeter();

  const [before, now] = [room.lines.at(-2), room.lines.at(-1)];
  const best = room.best && { ...room.best, caption: word("best") };
  subtitle($("before"), best ?? before, room);
  subtitle($("now"), now ?? { text: word("waiting") }, room);
  $("studied").hidden = !room.study;
  $("scan").hidden = !showInvite(invite);
  const leading = room.ballot.filter(({ votes }) => votes).sort((a, b) => b.votes - a.votes);
  list($("ballot"), leading.slice(0, LEADING_TOPICS), ({ topic }) => topic, () => element("p"),
    (row, { label, votes }) => write(row, `${word("next")}${label} ×${votes}`));
  $("invite").hidden = !invite?.path && !leading.length;
  showEdited(room);
  readAloud(room.lines);
}

function subtitle(node, line, room) {
  const who = line?.caption ?? (line?.role && [word(line.role), room.cast[line.role]].join(" ").trim());
  if (node.textContent === `${who ?? ""}${line?.text ?? ""}`) return;
  node.className = `${line?.role ?? ""} ${line?.scripted ? "scripted" : ""}`;
  node.replaceChildren(who ? element("b", {}, who) : "", element("span", {}, line?.text ?? ""));
  fit();
}

/** The largest type that shows both lines whole: a person's line arrives with its answer. */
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
window.onresize = fit;
connect(render);
