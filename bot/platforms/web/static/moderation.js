// The host's control over what the audience has written.
import { $, element, list, word, write } from "./dom.js";
import { sendOnce, state } from "./connection.js";

function button(kind, text) {
  const made = element("button", { className: kind, onclick: () => sendOnce(kind, text) }, word(kind));
  made.dataset.word = kind;
  return made;
}

/** `text` is a line's key, a topic on the ballot, or a heckle or topic that is not yet shown. */
export const removeButton = (text) => button("remove", text);

export function showModeration({ hold, held, heckle }) {
  $("hold").ariaPressed = hold;
  const waiting = [...held, ...(heckle ? [{ kind: "waiting", text: heckle }] : [])];
  const make = ({ kind, text }) => {
    const approve = kind === "waiting" ? [] : [button("approve", text)];
    return element("li", { className: "row" }, element("small"), element("p", {}, text), ...approve, removeButton(text));
  };
  $("held").hidden = !waiting.length;
  list($("held"), waiting, ({ kind, text }) => `${kind}:${text}`, make,
    (row, { kind }) => write(row.firstChild, word(`held.${kind}`)));
}

$("hold").onclick = () => sendOnce("hold", state.room.hold ? "off" : "on");
