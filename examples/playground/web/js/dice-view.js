// Lays out the figures, mistakes and rolls that the library returns for the dice page.

import { html } from "./dom.js";
import { die } from "./pieces.js";

const maxDiceShown = 120; // in one roll
const context = 24; // the characters shown on each side of a mistake

const number = (x) => x.toLocaleString("en", { maximumFractionDigits: 2 });

const dialectNames = { roll20: "Roll20", foundry: "Foundry" };

/** summary says how a text was read, and gives its rolls' figures or its problem. readAs changes the dialect. */
export function summary({ read, rolls = [], problem }, readAs) {
  const figure = (label, value) => value && html("span", {}, `${label} `, html("b", {}, value), " ");
  const figures = (roll) => html("div", { class: "figures" },
    rolls.length > 1 && named("code", roll),
    roll.repeats && html("span", {}, `the sum of ${roll.repeats} rolls: `),
    figure("mean", number(roll.mean)), figure("SD", number(roll.deviation)), figure("range", roll.range),
    roll.series === null && html("span", {}, "(the chart is full)"));
  return [
    read && html("div", { class: "read" }, "read as ", html("code", {}, read)),
    rolls.map(figures),
    problem && mistake(problem),
    problem?.dialect &&
      html("button", { type: "button", class: "quiet", onclick: () => readAs(problem.dialect) }, `Read it as ${dialectNames[problem.dialect]}`),
  ];
}

const named = (tag, { name, series }) => html(tag, { class: "named", "data-series": series ?? "" }, name);

function mistake({ needs, reason, before = "", at, after = "" }) {
  if (needs) return html("div", { class: "needs" }, `Under Values, fill in ${new Intl.ListFormat("en").format(needs)}.`);
  const place = at && html("code", {},
    [...before].slice(-context).join(""), html("mark", {}, at), [...after].slice(0, context).join(""));
  return html("div", { class: "mistake" }, place, html("span", {}, reason));
}

const chanceText = ({ percent, fraction }) => [html("span", { class: "percent" }, percent), " ", html("span", { class: "fraction" }, fraction)];

/** targetTable gives each roll's chances of one total. */
export function targetTable(rolls, total) {
  const head = (words) => html("th", { scope: "col" }, `${words} ${total}`);
  const row = (roll) => html("tr", {}, named("th", roll),
    [roll.target.exactly, roll.target.atLeast, roll.target.atMost].map((cell) => html("td", {}, chanceText(cell))));
  return html("table", {},
    html("thead", {}, html("tr", {}, html("td", {}), ["Exactly", "At least", "At most"].map(head))), html("tbody", {}, rolls.map(row)));
}

export function oddsTable({ columns, rows, partial }, atLeast) {
  const highest = Math.max(...rows.flatMap((row) => row.cells.map((cell) => cell.chance)));
  function cell({ chance, percent, fraction }, series) {
    if (percent === "0.00%") return html("td", { class: "muted" }, html("span", { class: "percent" }, "–"));
    const element = html("td", { class: "chance", "data-series": series }, chanceText({ percent, fraction }));
    element.style.setProperty("--share", chance / highest);
    return element;
  }
  return html("table", {},
    partial && html("caption", {}, "There are too many results to list, so these are a selection. Ask for any other above."),
    html("thead", {}, html("tr", {},
      html("th", { scope: "col" }, atLeast ? "At least" : "Exactly"),
      columns.map((name, series) => html("th", { scope: "col", "data-series": series, title: name }, name)))),
    html("tbody", {}, rows.map((row) => html("tr", {}, html("th", { scope: "row" }, row.result), row.cells.map(cell)))));
}

/** rolledText shows one text's rolls, and first its words if it has any. */
export function rolledText({ text, message, rolls = [], problem }) {
  if (problem) return html("div", { class: "roll" }, html("div", {}, html("code", {}, [...text].slice(0, 80).join("")), mistake(problem)));
  const hasDice = (roll) => roll.terms.some((term) => term.dice);
  return [message && html("p", { class: "roll-message" }, message), (message ? rolls.filter(hasDice) : rolls).map(rollRow)];
}

function rollRow({ name, total, totals, terms }) {
  let room = maxDiceShown;
  function term({ text, label, sides, dice = [], dropped }) {
    const shown = dice.slice(0, room);
    room -= shown.length;
    return dice.length > 0 && html("div", { class: dropped ? "term dropped" : "term" },
      (terms.filter((t) => t.dice).length > 1 || label) && html("small", {}, label ? `${text} ${label}` : text),
      shown.map((d) => rolledDie(d, sides)),
      shown.length < dice.length && html("small", {}, `and ${dice.length - shown.length} more`));
  }
  return html("div", { class: "roll" },
    html("div", {}, html("code", {}, name), totals && html("div", { class: "totals" }, totals.join(", ")), terms.map(term)),
    html("strong", { class: "total" }, totals && html("small", {}, "in all "), total));
}

function rolledDie(d, sides) {
  const flags = ["exploded", "success", "failure", "critical", "fumble"].filter((flag) => d[flag]);
  const words = [d.fate, ...flags];
  return html("span", { class: `rolled ${words.join(" ")}`, title: words.join(", ") },
    die(d.face, sides), d.value !== d.face && html("small", {}, `→${d.value}`));
}
