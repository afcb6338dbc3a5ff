// What the host's page and the audience's have in common.
import "./taps.js";
import { $, all, element, list, word, write } from "./dom.js";
import { choose, hasChosen } from "./choices.js";
import { showApplause, showScenery } from "./scenery.js";
import { showStudy } from "./study.js";

export function showRoom(room) {
  showScenery(room);
  showApplause(room);
  showStudy(room);
  for (const control of all("[data-live]")) control.disabled = !room.live;
  const earlier = room.total - room.lines.length;
  $("earlier").hidden = !(earlier > 0);
  write($("earlier"), word($("earlier").dataset.count).replace("{count}", earlier));
}

/** `makeEnd` and `updateEnd` look after what stands beside each line. */
export function showLines(lines, makeEnd, updateEnd) {
  const make = (line) => element("li", {}, element("b"), element("p"), makeEnd(line));
  list($("lines"), lines, (line) => line.key, make, (item, line) => {
    const [mark, text, end] = item.children;
    const marks = ["human", "scripted", "heckle", "unsent"].filter((name) => line[name]);
    item.className = ["line", line.role, ...marks].join(" ");
    write(mark, word(line.role)[0]);
    write(text, line.text);
    updateEnd(end, line);
  });
}

/** `beside` gives whatever else goes with a topic. */
export function showBallot({ ballot }, beside = () => "") {
  const make = ({ topic }) =>
    element("span", { className: "choice" }, element("button", { onclick: () => choose("vote", topic) }), beside(topic));
  $("ballot").hidden = !ballot.length;
  list($("ballot"), ballot, ({ topic }) => topic, make, ({ firstChild: button }, { topic, label, votes }) => {
    write(button, votes ? `${label} ×${votes}` : label);
    button.ariaPressed = votes > 0 && hasChosen("vote", topic);
  });
}
