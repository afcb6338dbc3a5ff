// Brings the scenery to life, and draws what every page shows around it.
import { $, element, word, write } from "./dom.js";

const MOST_SHOUTS = 14;
let last;

/** Returns how many cheers and boos are new since the last call. */
export function dress(room) {
  $("set").classList.toggle("ended", Boolean(room.show) && !room.live);
  $("set").dataset.speaker = room.lines.at(-1)?.role ?? "";
  const topic = room.topic ? `《${room.topic}》` : "";
  write($("title"), room.live ? topic || word("improvised") : room.show ? topic + word("ended") : word("waiting"));
  write($("tally"), `${word("cheer")}${room.cheers}　${word("boo")}${room.boos}`);

  const before = last?.show === room.show ? last : room;
  const fresh = {
    cheer: Math.max(room.cheers - before.cheers, 0),
    boo: Math.max(room.boos - before.boos, 0),
  };
  if (before.lines.at(-1)?.key !== room.lines.at(-1)?.key) replay();
  last = room;
  for (const [kind, count] of Object.entries(fresh)) {
    for (let n = 0; n < count && $("shouts").childElementCount < MOST_SHOUTS; n++) shout(kind);
  }
  return fresh;
}

/** The QR code, or why there can be none. */
export function showDoor(door) {
  const scannable = Boolean(door?.path && door.root);
  $("qr").hidden = !scannable;
  $("qr").alt = word("scan");
  if (scannable && !$("qr").src.includes(door.path)) $("qr").src = `${door.path}/qr.svg`;
  $("loopback").hidden = !door?.path || scannable;
  return scannable;
}

/** A finished CSS animation runs again only after its rule has stopped applying. */
function replay() {
  const { speaker } = $("set").dataset;
  $("set").dataset.speaker = "";
  $("set").getBoundingClientRect();
  $("set").dataset.speaker = speaker;
}

function shout(kind) {
  const span = element("span", { className: kind }, word(kind));
  span.style.left = `${20 + 55 * Math.random()}%`;
  $("shouts").append(span);
  setTimeout(() => span.remove(), 2000);
}
