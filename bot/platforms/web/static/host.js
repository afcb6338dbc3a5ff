// The host's page: plays one part, and runs the show.
import { $, all, element, word, write } from "./dom.js";
import { putBack, setUpBox, takeText } from "./boxes.js";
import { putTopicBack, showCasting } from "./casting.js";
import { undoChoice } from "./choices.js";
import { dismiss, showEdited, showNote } from "./messages.js";
import { removeButton, showModeration } from "./moderation.js";
import { closePanel } from "./panels.js";
import { dropStaleNote, sendName, showGame } from "./party-controls.js";
import { read, readTranscript } from "./reader.js";
import { showRehearsal } from "./rehearsal.js";
import { keepAtBottom, toBottom } from "./scroll.js";
import { showLines, showRoom } from "./shared.js";
import { showSidebar } from "./sidebar.js";
import { speakNote } from "./talk.js";
import { pasteAnswered } from "./upload.js";
import { connect, send, sendOnce, state, unanswered } from "./connection.js";

const NOTE_LINES = 8; // a longer note opens in the reader
let lineSaidAfter, invitedTo;

function render({ room, invite, visitor }) {
  showRoom(room);
  const makeEnd = ({ key }) => element("span", { className: "end" }, element("small"), removeButton(key));
  showLines([...room.lines, ...unsent(room)], makeEnd, ({ children: [tally, remove] }, line) => {
    const { cheers, boos } = line;
    write(tally, [cheers && word("cheer") + cheers, boos && word("boo") + boos].filter(Boolean).join(" "));
    remove.hidden = line.unsent || !(line.heckle || invite?.path);
  });
  $("thinking").hidden = !unanswered().length;
  showEdited(room, press);
  dropStaleNote(state);
  showNote(isLong(visitor.note) ? shortened(visitor.note) : visitor.note, press);
  showCasting(room);
  showModeration(room);
  showControls(room);
  showRehearsal(room);
  showGame(state, true);
  if (room.party) inviteOnce(room.party, invite);
  else keepAtBottom();
  const parts = Object.entries(room.cast).map(([part, name]) => `${word(part)}：${name}`);
  write($("cast"), parts.join("　"));
  showSidebar(room, invite, visitor);
}

/** A party needs guests, so it gets a link if the room has none. */
function inviteOnce({ id, phase }, invite) {
  if (phase !== "lobby" || !invite || invitedTo === id) return;
  invitedTo = id;
  if (!invite.path) sendOnce("stage");
}

function showControls(room) {
  $("tools").hidden = !room.show;
  for (const button of all("#tools [data-live]")) button.hidden = !room.live;
  $("again").hidden = room.live;
  $("transcript").disabled = !room.lines.length;
  $("previous").hidden = !room.previous;
  $("left-study").hidden = !room.left_study;
  write($("left-study"), word("left_study").replace("{count}", room.left_study));
  if (room.show) $("draft").placeholder = word(room.live ? `as_${room.seated[0]}` : "after_curtain", word("line_prompt"));
}

/** The host's line, shown at once, until the room comes back with it. */
function unsent(room) {
  if (room.show && !room.live) return [];
  const waiting = unanswered().filter(({ kind, text }) => kind === "typed" && !/^[/／]/.test(text));
  const since = room.lines.slice(room.lines.findIndex(({ key }) => key === lineSaidAfter) + 1);
  const role = room.seated[0] ?? "dou";
  return waiting
    .filter(({ text }) => !since.some((line) => line.human && line.text === text))
    .map(({ id, text }) => ({ key: id, role, text, human: true, unsent: true }));
}

const isLong = (note) => note && !note.urgent && note.text.split("\n").length > NOTE_LINES;

function shortened(note) {
  const open = { label: word("read_all"), kind: "read" };
  return { ...note, text: note.text.split("\n")[0], buttons: [open, ...note.buttons] };
}

function readNote({ text }) {
  const lines = text.split("\n");
  read(lines[0].startsWith("《") ? lines.shift() : "", lines);
}

function press(kind, text) {
  if (kind === "read") readNote(state.visitor.note);
  else if (kind === "say") say(text, sendOnce);
  else sendOnce(kind, text);
}

function say(text, how = send) {
  lineSaidAfter = state.room?.lines.at(-1)?.key;
  closePanel();
  how("typed", text);
  if (!state.room?.party) toBottom();
}

function answered({ kind, file }, note) {
  speakNote(note);
  if (file && kind !== "voice_note") pasteAnswered(note);
  if (isLong(note)) readNote(note);
  else if (kind === "persona" && !note.urgent) dismiss(note); // the casting card says the same
}

function refused(move) {
  undoChoice(move);
  putTopicBack(move);
  if (["typed", "name"].includes(move.kind)) putBack($("draft"), move.text);
}

for (const button of all("[data-kind]")) button.onclick = () => sendOnce(button.dataset.kind, button.value);
for (const button of [$("transcript"), $("earlier")]) button.onclick = () => readTranscript();
$("previous").onclick = () => readTranscript(true);
$("speak").onsubmit = (event) => {
  event.preventDefault();
  const text = takeText($("draft"));
  if (text && !sendName(text)) say(text);
};
setUpBox($("draft"));
connect({ render, answered, refused });
