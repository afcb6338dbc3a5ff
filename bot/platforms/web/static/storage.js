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
      if (value) window[storage].setItem(`${location.pathname}:${name}`, JSON.stringify(value));
      else window[storage].removeItem(`${location.pathname}:${name}`);
    } catch {}
  },
  clear(prefix) {
    try {
      for (const key of Object.keys(window[storage])) if (key.startsWith(prefix)) window[storage].removeItem(key);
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

/** All that this kind of page has kept: a guest may have come by earlier links too. */
export function clearStorage() {
  const prefix = location.pathname === "/" ? "/:" : "/audience/";
  for (const kept of [tab, browser]) kept.clear(prefix);
  for (const input of document.querySelectorAll("input, textarea")) input.value = "";
  chosen = {};
}

// Another tab's choices, or its erasure, must not be overwritten by this tab's older copy.
addEventListener("storage", () => (chosen = browser.get("choices", {})));
