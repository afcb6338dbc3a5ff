// The host's sidebar: the links, the ballot, the candidates, and erasure.
import { $, element, word, write } from "./dom.js";
import { removeButton } from "./moderation.js";
import { closePanel, openPanel } from "./panels.js";
import { showInvite } from "./scenery.js";
import { showBallot } from "./shared.js";
import { forget } from "./connection.js";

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
  showBallot(room, removeButton);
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

$("open-sidebar").onclick = () => openPanel($("sidebar"));
$("close-sidebar").onclick = closePanel;
$("winner").addEventListener("click", closePanel);
$("forget").onclick = () => {
  if (!confirm(word("forget_sure"))) return;
  closePanel();
  forget();
};
