// The projector's queue. Lines can arrive together; each page of each gets its time on the screen.
import { paginate } from "./paging.js";
import { hush, readAloud } from "./speech.js";

const readingMs = ({ text }) => 1200 + 140 * text.length;
const speechLimitMs = ({ text }) => 15_000 + 500 * text.length; // some voices never report their end
const PAGES_KEPT = 40;

let shown = []; // the last is on the screen
let waiting = [];
let turn = null; // stands for the page on the screen, until its time is up
let last = null; // the room as last seen
let changed = () => {};

/** `busy` until every line has had its time. */
export const onScreen = () => ({ before: shown.at(-2), now: shown.at(-1), busy: Boolean(turn) });

export function onChange(listener) {
  changed = listener;
}

export function follow(room) {
  const old = last?.show === room.show ? last : { lines: [], total: 0 };
  const newest = Math.max(0, ...old.lines.map(number));
  const fresh = room.lines.filter((line) => number(line) > newest);
  if (!last) shown = fresh.splice(0, fresh.length - 1).flatMap((line) => pagesOf(line, room));
  drop(removedFrom(room, old, fresh));
  waiting.push(...fresh.flatMap((line) => pagesOf(line, room)));
  last = room;
  if (!turn) advance();
}

export function stop() {
  drop(() => true);
}

const number = ({ key }) => Number(key.split(".").at(-1));

function pagesOf({ key, role, text, scripted, heckle }, { show, cast }) {
  const texts = paginate(text);
  const line = { key, role, scripted, heckle, show, name: cast[role], pages: texts.length };
  return texts.map((text, at) => ({ ...line, text, page: at + 1 }));
}

/** A test for lines that were taken back. The room has only its last lines; older ones are counted. */
function removedFrom(room, old, fresh) {
  const keys = new Set(room.lines.map(({ key }) => key));
  const first = room.total > room.lines.length ? number(room.lines[0]) : 0;
  const missing = (line) => number(line) >= first && !keys.has(line.key);
  const olderRemoved = room.total < old.total + fresh.length - old.lines.filter(missing).length;
  return (page) => page.show === room.show && (missing(page) || (olderRemoved && !keys.has(page.key)));
}

function drop(unwanted) {
  if (shown.length && unwanted(shown.at(-1))) {
    turn = null;
    hush();
  }
  [shown, waiting] = [shown, waiting].map((pages) => pages.filter((page) => !unwanted(page)));
}

function advance() {
  const page = waiting.shift();
  turn = page ?? null;
  // A new show begins on a clear screen.
  shown = shown.filter(({ show }) => show === (page ?? last).show).slice(-PAGES_KEPT);
  if (page) {
    shown.push(page);
    const awaited = new Set(["time", "voice"]);
    const done = (what) => awaited.delete(what) && !awaited.size && turn === page && advance();
    setTimeout(done, readingMs(page), "time");
    setTimeout(done, speechLimitMs(page), "voice");
    readAloud(page, () => done("voice"), waiting[0]);
  }
  changed();
}
