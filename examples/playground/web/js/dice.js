// The dice page: expressions in, and their odds and rolls out.

import { html, mount, onResize, picture, setChildren } from "./dom.js";
import { Engine } from "./engine.js";
import { Fields } from "./dice-fields.js";
import { oddsTable, rolledText, summary, targetTable } from "./dice-view.js";

const placeholders = ["4d6kh3", "3d6", "1d20+@str", "6d10>=8"];
const typingPause = 300; // milliseconds
const longText = 70; // characters, past which the type is smaller

// Rolls have a worker of their own, so that they do not wait for a long count.
const counter = new Engine();
const roller = new Engine();

export function openDice(params, signal) {
  const ui = mount("dice-page");
  const atLeast = ui["at-least"];
  const texts = params.has("e") ? params.getAll("e") : placeholders.slice(0, 2);
  const rows = placeholders.map((example, i) => expressionRow(i, texts[i], example, readAs));
  const fields = new Fields(ui, params, changed);
  const noRolls = [...ui.rolls.children];
  let timer;
  let rolled; // the request whose dice are showing or on their way, as JSON
  setChildren(ui.expressions, rows.map((row) => row.element));
  ui.dialect.value = params.get("dialect")?.toLowerCase() ?? "standard";
  ui.target.value = params.get("target") ?? "";
  (params.get("show") === "at-least" ? atLeast : ui.exactly).checked = true;

  const expressions = () => ({ dialect: ui.dialect.value, texts: rows.map((row) => row.input.value), ...fields.request() });

  function writeAddress() {
    const { dialect, texts } = expressions();
    const given = texts.slice(0, texts.findLastIndex(Boolean) + 1 || 1);
    const query = new URLSearchParams([...given.map((text) => ["e", text]), ...fields.entries()]);
    if (dialect !== "standard") query.set("dialect", dialect);
    if (atLeast.checked) query.set("show", "at-least");
    if (ui.target.value) query.set("target", ui.target.value);
    history.replaceState(null, "", `#dice?${String(query).replaceAll("+", "%20")}`);
  }

  async function count() {
    ui.page.ariaBusy = "true";
    rows.forEach((row) => row.fit());
    const width = Math.max(320, ui.chart.clientWidth);
    const target = ui.target.value ? ui.target.valueAsNumber : null;
    try {
      if (!ui.dialect.value) throw new Error("The link names an unknown dialect. Choose one under “Read as”.");
      const odds = await counter.latest({ odds: { ...expressions(), atLeast: atLeast.checked, target, width, height: 330 } });
      if (!odds) return; // a later count has taken over
      fields.show(odds.fields ?? []);
      show(odds, target);
      ui.message.textContent = texts.length > rows.length ? `Only the link’s first ${rows.length} expressions are shown.` : "";
    } catch (error) {
      show({ summaries: [] }, null);
      ui.message.textContent = error.message;
    }
    ui.page.classList.remove("counting");
    ui.page.ariaBusy = "false";
  }

  function show({ summaries, chart, table }, target) {
    rows.forEach((row, i) => row.show(summaries[i] ?? {}));
    const blank = rows.every((row) => row.input.value.trim() === "");
    setChildren(ui.chart, chart ? picture(chart) : html("p", { class: "empty" }, blank ? "Type an expression, such as 2d6+3." : "No odds yet."));
    setChildren(ui.table, chart && oddsTable(table, atLeast.checked));
    setChildren(ui.chances, chart && target !== null && targetTable(summaries.flatMap((s) => s.rolls ?? []), target));
  }

  function changed() {
    ui.page.classList.add("counting");
    if (rolled !== JSON.stringify(expressions())) {
      rolled = undefined;
      setChildren(ui.rolls, noRolls);
    }
    count();
    // A change of address is slow, and some browsers ration them, so it waits for a pause in the typing.
    clearTimeout(timer);
    timer = setTimeout(writeAddress, typingPause);
  }

  function readAs(dialect) {
    ui.dialect.value = dialect;
    changed();
  }

  ui.page.oninput = changed;
  signal.addEventListener("abort", () => clearTimeout(timer));
  ui.form.onsubmit = async (event) => {
    event.preventDefault();
    const asked = (rolled = JSON.stringify(expressions()));
    try {
      const results = await roller.call({ roll: expressions() });
      if (rolled === asked) setChildren(ui.rolls, results.map(rolledText));
    } catch (error) {
      ui.message.textContent = error.message;
    }
  };
  onResize(ui.chart, signal, count);
  count();
}

/** expressionRow is a box that grows with its text, since a pasted button may have several lines. */
function expressionRow(index, text, example, readAs) {
  const below = html("div", { class: "summary", id: `summary-${index}` });
  const input = html("textarea", {
    id: `expression-${index}`, rows: 1, placeholder: `such as ${example}`, "aria-label": `Expression ${index + 1}`,
    "aria-describedby": below.id, autocomplete: "off", autocapitalize: "off", spellcheck: "false",
    enterkeyhint: "go", onbeforeinput: rollOnEnter,
  }, text);
  const element = html("div", { class: "expression" }, input, below);
  function fit() {
    input.classList.toggle("long", input.value.length > longText);
    input.style.height = "auto";
    input.style.height = `${input.scrollHeight + 2}px`;
  }
  function show(result) {
    element.dataset.series = result.rolls?.length === 1 ? result.rolls[0].series : "";
    input.ariaInvalid = String(Boolean(result.problem?.reason));
    setChildren(below, summary(result, readAs));
  }
  return { element, input, fit, show };
}

function rollOnEnter(event) {
  if (event.inputType !== "insertLineBreak") return;
  event.preventDefault();
  event.target.form.requestSubmit();
}
