// Words and elements. Text only ever goes in through textContent.
import settings from "./settings.js";

export const $ = (id) => document.getElementById(id);
export const all = (selector) => document.querySelectorAll(selector);
export const word = (key, otherwise = key) =>
  settings.words[document.documentElement.lang][key] ?? otherwise;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function label(traditional) {
  document.documentElement.lang = traditional ? "zh-Hant" : "zh-Hans";
  for (const node of all("[data-word]")) write(node, word(node.dataset.word));
  for (const node of all("[data-prompt]")) node.placeholder = node.ariaLabel = word(node.dataset.prompt);
  for (const node of all("[data-name]")) node.title = node.ariaLabel = word(node.dataset.name);
}

/** One child for each item. Children are kept by key, so a button is not replaced while it is pressed. */
export function list(parent, items, keyOf, make, update = () => {}) {
  const wanted = new Map(items.map((item) => [keyOf(item), item]));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  [...wanted].forEach(([key, item], at) => {
    const child = kept.get(key) ?? make(item);
    child.dataset.key = key;
    update(child, item);
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

export function toast(text) {
  document.querySelector(".toast")?.remove();
  const shown = element("p", { className: "toast", role: "status" }, text);
  document.body.append(shown);
  setTimeout(() => shown.remove(), 2500 + 100 * text.length);
}

label(false);
