// Lays out the parts of a game's screen: its rows of cards and dice, its buttons and its log.

import { html } from "./dom.js";
import { card, die } from "./pieces.js";

/** buttonList shows moves as buttons. Each group is folded away under its title, unless that would gain nothing. */
export function buttonList(moves, play) {
  if (moves.length === 0) return [];
  const button = ({ text, label, note }) =>
    html("button", { class: "move", "data-move": text, onclick: () => play(text) }, label, note && html("small", {}, note));
  const list = (moves) => html("div", { class: "buttons" }, moves.map(button));
  const groups = Map.groupBy(moves, (move) => move.group);
  if (moves.length <= 3 || groups.size === 1) return list(moves);
  const folded = ([title, moves]) => title && html("details", {}, html("summary", {}, `${title} (${moves.length})`), list(moves));
  return [groups.has("") && list(groups.get("")), [...groups].map(folded)];
}

/** feltRows shows the cards and dice. A click on a card goes to onChoose, or changes the selection. */
export function feltRows({ rows = [], moves, selections = {} }, onChoose, onSelect) {
  const selectable = new Set(Object.values(selections).flat());
  const selected = new Set();
  function toggle(face, button) {
    if (selected.has(face)) selected.delete(face);
    else selected.add(face);
    button.ariaPressed = String(selected.has(face));
    onSelect([...selected].map(({ name }) => name));
  }
  function playable(face, inHand) {
    if (inHand && selectable.has(face.name)) {
      return html("button", { class: "pick", "aria-pressed": "false", onclick: (e) => toggle(face, e.currentTarget) }, card(face));
    }
    if (!face.moves) return card(face);
    const offer = { text: `Play the ${face.name}:`, moves: moves.filter(({ text }) => face.moves.includes(text)), atOnce: true };
    const lone = offer.moves.length === 1 && offer.moves[0];
    return html("button", { class: "pick", "data-move": lone && lone.text, onclick: () => onChoose(offer) }, card({ note: lone.note, ...face }));
  }

  const lines = [];
  for (const row of rows) {
    if (!row.beside) lines.push([]);
    lines.at(-1).push(feltRow(row, (face) => playable(face, row === rows.at(-1))));
  }
  return lines.map((line) => html("div", { class: "line" }, line));
}

function feltRow({ title, note, counters = [], cards = [], dice = [], active }, playable) {
  const counter = ({ label, count }) => html("span", { class: "counter" }, html("b", {}, count), ` ${label}`);
  return html("section", { class: active ? "row active" : "row" },
    html("header", {}, html("h3", {}, title), note && html("span", { class: "note" }, note), counters.map(counter)),
    html("div", { class: "pieces" }, cards.map(playable), dice.map((face) => die(face || undefined))));
}

/** sideLists shows who is on the map. Each piece is a button that stands for its place there. */
export function sideLists(sides) {
  const piece = ({ id, name, note, active }) =>
    html("button", { class: active ? "piece active" : "piece", "data-figure": id },
      html("b", {}, id), html("span", {}, name, " ", html("small", {}, note)));
  return sides.map(({ title, pieces = [] }, seat) =>
    html("section", { "data-seat": seat }, html("h3", {}, title), pieces.map(piece)));
}

export function logEntries({ log, recent }) {
  return log.map(({ text, dice = [], heading }, i) =>
    html("li", { class: `${heading ? "round" : ""} ${i >= recent ? "recent" : ""}` },
      text, dice.length > 0 && i >= recent && html("span", { class: "log-dice", "aria-hidden": "true" }, dice.map((face) => die(face)))));
}

export function tally({ won = 0, drawn = 0, lost = 0 }) {
  return won + drawn + lost === 0 ? "" : `${won} won · ${drawn} drawn · ${lost} lost`;
}
