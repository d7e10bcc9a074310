// Draws the library's pacing of an adventure as a chart and a table.

import { html, svg } from "./dom.js";

/** pacingChart draws a line for each referee through the cards left, in a band of how much is luck. */
export function pacingChart({ referees, worded }, width) {
  const height = 250;
  const [left, right, top, bottom] = [44, width - 24, 22, height - 28];
  const stops = referees[0].fights.length;
  const x = (stop) => left + ((right - left) * stop) / stops;
  const y = (share) => bottom - (bottom - top) * share;
  const points = (shares) => [1, ...shares].map((share, stop) => `${x(stop)},${y(share)}`);
  const roomForEach = (right - left) / stops >= 48;
  const labelled = (stop) => roomForEach || stop === stops || (stop % 5 === 0 && stops - stop > 2);

  const gridLine = (share) => [
    svg("line", { x1: left, x2: right, y1: y(share), y2: y(share) }),
    svg("text", { x: left - 8, y: y(share) + 4, "text-anchor": "end" }, `${100 * share}%`),
  ];
  const stopLabel = (_, stop) => labelled(stop) && svg("text", { x: x(stop), y: height - 8, "text-anchor": "middle" }, stop || "start");
  const dot = (series, offset) => ({ name, left: cards }, i) => [
    svg("circle", { cx: x(i + 1), cy: y(cards.mean), r: 4.5 }, svg("title", {}, `${name}: ${worded[series][i].left.mean}`)),
    labelled(i + 1) && svg("text", { class: "value", x: x(i + 1), y: Math.min(y(cards.mean) + offset, bottom - 9), "text-anchor": "middle" }, worded[series][i].left.mean),
  ];
  const curve = ({ fights }, series) => svg("g", { "data-series": series },
    svg("polygon", { points: [...points(fights.map((f) => f.left_spread.high)), ...points(fights.map((f) => f.left_spread.low)).reverse()].join(" ") }),
    svg("polyline", { points: points(fights.map((f) => f.left.mean)).join(" ") }),
    fights.map(dot(series, series === 0 ? -9 : 19))); // one referee's figures above the line, and the other's below

  return [
    html("p", { class: "legend" },
      referees.map(({ referee }, series) => html("b", { "data-series": series }, `${referee} referee`)),
      html("span", { class: "muted" }, "A band holds 8 runs in 10.")),
    svg("svg", { class: "pacing-chart", width, height, role: "img", "aria-label": "The share of the party’s cards left after each fight" },
      [0, 0.25, 0.5, 0.75, 1].map(gridLine), Array.from({ length: stops + 1 }, stopLabel), referees.map(curve)),
  ];
}

/** pacingAdvice lists what the library thinks may be a mistake in the file. */
export function pacingAdvice({ advice }) {
  return advice?.length > 0 && [html("h3", {}, "Advice on this file"), html("ul", {}, advice.map((line) => html("li", {}, line)))];
}

const columns = [["Cost", "cost"], ["Won", "won"], ["A hero disabled", "disabled"], ["A hero dead", "died"], ["Rounds", "rounds"], ["XP each", "xp"]];

export function pacingTable({ referees, party, runs, worded }) {
  // From one run alone, an average has no interval.
  const cell = ({ mean, low, high }, fought) =>
    html("td", {}, mean, (fought > 1 || low !== high) && html("small", {}, html("span", {}, low), " to ", html("span", {}, high)));
  function rows({ referee, fights, whole }, series, index) {
    const { fought, few, reached } = fights[index] ?? whole;
    const figures = columns.map(([, key]) => (fought > 0 ? cell(worded[series][index][key], fought) : html("td", { class: "muted" }, "–")));
    return [
      html("tr", { class: few && "few" }, html("th", { scope: "row", "data-series": series }, referee), figures),
      fought < runs && html("tr", { class: few ? "reached few" : "reached" }, html("td", { colspan: columns.length + 1 }, `Reached in ${reached}.`)),
    ];
  }
  const group = (title, index) => html("tbody", {},
    html("tr", {}, html("th", { class: "fight", scope: "rowgroup", colspan: columns.length + 1 }, title)),
    referees.map((referee, series) => rows(referee, series, index)));

  const { fights } = referees[0];
  return [
    html("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "Each fight" }, html("table", {},
      html("thead", {}, html("tr", {}, html("td", {}), columns.map(([title]) => html("th", { scope: "col" }, title)))),
      fights.map(({ name }, i) => group(`${i + 1}. ${name}`, i)),
      group("The whole adventure", fights.length))),
    html("p", { class: "muted footnote" },
      `The party is ${new Intl.ListFormat("en").format(party)}. A fight’s cost is the share of their cards that it takes. `,
      "A fight’s figures are of the runs that reached it, and under each is its 95% confidence interval. ",
      "A gentle referee spends few cards and a harsh one many; most tables lie between."),
  ];
}
