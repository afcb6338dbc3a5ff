// What the host's page and the audience's have in common.
import { $, all, element, list, word, write } from "./dom.js";
import { choices } from "./storage.js";
import settings from "./settings.js";
import { showScenery } from "./scenery.js";
import { send, state } from "./connection.js";

for (const button of all("[data-kind]")) button.onclick = () => send(button.dataset.kind, button.value);

export function showRoom(room) {
  showScenery(room);
  $("study").hidden = !room.study;
  for (const control of all("[data-live]")) control.disabled = !room.live;
  showRating(room);
  showBallot(room);
}

/** `makeEnd` and `updateEnd` look after what stands beside each line. */
export function showLines(lines, makeEnd, updateEnd) {
  const make = (line) => element("li", {}, element("b"), element("p"), makeEnd(line));
  list($("lines"), lines, (line) => line.key, make, (item, line) => {
    const [mark, text, end] = item.children;
    const marks = ["human", "scripted", "unsent"].filter((name) => line[name]);
    item.className = ["line", line.role, ...marks].join(" ");
    write(mark, word(line.role)[0]);
    write(text, line.text);
    updateEnd(end, line);
  });
}

/** Sends a cheer, a vote or a score, and shows it as this visitor's choice. */
export function choose(kind, text) {
  choices.set(subject(kind, text), `${kind}:${text}`);
  send(kind, text);
}

export const hasChosen = (kind, text) => choices.get(subject(kind, text)) === `${kind}:${text}`;

export function undoChoice({ kind, text }) {
  if (hasChosen(kind, text)) choices.drop(subject(kind, text));
}

/** Choices on the same subject replace one another. */
function subject(kind, text) {
  if (kind === "rate") return `rate:${text.slice(0, text.lastIndexOf("."))}`;
  return kind === "vote" ? "vote:" : `line:${text}:`;
}

function showBallot({ ballot }) {
  const make = ({ topic }) => element("button", { onclick: () => choose("vote", topic) });
  $("ballot").hidden = !ballot.length;
  list($("ballot"), ballot, ({ topic }) => topic, make, (button, { topic, label, votes }) => {
    write(button, votes ? `${label} ×${votes}` : label);
    button.ariaPressed = votes > 0 && hasChosen("vote", topic);
  });
}

const scores = Object.entries(settings.scales).flatMap(([scale, top]) => {
  const buttons = Array.from({ length: top + 1 }, (_, score) => {
    const button = element("button", { value: `${scale}.${score}` }, String(score));
    if (top === 1) button.dataset.word = score ? "rate_yes" : "rate_no";
    button.onclick = () => choose("rate", `${state.room.show}.${button.value}`);
    return button;
  });
  const name = element("span", { id: `scale-${scale}` });
  name.dataset.word = scale;
  const row = element("div", { className: "scale", role: "group" }, name, ...buttons);
  row.setAttribute("aria-labelledby", name.id);
  $("rating").append(row);
  return buttons;
});

function showRating(room) {
  $("rating").hidden = !room.study || room.live;
  for (const button of scores) button.ariaPressed = hasChosen("rate", `${room.show}.${button.value}`);
}
