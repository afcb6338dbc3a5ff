// The host's card for choosing a partner, a topic and a part.
import { $, all, element, list, word, write } from "./dom.js";
import { putBack, setUpBox, takeText } from "./boxes.js";
import { closePanel, isOpen, openPanel } from "./panels.js";
import settings from "./settings.js";
import { send, sendOnce, unanswered } from "./connection.js";

const KINDS = [...all("[data-cast]")].map((button) => button.dataset.cast);

/** It is open before the first show. Later it opens only when asked, so as not to crowd the lines. */
export function showCasting(room) {
  $("casting").classList.toggle("first", !room.show);
  const make = (key) => element("button", { type: "button", onclick: () => sendOnce("persona", key) });
  list($("personas"), settings.personas, String, make, (button, key) => {
    write(button, word(`name.${key}`));
    button.ariaPressed = key === room.persona;
  });
  write($("voice"), word(`voice.${room.persona}`, ""));
}

export function putTopicBack({ kind, text }) {
  const topic = kind === "take" ? text.split(" ").slice(1).join(" ") : text;
  if (!KINDS.includes(kind) || !topic) return;
  putBack($("topic"), topic);
  openPanel($("casting"));
}

function cast(kind, part = "") {
  if (unanswered().some((move) => KINDS.includes(move.kind))) return;
  closePanel();
  send(kind, `${part} ${takeText($("topic"))}`.trim());
}

for (const button of all("[data-cast]")) button.onclick = () => cast(button.dataset.cast, button.value);
for (const button of [$("recast"), $("again")]) {
  button.onclick = () => (isOpen($("casting")) ? closePanel() : openPanel($("casting")));
}
$("close-casting").onclick = closePanel;
$("casting").onsubmit = (event) => {
  event.preventDefault();
  if ($("topic").value.trim()) cast("topic");
};
setUpBox($("topic"));

for (const [name, { kind, text }] of Object.entries(settings.otherPlays)) {
  const button = element("button", { type: "button" });
  button.onclick = () => {
    closePanel();
    sendOnce(kind, text);
  };
  button.dataset.word = `play.${name}`;
  $("plays").append(button);
  $("plays").hidden = false;
}
