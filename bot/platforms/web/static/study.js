// A study's announcement, and its rating card.
import { $, element, word, write } from "./dom.js";
import { choose, hasChosen } from "./choices.js";
import settings from "./settings.js";

let rated; // the show that the card is for
let wasLatest;

const scores = Object.entries(settings.scales).flatMap(([scale, top]) => {
  const buttons = Array.from({ length: top + 1 }, (_, score) => {
    const button = element("button", { value: `${scale}.${score}` }, String(score));
    if (top === 1) button.dataset.word = score ? "rate_yes" : "rate_no";
    button.onclick = () => choose("rate", `${rated}.${button.value}`);
    return button;
  });
  const name = element("span", { id: `scale-${scale}` });
  name.dataset.word = scale;
  const row = element("div", { className: top === 1 ? "scale short" : "scale", role: "group" }, name, ...buttons);
  row.setAttribute("aria-labelledby", name.id);
  $("scales").append(row);
  return buttons;
});

/** The card opens at the curtain. In the next show it folds away, unless it is half filled in. */
export function showStudy({ show, study, live, previous }) {
  const takingPart = !hasChosen("decline", "");
  $("study").hidden = !(study && takingPart);
  const latest = study && !live;
  const subject = takingPart && (latest ? show : previous?.study && previous.show);
  const given = scores.filter(({ value }) => hasChosen("rate", `${subject}.${value}`));
  const unfinished = given.length < Object.keys(settings.scales).length;
  if (subject !== rated || latest !== wasLatest) $("rating").open = subject && (latest || (given.length && unfinished));
  [rated, wasLatest] = [subject, latest];
  $("rating").hidden = !subject;
  write($("rating-title"), word(latest ? "rate" : "rate_previous"));
  for (const button of scores) button.ariaPressed = given.includes(button);
}
