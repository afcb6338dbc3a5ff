// Beside the host's stage: the links, the backstage panel, and erasure.
import { $, element, word, write } from "./dom.js";
import { choices, fill } from "./memory.js";
import { showDoor } from "./set.js";
import { send } from "./wire.js";

let shown;

export function showWings(room, door, desk) {
  showDoor(door);
  const open = Boolean(door?.path);
  $("invite-help").hidden = open;
  $("links").hidden = $("revoke").hidden = !open;
  write($("link"), word(open ? "new_link" : "open_doors"));
  $("projector").hidden = !desk.link;
  if (open) {
    $("audience").href = door.root + door.path;
    $("projector").href = door.root + (desk.link ?? "");
  }
  $("winner").disabled = !room.ballot.some(({ votes }) => votes);
  $("backstage").hidden = room.study;
  showBackstage(room.lines.some(({ key }) => key === desk.backstage?.line) ? desk.backstage : null);
}

function showBackstage(panel) {
  const summary = word("backstage_summary")
    .replace("{count}", panel?.candidates.length)
    .replace("{millis}", panel?.millis);
  write($("summary"), panel ? summary : word("backstage_empty"));
  if (panel !== shown) $("candidates").replaceChildren(...(panel?.candidates ?? []).map(candidate));
  shown = panel;
}

function candidate({ text, source, score, signals, verdict }) {
  const details = Object.entries(signals).map(([name, value]) => `${word(`signal.${name}`, name)} ${value}`);
  return element(
    "li",
    { className: ["chosen", "outranked"].includes(verdict) ? verdict : "dropped" },
    element("p", {}, text || word("withheld")),
    element("b", {}, `${word(`verdict.${verdict}`, verdict)} ${score}`),
    element("small", {}, [word(`source.${source}`, source), ...details].join(" · ")),
  );
}

const closeWings = () => $("wings").classList.remove("open");
$("open-wings").onclick = () => $("wings").classList.add("open");
$("close-wings").onclick = closeWings;
$("winner").addEventListener("click", closeWings);
$("forget").onclick = () => {
  if (!confirm(word("forget_sure"))) return;
  choices.drop("");
  for (const input of [$("draft"), $("topic")]) fill(input, "");
  send("forget");
  closeWings();
};
