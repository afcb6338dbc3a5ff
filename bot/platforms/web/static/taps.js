// Drops the second half of a double tap, which would act twice or land on whatever the first brought up.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
let touching, last;

function repeats(event) {
  if (!event.detail) return false; // from the keyboard
  if (!touching) return event.detail > 1;
  // iOS counts every tap as a first one.
  const [before, tap] = [last, { at: Date.now(), x: event.clientX, y: event.clientY }];
  const near = before && Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_TAP_PIXELS;
  if (near && tap.at - before.at < DOUBLE_TAP_MS) return true;
  last = tap;
  return false;
}

addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType === "touch"), true);
addEventListener("click", (event) => {
  if (!repeats(event) || !event.target.closest("button, a, summary, dialog")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
