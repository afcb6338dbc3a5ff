// The panel for long text: a show's transcript, or a set piece.
import { $, element, toast, word, write } from "./dom.js";
import { closePanel, isOpen, openPanel } from "./panels.js";

export function read(title, paragraphs) {
  write($("reader-title"), title);
  $("reader-text").replaceChildren(...paragraphs.map((text) => element("p", {}, text)));
  openPanel($("reader"));
  $("reader-text").scrollTop = 0;
}

export async function readTranscript(previous = false) {
  const response = await fetch(`/transcript/${previous ? "previous" : "latest"}`).catch(() => null);
  if (!response?.ok) return toast(word("no_transcript"));
  const { topic, lines } = await response.json();
  const said = lines.map(({ role, text, scripted }) => `${word(role)[0]}：${text}${scripted ? " ※" : ""}`);
  const legend = lines.some(({ scripted }) => scripted) ? [word("scripted")] : [];
  read(word(previous ? "previous" : "transcript") + (topic && `《${topic}》`), [...said, ...legend]);
}

$("close-reader").onclick = closePanel;
// The browser can close a dialog by itself, as on Android's Back.
$("reader").onclose = () => !$("reader").open && isOpen($("reader")) && closePanel();
$("reader").onclick = ({ target }) => target === $("reader") && closePanel(); // the backdrop
