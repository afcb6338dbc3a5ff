// The host's sidebar: the links, the candidates, and erasure.
import { $, element, word, write } from "./dom.js";
import { choices, fill } from "./storage.js";
import { showInvite } from "./scenery.js";
import { send } from "./connection.js";

let shown;

export function showSidebar(room, invite, visitor) {
  showInvite(invite);
  const open = Boolean(invite?.path);
  $("invite-help").hidden = open;
  $("links").hidden = $("revoke").hidden = !open;
  write($("link"), word(open ? "new_link" : "first_link"));
  $("projector").hidden = !visitor.link;
  if (open) {
    $("audience").href = invite.root + invite.path;
    $("projector").href = invite.root + (visitor.link ?? "");
  }
  $("winner").disabled = !room.ballot.some(({ votes }) => votes);
  $("candidates-panel").hidden = room.study;
  showCandidates(room.lines.some(({ key }) => key === visitor.backstage?.line) ? visitor.backstage : null);
}

function showCandidates(panel) {
  const summary = word("candidates_summary")
    .replace("{count}", panel?.candidates.length)
    .replace("{millis}", panel?.millis);
  write($("summary"), panel ? summary : word("candidates_empty"));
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

const closeSidebar = () => $("sidebar").classList.remove("open");
$("open-sidebar").onclick = () => $("sidebar").classList.add("open");
$("close-sidebar").onclick = closeSidebar;
$("winner").addEventListener("click", closeSidebar);
$("forget").onclick = () => {
  if (!confirm(word("forget_sure"))) return;
  choices.drop("");
  for (const input of [$("draft"), $("topic")]) fill(input, "");
  send("forget");
  closeSidebar();
};
