// A player's controls in a game: the party's buttons, and what the text box is for.
import { $, element, list, word, write } from "./dom.js";
import { showParty } from "./party.js";
import { sendOnce } from "./connection.js";

const MOVE_ON = { lobby: "begin", answering: "enough", review: "open_vote", voting: "enough", result: "next" };

/** What the box sends while a game is on. In the lobby it is for a name. */
export const boxKind = ({ party }) => (party?.phase === "lobby" ? "name" : "answer");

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
