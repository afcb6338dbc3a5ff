// The host's page: plays one part, and runs the show.
import { $, all, element, keepAtBottom, list, word, write } from "./dom.js";
import { fill, keepDraft } from "./storage.js";
import { showEdited, showNote } from "./messages.js";
import { showLines, showRoom, undoChoice } from "./shared.js";
import settings from "./settings.js";
import { showSidebar } from "./sidebar.js";
import { connect, send, state, unanswered } from "./connection.js";

let recasting = false;
let lineSaidAfter;

function render({ room, invite, visitor }) {
  keepAtBottom($("scroll"), () => {
    showRoom(room);
    showLines([...room.lines, ...unsent(room)], () => element("small"), (end, { cheers, boos }) => {
      write(end, [cheers && word("cheer") + cheers, boos && word("boo") + boos].filter(Boolean).join(" "));
    });
    $("thinking").hidden = !unanswered.length;
    showEdited(room, press);
    showNote(visitor.note, press);
    scrollToNewNote(visitor.note);
    showCasting(room);
  });
  const parts = Object.entries(room.cast).map(([part, name]) => `${word(part)}：${name}`);
  write($("cast"), parts.join("　"));
  $("transcript").disabled = !room.lines.length;
  if (room.live) $("draft").placeholder = word(`as_${room.seated[0]}`, word("line_prompt"));
  showSidebar(room, invite, visitor);
}

/** The host's line, shown at once, until the room comes back with it. */
function unsent(room) {
  const waiting = unanswered.filter(({ kind, text }) => kind === "typed" && !/^[/／]/.test(text));
  const since = room.lines.slice(room.lines.findIndex(({ key }) => key === lineSaidAfter) + 1);
  const role = room.seated[0] ?? "dou";
  return waiting
    .filter(({ text }) => !since.some((line) => line.human && line.text === text))
    .map(({ id, text }) => ({ key: id, role, text, human: true, unsent: true }));
}

function press(kind, text) {
  if (kind === "say") say(text);
  else send(kind, text);
}

function scrollToNewNote(note) {
  if (!note || $("note").dataset.move === note.move) return;
  $("note").dataset.move = note.move;
  // Deferred, so that it comes after `keepAtBottom` scrolls. A long note is shown from its top.
  const block = $("note").offsetHeight > $("scroll").clientHeight ? "start" : "center";
  if (!$("note").hidden) queueMicrotask(() => $("note").scrollIntoView({ block }));
}

function showCasting(room) {
  $("casting").hidden = room.live && !recasting;
  $("recast").ariaPressed = room.live && recasting;
  const make = (key) => element("button", { onclick: () => send("persona", key) });
  list($("personas"), settings.personas, String, make, (button, key) => {
    write(button, word(`name.${key}`));
    button.ariaPressed = key === room.persona;
  });
  write($("voice"), word(`voice.${room.persona}`, ""));
}

function toBottom() {
  $("scroll").scrollTop = $("scroll").scrollHeight;
}

function say(text) {
  lineSaidAfter = state.room?.lines.at(-1)?.key;
  recasting = false;
  send("typed", text);
  toBottom();
}

$("speak").onsubmit = (event) => {
  event.preventDefault();
  const text = $("draft").value.trim();
  fill($("draft"), "");
  if (text) say(text);
};
$("recast").onclick = () => {
  recasting = !recasting;
  render(state);
  toBottom();
};
for (const button of all("[data-cast]")) {
  button.onclick = () => {
    recasting = false;
    send(button.dataset.cast, `${button.value} ${$("topic").value}`.trim());
    fill($("topic"), "");
  };
}

for (const [name, { kind, text }] of Object.entries(settings.otherPlays)) {
  const button = element("button", { onclick: () => send(kind, text) });
  button.dataset.word = `play.${name}`;
  $("plays").append(button);
  $("plays").hidden = false;
}

keepDraft($("draft"));
keepDraft($("topic"));
connect(render, (move) => {
  undoChoice(move);
  if (move.kind === "typed" && !$("draft").value) fill($("draft"), move.text);
});
