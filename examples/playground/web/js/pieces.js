// Draws cards and dice.

import { html, svg } from "./dom.js";

// Where the pips of a die lie, on a grid of 3 by 3 that is numbered across from 0.
const diePips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

// The outline of each die that is not drawn as a square, in a box of 100 by 100.
const pentagon = "50,3 97,38 79,94 21,94 3,38";
const kite = "50,2 96,56 50,98 4,56";
const outlines = { 4: "50,4 98,90 2,90", 8: "50,2 96,50 50,98 4,50", 10: kite, 12: pentagon, 20: "50,2 93,26 93,74 50,98 7,74 7,26", 100: kite };

/** die draws a die that shows a face. A hidden one has no face. */
export function die(face, sides = 6) {
  const hidden = face === undefined;
  const label = hidden ? "a hidden die" : `d${sides} showing ${face}`;
  const body = outlines[sides]
    ? svg("polygon", { class: "body", points: outlines[sides] })
    : svg("rect", { class: "body", x: 5, y: 5, width: 90, height: 90, rx: 18 });
  const pip = (place) => svg("circle", { cx: 28 + 22 * (place % 3), cy: 28 + 22 * Math.floor(place / 3), r: 8.5 });
  const text = hidden ? "?" : String(face);
  const marks = sides === 6 && !hidden
    ? diePips[face].map(pip)
    : svg("text", { x: 50, y: sides === 4 ? 63 : 53, "font-size": Math.min(42, 110 / text.length) }, text);
  return svg("svg", { class: hidden ? "die hidden" : "die", viewBox: "0 0 100 100", role: "img", "aria-label": label }, body, marks);
}

// Where the pips of a playing card lie: the heights of those in each side column, and in the middle one.
const cardPips = [
  [[], []], [[], [50]], [[], [0, 100]], [[], [0, 50, 100]], [[0, 100], []], [[0, 100], [50]], [[0, 50, 100], []],
  [[0, 50, 100], [25]], [[0, 50, 100], [25, 75]], [[0, 33, 67, 100], [50]], [[0, 33, 67, 100], [17, 83]],
];

function symbol(name, x, y, size) {
  return svg("use", { href: `symbols.svg#${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

function pips(face) {
  const [sides, middle] = cardPips[face.pips];
  const at = (x) => (height) => symbol(face.symbol, x, 36 + 0.68 * height, face.pips === 1 ? 44 : 18);
  return [sides.map(at(34)), sides.map(at(66)), middle.map(at(50))];
}

const upsideDown = (drawing) => svg("g", { transform: "rotate(180 50 70)" }, drawing);

function court(face) {
  const crown = () => symbol(face.court, 50, 39, 34);
  const frame = svg("rect", { class: "court", x: 25, y: 14, width: 50, height: 112, rx: 4 });
  return [frame, crown(), upsideDown(crown()), symbol(face.symbol, 50, 70, 20)];
}

/** card draws a card's face, or its back if it has no name. */
export function card(face) {
  if (!face.name) return html("span", { class: "card back", role: "img", "aria-label": "a card face down" });
  const index = () => svg("text", { x: 14, y: 22 }, face.corner);
  const corner = () => [index(), symbol(face.symbol, 14, 33, 12)];
  const drawing = face.caption
    ? [index(), symbol(face.symbol, 50, 60, 48)]
    : [corner(), upsideDown(corner()), face.court ? court(face) : pips(face)];
  return html("span", { class: `card ${face.symbol}`, role: "img", "aria-label": face.name },
    svg("svg", { viewBox: "0 0 100 140" }, drawing),
    face.caption && html("span", { class: "card-caption" }, face.caption));
}
