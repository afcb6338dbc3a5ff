// Keeps the latest line in view, unless the reader has scrolled up.
import { $ } from "./dom.js";

const NEAR_BOTTOM_PIXELS = 40;
const pane = $("scroll");
let following = true;
let lastTop = 0;

export function toBottom() {
  following = true;
  pane.scrollTop = pane.scrollHeight;
  lastTop = pane.scrollTop;
}

export const keepAtBottom = () => following && toBottom();

pane.onscroll = () => {
  const nearBottom = pane.scrollHeight - pane.scrollTop - pane.clientHeight < NEAR_BOTTOM_PIXELS;
  following = nearBottom || (following && pane.scrollTop >= lastTop);
  lastTop = pane.scrollTop;
};
// A card that opens, a phone's keyboard or a turn of the screen changes the room that the lines have.
new ResizeObserver(keepAtBottom).observe(pane);
