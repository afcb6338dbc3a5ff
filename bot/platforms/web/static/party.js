// Draws a party: on the projector, and on a player's own page.
import { $, element, list, word, write } from "./dom.js";

const fill = (key, values) => word(key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
let clock = null; // the party as last seen, and when its time runs out

/** `press` is given a button's kind and text. Without it, as on the projector, nothing can be pressed. */
export function showParty({ party }, player, press, hosting = false) {
  $("party").hidden = !party;
  document.body.classList.toggle("partying", Boolean(party));
  if (party !== clock?.party) clock = { party, ends: party?.seconds === null ? null : Date.now() + 1000 * party?.seconds };
  if (!party) return;
  const { phase } = party;
  $("party").dataset.phase = phase;
  write($("party-round"), heading(party));
  write($("party-set-up"), phase === "over" ? party.champions : phase === "lobby" ? word("party.rules") : party.setUp);
  write($("party-remark"), ["lobby", "result", "over"].includes(phase) ? `${party.host}：${party.remark}` : "");
  write($("party-status"), status(party, player, Boolean(press)));
  showBallot(party, player, press, hosting);
  showSigned(party);
  showPlayers(party);
  showTable(party);
  tick();
}

function heading({ phase, round, rounds, kind, final, heat: [heat, heats] }) {
  if (phase === "lobby" || phase === "over") return word(`party.${phase}`);
  const inHeats = final ? word("party.final") : heats > 1 ? fill("party.heat", { heat, heats }) : "";
  const task = phase === "answering" ? word(`party.${kind}`) : word(`party.${phase}`);
  return [fill("party.round", { round, rounds }), phase === "voting" && inHeats, task].filter(Boolean).join(" · ");
}

function status(party, player, personal) {
  if (party.phase === "lobby") {
    const seated = personal && player?.name ? fill("party.seated", player) : "";
    return [seated, party.ready ? "" : word("party.too_few"), party.studied ? word("party.studied") : ""].join("");
  }
  return party.phase === "answering" && personal && player?.answer ? fill("party.received", player) : "";
}

function showBallot({ ballot, step, phase }, player, press, hosting) {
  const make = ({ key }) => {
    const choice = element(press && phase === "voting" ? "button" : "p", { className: "entry" }, element("b"), element("span"));
    if (choice.tagName === "BUTTON") choice.onclick = () => press("party_vote", `${step} ${key}`);
    const remove = element("button", { className: "remove", onclick: () => press("party_remove", `${step} ${key}`) }, word("remove"));
    return element("li", {}, choice, hosting ? remove : "");
  };
  const numbered = ballot.map((entry, at) => ({ ...entry, number: at + 1 }));
  list($("party-ballot"), numbered, ({ key }) => `${step} ${key}`, make, ({ firstChild: choice }, { key, text, number }) => {
    const own = Boolean(press && player?.own.includes(key));
    write(choice.children[0], own ? word("party.own") : String(number));
    write(choice.children[1], text);
    choice.disabled = own;
    if (press) choice.ariaPressed = player?.vote === key;
  });
}

function showSigned({ signed, step }) {
  const make = () => element("li", {}, element("p", { className: "entry" }, element("span"), element("small")));
  list($("party-signed"), signed, ({ text }) => `${step} ${text}`, make, (item, { text, names, points, won }) => {
    item.className = won ? "won" : "";
    write(item.firstChild.children[0], text);
    write(item.firstChild.children[1], `${won ? word("party.won") : ""}${names}${points ? ` +${points}` : ""}`);
  });
}

function showPlayers({ players, phase }) {
  const shown = ["lobby", "answering", "voting"].includes(phase) ? players : [];
  list($("party-players"), shown, ({ name }) => name, () => element("li"), (item, { name, done, idle }) => {
    item.className = done ? "done" : idle ? "idle" : "";
    write(item, done ? `✓ ${name}` : name);
  });
}

function showTable({ table, phase }) {
  const shown = ["result", "over"].includes(phase) ? table : [];
  list($("party-table"), shown, ({ name }) => name, () => element("li", {}, element("span"), element("b")), (item, row) => {
    write(item.children[0], `${row.place}. ${row.name}`);
    write(item.children[1], String(row.points));
  });
}

function tick() {
  const left = clock?.party && clock.ends ? Math.max(Math.ceil((clock.ends - Date.now()) / 1000), 0) : null;
  if (!$("party-clock")) return;
  $("party-clock").hidden = left === null;
  $("party-clock").classList.toggle("short", left <= 10);
  write($("party-clock"), String(left));
}

setInterval(tick, 250);
