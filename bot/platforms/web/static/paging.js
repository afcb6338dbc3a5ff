// Splits a long line into pages that a room can read.
const PAGE = 40; // characters: two rows of large type
const BREAKS = [/[。！？!?…；;]/, /[，、：,:.\s]/];
const CLOSING = /[。！？!?…；;，、：,:.”’」』）》)]/;

const characters = (text) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];

export function paginate(text) {
  const rest = characters(text);
  const pages = [];
  while (rest.length > PAGE) pages.push(rest.splice(0, pageLength(rest)).join(""));
  return [...pages, rest.join("")];
}

/** Up to the end of a sentence, or else of a clause. No page begins with punctuation, or is a scrap. */
function pageLength(rest) {
  const longest = Math.min(PAGE, rest.length - PAGE / 8);
  const ends = Array.from({ length: longest - PAGE / 2 + 1 }, (_, n) => longest - n);
  const clean = ends.filter((end) => !CLOSING.test(rest[end]));
  const atBreak = (mark) => clean.find((end) => mark.test(rest[end - 1]) || (CLOSING.test(rest[end - 1]) && mark.test(rest[end - 2])));
  return BREAKS.map(atBreak).find(Boolean) ?? clean[0] ?? longest;
}
