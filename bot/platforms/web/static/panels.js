// Opens one panel at a time over the host's page. It has a history entry, so that Back closes it.
let open = null;
let goingBack = false;

export const isOpen = (panel) => open === panel;
export const closePanel = () => openPanel(null);

export function openPanel(panel) {
  if (panel === open) return;
  const old = open;
  open = panel;
  old?.classList.remove("open");
  old?.close?.();
  panel?.classList.add("open");
  panel?.showModal?.();
  matchHistory();
}

function matchHistory() {
  if (goingBack || Boolean(open) === Boolean(history.state)) return;
  goingBack = !open;
  if (open) history.pushState("panel", "");
  else history.back();
}

addEventListener("popstate", () => {
  if (!goingBack) closePanel();
  goingBack = false;
  matchHistory();
});
addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && closePanel());
matchHistory(); // a reload closes the panel, but keeps its entry
