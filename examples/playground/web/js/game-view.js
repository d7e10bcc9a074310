// Lays out the parts of a game's screen: its rows of cards and dice, its buttons and its pieces.

import { html } from "./dom.js";
import { card, die } from "./pieces.js";

/** buttonList shows moves as buttons. Each group is folded away under its title, unless that would gain nothing. */
export function buttonList(moves, risky, play) {
  if (moves.length === 0) return [];
  const button = ({ text, label, note }) =>
    html("button", { class: risky.includes(text) ? "move risky" : "move", "data-move": text, onclick: () => play(text) },
      label, note && html("small", {}, note));
  const list = (moves) => html("div", { class: "buttons" }, moves.map(button));
  const alone = (move) => !moves.some((other) => other !== move && other.group === move.group);
  const groups = Map.groupBy(moves, (move) => (alone(move) ? "" : move.group));
  if (moves.length <= 3 || groups.size === 1) return list(moves);
  const ontoggle = ({ target }) => target.open && target.querySelector(".move").scrollIntoView({ block: "nearest" });
  const folded = ([title, moves]) =>
    title && html("details", { name: "group", ontoggle }, html("summary", {}, title, " ", html("small", {}, moves.length)), list(moves));
  return [[...groups].map(folded), groups.has("") && list(groups.get(""))];
}

/** feltRows shows the cards and dice, and what the cards do. A click on one goes to onChoose, or changes the selection. */
export function feltRows({ rows = [], moves, selections = {} }, onChoose, onSelect) {
  const selectable = new Set(Object.values(selections).flat());
  const selected = new Set();
  function toggle(face, button) {
    if (selected.has(face)) selected.delete(face);
    else selected.add(face);
    button.ariaPressed = String(selected.has(face));
    onSelect([...selected].map(({ name }) => name));
  }
  function draw(face, inHand) {
    const drawn = [card(face), face.tag && html("small", { class: "tag" }, face.tag)];
    if (!inHand || !selectable.has(face.name)) return playable(face, drawn, moves, onChoose);
    return html("button", { class: "slot pick", "aria-pressed": "false", onclick: (e) => toggle(face, e.currentTarget) }, drawn);
  }

  const lines = [];
  for (const row of rows) {
    if (!row.beside) lines.push([]);
    lines.at(-1).push(feltRow(row, (face) => draw(face, row === rows.at(-1))));
  }
  const notes = new Map(rows.flatMap((row) => row.cards ?? []).map(({ name, note }) => [name, note]));
  const key = [...notes].filter(([, note]) => note).map(([name, note]) => html("li", {}, html("b", {}, `${name}: `), note));
  key.push(...rows.flatMap((row) => row.key ?? []).map((line) => html("li", {}, line)));
  return [lines.map((line) => html("div", { class: "line" }, line)), key.length > 0 && html("ul", { class: "card-key" }, key)];
}

/** handRows shows the player's hands, with each card's note beside it. */
export function handRows({ hands = [], moves }, onChoose) {
  const draw = (face) => playable(face, [card(face), face.note && html("small", { class: "card-note" }, face.note)], moves, onChoose);
  return hands.map((row) => feltRow(row, draw));
}

/** playable makes a card a button, if it has moves. A finger must confirm, since it may have been only a touch. */
function playable(face, drawn, allMoves, onChoose) {
  if (!face.moves) return html("span", { class: "slot" }, drawn);
  const moves = allMoves.filter(({ text }) => face.moves.includes(text));
  const onclick = ({ pointerType }) => onChoose({ text: `With the ${face.name.replace(/^the /i, "")}:`, moves, atOnce: pointerType !== "touch" });
  return html("button", { class: "slot pick", "data-move": moves.length === 1 && moves[0].text, onclick }, drawn);
}

function feltRow({ title, note, text, counters = [], cards = [], dice = [], active }, draw) {
  const counter = ({ label, count }) => html("span", { class: "counter" }, html("b", {}, count), ` ${label}`);
  return html("section", { class: active ? "row active" : "row" },
    html("header", {}, html("h3", {}, title), note && html("span", { class: "note" }, note), counters.map(counter)),
    (!text || cards.length > 0) && html("div", { class: "pieces" }, cards.map(draw), dice.map((face) => die(face || undefined))),
    text && html("p", {}, text));
}

/** sideLists shows who is in the game. Each piece is a button, which does what a click on it on a map does. */
export function sideLists(sides) {
  const piece = ({ id, name, note, active, health }) =>
    html("button", { class: active ? "piece active" : "piece", "data-figure": id },
      html("b", {}, id), html("span", {}, name, " ", html("small", {}, note),
        health !== undefined && html("meter", { value: health, low: 0.25, high: 0.5, optimum: 1, "aria-hidden": "true" })));
  return sides.map(({ title, pieces = [] }, seat) =>
    html("section", { "data-seat": seat }, html("h3", {}, title), pieces.map(piece)));
}

export function tally({ won = 0, drawn = 0, lost = 0 }) {
  return won + drawn + lost === 0 ? "" : `So far: ${won} won · ${drawn} drawn · ${lost} lost`;
}
