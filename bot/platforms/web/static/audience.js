// The audience's page: cheers, boos, heckles, votes and ratings.
import { $, element, word, write } from "./dom.js";
import { putBack, setUpBox, takeText } from "./boxes.js";
import { choose, hasChosen, undoChoice } from "./choices.js";
import { dismiss, showEdited, showNote } from "./messages.js";
import { dropStaleNote, sendName, showGame } from "./party-controls.js";
import { keepAtBottom, toBottom } from "./scroll.js";
import { showBallot, showLines, showRoom } from "./shared.js";
import { choices } from "./storage.js";
import { connect, forget, forgetAfterClosing, send, sendOnce, state } from "./connection.js";

const REACTIONS = ["cheer", "boo"];
const reacted = (key) => REACTIONS.some((kind) => hasChosen(kind, key));

function render({ room, visitor }) {
  showRoom(room);
  // The bot answers at once, so the host's line is never the last. Every line gets a cheer button.
  const make = ({ key }) => element("button", { onclick: () => choose("cheer", key) });
  showLines(room.lines, make, (button, { key, cheers }) => {
    write(button, word("cheer") + (cheers || ""));
    button.disabled = reacted(key);
    button.ariaPressed = hasChosen("cheer", key);
  });
  showEdited(room, sendOnce);
  dropStaleNote(state);
  showNote(visitor.note, sendOnce);
  showBallot(room);
  $("voting").hidden = !room.ballot.length;
  showGame(state, false);
  if (!room.party) keepAtBottom();
  const latest = room.lines.at(-1)?.key;
  for (const kind of REACTIONS) {
    $(kind).disabled = !latest || reacted(latest);
    $(kind).ariaPressed = hasChosen(kind, latest);
  }
}

function answered({ kind, text }, note) {
  if (kind === "suggest" && !note.refused) choices.set("vote:", `vote:${text}`);
}

function refused(move) {
  undoChoice(move);
  if (["heckle", "suggest", "answer", "name"].includes(move.kind)) putBack($("draft"), move.text);
}

/** A revoked link still lets a guest erase what they left. */
function closed(reason) {
  if (reason !== "revoked") return;
  const result = element("p", { id: "erased", role: "status" });
  const button = element("button", { id: "forget" }, word("forget_guest"));
  button.onclick = async () => {
    if (!confirm(word("forget_guest_sure"))) return;
    button.hidden = await forgetAfterClosing();
    write(result, word(button.hidden ? "erased" : "not_erased"));
  };
  document.body.append(button, result);
}

for (const kind of REACTIONS) $(kind).onclick = () => choose(kind, state.room.lines.at(-1).key);
$("shout").onsubmit = (event) => {
  event.preventDefault();
  const text = takeText($("draft"));
  if (!text) return $("draft").focus();
  const { note } = state.visitor;
  if (note && !note.urgent) dismiss(note); // an answer that is a toast would leave it standing
  // Enter has no button of its own: it heckles in a show, and suggests a topic between shows.
  if (sendName(text)) return;
  if (state.room?.game) send("answer", text);
  else send(event.submitter?.value || (state.room?.live ? "heckle" : "suggest"), text);
  if (!state.room?.party) toBottom();
};
// A phone has no room for the last lines and both cards.
$("rating").ontoggle = () => ($("voting").open = !$("rating").open);
// The room does not say who has left its study, so the page remembers.
$("decline").onclick = () => {
  choices.drop("rate:");
  choose("decline", "");
};
$("forget").onclick = () => confirm(word("forget_guest_sure")) && forget();
setUpBox($("draft"));
connect({ render, answered, refused, closed });
