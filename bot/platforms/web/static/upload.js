// The panel in which the host brings a script, as a file or pasted. Either is sent as a file.
import { $, toast, word } from "./dom.js";
import { closePanel, isOpen, openPanel } from "./panels.js";
import settings from "./settings.js";
import { send } from "./connection.js";

/** A paste that was refused stays in its box, to be put right. */
export function pasteAnswered({ refused }) {
  if (!refused) $("upload-text").value = "";
}

function upload(file) {
  if (file.size > settings.largestFile) {
    closePanel(); // a toast would be behind it
    return toast(word("upload_too_large").replace("{size}", settings.largestFile / 1024));
  }
  const reader = new FileReader();
  reader.onload = () => send("rehearse", "", { name: file.name, content: reader.result.split("base64,")[1] ?? "" });
  reader.onerror = () => toast(word("upload_unreadable"));
  reader.readAsDataURL(file);
  closePanel();
}

$("open-upload").onclick = () => openPanel($("upload"));
$("close-upload").onclick = closePanel;
$("upload").onclose = () => !$("upload").open && isOpen($("upload")) && closePanel();
$("upload-file").onchange = ({ target }) => {
  if (target.files.length) upload(target.files[0]);
  target.value = ""; // so that the same file can be chosen again
};
$("upload-form").onsubmit = (event) => {
  event.preventDefault();
  const text = $("upload-text").value.trim();
  // The byte-order mark settles its encoding.
  if (text) upload(new File(["\ufeff", text], "pasted.txt"));
};
// The one-line box would run a script's lines together.
$("draft").addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!text.includes("\n") || !$("open-upload").offsetParent) return;
  event.preventDefault();
  $("upload-text").value = text;
  openPanel($("upload"));
});
