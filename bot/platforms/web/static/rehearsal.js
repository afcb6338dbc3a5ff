// While a rehearsal is on, its lines and its tools take the place of the show's.
import { $, all, element, list, word, write } from "./dom.js";

export function showRehearsal({ rehearsal }) {
  document.querySelector(".page").classList.toggle("rehearsing", Boolean(rehearsal));
  $("rehearsal-lines").hidden = $("rehearsal-tools").hidden = !rehearsal;
  list($("rehearsal-lines"), rehearsal?.lines ?? [], ({ key }) => key, makeLine, updateLine);
  if (!rehearsal) return;
  const { running, title } = rehearsal;
  write($("title"), word("play.rehearsal") + (title && `《${title}》`));
  $("open-upload").hidden = running;
  for (const button of all("[data-running]")) button.hidden = !running;
  $("draft").placeholder = word(running ? "rehearsal_prompt" : "rehearsal_topic");
}

function makeLine() {
  const words = element("p", {}, element("span"), element("span", { className: "pinyin", lang: "zh-Latn" }));
  return element("li", {}, element("small"), words);
}

function updateLine(item, { speaker, text, pinyin, mine }) {
  const [label, { children: [characters, sounds] }] = item.children;
  item.className = mine ? "line human" : "line";
  write(label, speaker);
  write(characters, text);
  write(sounds, pinyin);
}
