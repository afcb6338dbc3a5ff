// Draws the bot's messages: the note for this visitor, and those that are edited for the whole room.
import { $, element, list, write } from "./dom.js";
import { tab } from "./storage.js";
import { ROOT, draw, state } from "./connection.js";

let dismissed = tab.get("dismissed");

/** `press` is given a button's kind and text. Without it, no buttons are drawn. */
function showMessage(card, { text, buttons, links = [], files = [] }, press) {
  if (!card.children.length) {
    card.append(element("p", { className: "text" }), element("div", { className: "row wrap" }));
  }
  const [body, row] = card.children;
  const makers = new Map([
    ...(press ? buttons : []).map((button) => [JSON.stringify(button), () =>
      element("button", { onclick: () => press(button.kind, button.text) }, button.label)]),
    ...links.map(({ url, label }) => [`link:${url}:${label}`, () =>
      element("a", { href: url, target: "_blank", rel: "noreferrer" }, label || url)]),
    ...files.map((name) => [`file:${name}`, () =>
      element("a", { href: `${ROOT}/files/${encodeURIComponent(name)}`, download: name }, name)]),
  ]);
  write(body, text);
  list(row, [...makers], ([key]) => key, ([, make]) => make());
  body.hidden = !text;
  row.hidden = !makers.size;
  card.hidden = body.hidden && row.hidden;
}

/** The server repeats an urgent note under each new move, until its time is up. */
const identity = (note) => note.until ?? note.move + (note.files ?? []).join();

export function dismiss(note) {
  tab.set("dismissed", (dismissed = identity(note)));
}

export function showNote(note, press) {
  const shown = note && identity(note) !== dismissed ? note : { text: "", buttons: [] };
  showMessage($("note"), shown, press);
  $("notice").hidden = $("note").hidden;
  $("notice").classList.toggle("urgent", Boolean(shown.urgent));
  $("dismiss").onclick = () => {
    dismiss(state.visitor.note);
    draw();
  };
}

export function showEdited({ messages }, press) {
  $("edited").hidden = !messages.length;
  list($("edited"), messages, ({ key }) => key, () => element("div", { className: "card" }),
    (card, message) => showMessage(card, message, press));
}
