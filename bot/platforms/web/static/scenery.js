// Animates the scenery, and draws the title, the tally and the QR code.
import { $, element, word, write } from "./dom.js";

const MOST_SHOUTS = 14;
let last, spoken;

/** `line` is the one being said. A projector that has lines still to show keeps the show `live`. */
export function showScenery(room, line = room.lines.at(-1), live = room.live) {
  $("scenery").classList.toggle("ended", Boolean(room.show) && !live && !room.game);
  const topic = room.topic ? `《${room.topic}》` : "";
  if (!room.game) write($("title"), live ? topic || word("improvised") : room.show ? word("ended") + topic : word("waiting"));
  if (line && line.key !== spoken) animate(line.role);
  spoken = line?.key;
}

/** Returns how many cheers and boos are new since the last call. */
export function showApplause(room) {
  write($("tally"), `${word("cheer")}${room.cheers}　${word("boo")}${room.boos}`);

  const before = last?.show === room.show ? last : room;
  const fresh = {
    cheer: Math.max(room.cheers - before.cheers, 0),
    boo: Math.max(room.boos - before.boos, 0),
  };
  last = room;
  for (const [kind, count] of Object.entries(fresh)) {
    for (let n = 0; n < count && $("shouts").childElementCount < MOST_SHOUTS; n++) shout(kind);
  }
  return fresh;
}

/** The QR code, or why there can be none. */
export function showInvite(invite) {
  const scannable = Boolean(invite?.path && invite.root);
  $("qr").hidden = !scannable;
  $("qr").alt = word("scan");
  if (scannable && !$("qr").src.includes(invite.path)) $("qr").src = `${invite.path}/qr.svg`;
  $("loopback").hidden = !invite?.path || scannable;
  return scannable;
}

/** A finished CSS animation runs again only after its rule has stopped applying. */
function animate(speaker) {
  $("scenery").dataset.speaker = "";
  $("scenery").getBoundingClientRect();
  $("scenery").dataset.speaker = speaker;
}

function shout(kind) {
  const span = element("span", { className: kind }, word(kind));
  span.style.left = `${20 + 55 * Math.random()}%`;
  $("shouts").append(span);
  setTimeout(() => span.remove(), 2000);
}
