// The audience's page: cheers, boos, heckles, votes and ratings.
import { $, element, keepAtBottom, word, write } from "./dom.js";
import { choices, fill, keepDraft } from "./storage.js";
import { showEdited, showNote } from "./messages.js";
import { choose, hasChosen, showLines, showRoom, undoChoice } from "./shared.js";
import { connect, send, state } from "./connection.js";

const REACTIONS = ["cheer", "boo"];
const reacted = (key) => REACTIONS.some((kind) => hasChosen(kind, key));

function render({ room, visitor }) {
  keepAtBottom($("scroll"), () => {
    showRoom(room);
    // The bot answers at once, so the host's line is never the last. Every line gets a cheer button.
    const make = ({ key }) => element("button", { onclick: () => choose("cheer", key) });
    showLines(room.lines, make, (button, { key, cheers }) => {
      write(button, word("cheer") + (cheers || ""));
      button.disabled = reacted(key);
      button.ariaPressed = hasChosen("cheer", key);
    });
    showEdited(room, send);
    showNote(visitor.note, send);
    $("voting").hidden = !room.ballot.length;
  });
  const latest = room.lines.at(-1)?.key;
  for (const kind of REACTIONS) {
    $(kind).disabled = !latest || reacted(latest);
    $(kind).ariaPressed = hasChosen(kind, latest);
  }
}

for (const kind of REACTIONS) $(kind).onclick = () => choose(kind, state.room.lines.at(-1).key);
$("shout").onsubmit = (event) => {
  event.preventDefault();
  const text = $("draft").value.trim();
  if (!text) return $("draft").focus();
  fill($("draft"), "");
  if (event.submitter.value === "suggest") choices.set("vote:", `vote:${text}`);
  send(event.submitter.value, text);
  $("scroll").scrollTop = $("scroll").scrollHeight;
};
$("forget").onclick = () => {
  choices.drop("rate:");
  send("forget");
};

keepDraft($("draft"));
connect(render, (move) => {
  undoChoice(move);
  if (["heckle", "suggest"].includes(move.kind) && !$("draft").value) fill($("draft"), move.text);
});
