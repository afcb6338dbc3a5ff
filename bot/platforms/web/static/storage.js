// What this browser remembers of a page. The page works without storage too.
const store = (storage) => ({
  get(name, otherwise) {
    try {
      return JSON.parse(window[storage].getItem(`${location.pathname}:${name}`)) ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  set(name, value) {
    try {
      window[storage].setItem(`${location.pathname}:${name}`, JSON.stringify(value));
    } catch {}
  },
});

export const tab = store("sessionStorage");
const browser = store("localStorage");
const CHOICES_KEPT = 200;

/** This visitor's own cheers, vote and ratings, which the room gives only as totals. */
let chosen = browser.get("choices", {});
export const choices = {
  get: (what) => chosen[what],
  set(what, value) {
    chosen = Object.fromEntries([...Object.entries(chosen), [what, value]].slice(-CHOICES_KEPT));
    browser.set("choices", chosen);
  },
  drop(prefix) {
    chosen = Object.fromEntries(Object.entries(chosen).filter(([what]) => !what.startsWith(prefix)));
    browser.set("choices", chosen);
  },
};

export function fill(input, text) {
  input.value = text;
  tab.set(input.id, text);
}

export function keepDraft(input) {
  input.value = tab.get(input.id, "");
  input.addEventListener("input", () => tab.set(input.id, input.value));
}
