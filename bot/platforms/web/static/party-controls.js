// A player's controls in a game: the party's buttons, and what the text box is for.
import { $, element, list, word, write } from "./dom.js";
import { dismiss } from "./messages.js";
import { showParty } from "./party.js";
import { send, sendOnce, state } from "./connection.js";

const MOVE_ON = { lobby: "begin", answering: "enough", review: "open_vote", voting: "enough", result: "next" };

let lastStep;

/** In a party's lobby the box takes a name, which seats the visitor. Returns whether it was that. */
export function sendName(text) {
  if (state.room?.party?.phase !== "lobby" || /^[/／]/.test(text)) return false;
  if (!state.player?.name) send("party_join");
  send("name", text);
  return true;
}

/** What was said to this visitor about one step or question is not about the next. */
export function dropStaleNote({ room, visitor: { note } }) {
  const step = room.game && (room.party?.step ?? room.messages.at(-1)?.key);
  if (step && lastStep && step !== lastStep && note && !note.urgent) dismiss(note);
  lastStep = step;
}

export function showGame({ room, player }, hosting) {
  const { party, game } = room;
  document.body.classList.toggle("gaming", Boolean(game));
  showParty(room, player, sendOnce, hosting);
  list($("party-tools"), party ? tools(party, player, hosting) : [], (tool) => tool.slice(0, 3).join(), makeTool,
    (button, [label, , , disabled]) => {
      write(button, word(`party.${label}`));
      button.disabled = Boolean(disabled);
    });
  $("party-tools").hidden = !$("party-tools").children.length;
  if (!game) return;
  write($("title"), word(`play.${game}`));
  $("draft").placeholder = word(party ? `party.prompt.${party.phase}` : "answer_prompt", word("party.prompt"));
}

/** Each is a label, the kind and text that it sends, and whether it is disabled. */
function tools({ phase, step, id, ready, studied }, player, hosting) {
  if (phase === "over") return hosting ? [["more", "party_more", step], ["wins", "party_wins", id], ["close", "end", ""]] : [];
  const seat = player?.name ? ["leave", "party_leave", ""] : ["join", "party_join", ""];
  const consent = studied && phase === "lobby" ? [["decline", "decline", ""]] : [];
  if (!hosting) return [seat, ...consent];
  return [[MOVE_ON[phase], "party_next", step, phase === "lobby" && !ready], seat, ...consent, ["end", "end", ""]];
}

function makeTool([, kind, text]) {
  const main = ["party_join", "party_next", "party_more"].includes(kind);
  return element("button", { className: main ? "main" : "", onclick: () => sendOnce(kind, text) });
}
