// Text boxes: what is typed outlives a reload or a refusal, and an input method's Enter sends nothing.
import { tab } from "./storage.js";

const INPUT_METHOD_KEY = 229;

export function setUpBox(input) {
  input.value = tab.get(input.id, "");
  input.addEventListener("input", () => tab.set(input.id, input.value));
  input.addEventListener("keydown", (event) => {
    // Safari ends the composition before this event, so there only the key code tells.
    const composing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (composing && event.key === "Enter") event.preventDefault();
  });
}

/** Empties the box, and returns what it held. */
export function takeText(input) {
  const text = input.value.trim();
  fill(input, "");
  return text;
}

/** Refused text goes in front of whatever has been typed since. */
export function putBack(input, text) {
  if (!input.value.includes(text)) fill(input, `${text} ${input.value}`.trim());
}

function fill(input, text) {
  input.value = text;
  tab.set(input.id, text);
}
