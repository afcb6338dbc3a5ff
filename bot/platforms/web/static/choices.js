// Cheers, votes, ratings and declining a study: sent, and remembered as this visitor's own.
import { choices } from "./storage.js";
import { send } from "./connection.js";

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
  return ["cheer", "boo"].includes(kind) ? `line:${text}:` : `${kind}:`;
}
