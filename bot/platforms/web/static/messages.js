// Draws the bot's messages: the note for this visitor, and those that are edited for the whole room.
import { $, element, list, write } from "./dom.js";
import { ROOT } from "./connection.js";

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

export function showNote(note, press) {
  showMessage($("note"), note ?? { text: "", buttons: [] }, press);
}

export function showEdited({ messages }, press) {
  $("edited").hidden = !messages.length;
  list($("edited"), messages, ({ key }) => key, () => element("div", { className: "card" }),
    (card, message) => showMessage(card, message, press));
}
