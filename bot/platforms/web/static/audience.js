// The audience's page: cheers, boos, heckles, votes and ratings.
import { $, element, following, word, write } from "./dom.js";
import { choices, fill, keepDraft } from "./memory.js";
import { showEdited, showNote } from "./messages.js";
import { choose, hasChosen, showLines, showRoom, takeBack } from "./parts.js";
import { connect, send, state } from "./wire.js";

const REACTIONS = ["cheer", "boo"];
const reacted = (key) => REACTIONS.some((kind) => hasChosen(kind, key));

function render({ room, desk }) {
  following($("scroll"), () => {
    showRoom(room);
    // The bot answers at once, so the host's line is never the last: each has its own button.
    const make = ({ key }) => element("button", { onclick: () => choose("cheer", key) });
    showLines(room.lines, make, (button, { key, cheers }) => {
      write(button, word("cheer") + (cheers || ""));
      button.disabled = reacted(key);
      button.ariaPressed = hasChosen("cheer", key);
    });
    showEdited(room, send);
    showNote(desk.note, send);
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
  takeBack(move);
  if (["heckle", "suggest"].includes(move.kind) && !$("draft").value) fill($("draft"), move.text);
});
