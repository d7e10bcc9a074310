// The page of any game. It shows the screen that Go lays out, and sends back what was clicked.

import { html, ignoreRepeats, mount, setChildren } from "./dom.js";
import { Engine } from "./engine.js";
import { onFile, readBase64 } from "./files.js";
import { GameLog } from "./game-log.js";
import { GameMap } from "./game-map.js";
import { buttonList, feltRows, handRows, sideLists, tally } from "./game-view.js";
import { keepStorage } from "./store.js";
import { Terms } from "./terms.js";

const engine = new Engine();
const outcomes = { won: "You win", drawn: "A draw", lost: "You lose" };

export async function openGame(name, params) {
  const page = new GamePage(name, params.get("seed") ?? "");
  await page.open();
}

class GamePage {
  #ui = mount("game-page");
  #map = new GameMap(this.#ui, (spot) => this.#point(spot), (offer) => this.#choose(offer));
  #log = new GameLog(this.#ui);
  #terms;
  #name;
  #seed;
  #about;
  #screen;

  constructor(name, seed) {
    this.#name = name;
    this.#seed = seed;
    const ui = this.#ui;
    ignoreRepeats(ui.page);
    ui.new.onclick = () => this.#restart();
    ui.variant.onchange = () => this.#restart({ name: ui.variant.value });
    ui.undo.onclick = () => this.#act({ action: "undo" });
    ui.hint.onclick = () => this.#act({ action: "hint" });
    ui.typed.onsubmit = (event) => {
      event.preventDefault();
      this.#play(ui.move.value);
    };
    onFile(ui.open, ui.file, (file) => this.#openScenario(file));
    ui["to-how"].onclick = (event) => {
      event.preventDefault(); // the address names the game
      ui.help.scrollIntoView({ block: "start" });
      ui.help.focus({ preventScroll: true });
    };
    ui.page.onkeydown = (event) => {
      if (event.key === "Escape") this.#showOffer(null);
    };
  }

  async open() {
    const ui = this.#ui;
    try {
      this.#about = await engine.call({ about: this.#name });
    } catch (error) {
      ui.message.textContent = error.message;
      return;
    }
    const { title, summary, howToPlay, variants, example, mapKey, rules, terms } = this.#about;
    ui.title.textContent = title;
    ui.summary.textContent = summary;
    ui.rules.href = rules;
    ui.rules.hidden = ui["to-how"].hidden = false;
    this.#terms = new Terms(terms ?? [], ui.meaning);
    setChildren(ui.how, [...howToPlay, mapKey].map((line) => line && html("li", {}, line)));
    setChildren(ui.terms, this.#terms.list());
    setChildren(ui.variant, variants.map((variant) => new Option(variant)));
    ui.open.hidden = !example;
    ui.move.placeholder = `Or type: ${example}`;
    ui.field.hidden = !mapKey;
    ui.board.classList.toggle("with-map", Boolean(mapKey));
    ui.caption.dataset.key = mapKey;
    ui.page.ariaBusy = "false"; // or act would do nothing
    await this.#act({ action: "show" });
  }

  #call(request) {
    return engine.call({ game: { name: this.#name, seed: this.#seed, revision: this.#screen?.revision, ...request } });
  }

  /** act sends a request and shows the reply. It does nothing while another is under way. */
  async #act(request, errorPrefix = "") {
    const ui = this.#ui;
    if (ui.page.ariaBusy === "true") return;
    ui.page.ariaBusy = "true";
    try {
      const { screen, offer, notice, unsaved } = await this.#call(await request);
      ui.message.textContent = [notice, unsaved].filter(Boolean).join(" ");
      if (offer) this.#showOffer(offer);
      else this.#show(screen);
    } catch (error) {
      ui.message.textContent = errorPrefix + error.message;
      this.#reveal(ui.message);
    }
    if (this.#screen) this.#showSetup(this.#screen);
    ui.page.ariaBusy = "false";
  }

  #play = (move) => this.#act({ action: "play", move });

  /** restart begins a game of a setup, or else another like the present one. */
  #restart = (setup) => this.#act({ action: "new", setup });

  #openScenario(file) {
    const request = readBase64(file).then((bytes) => ({ action: "new", setup: { name: file.name, file: bytes } }));
    return this.#act(request, `${file.name} was not opened, and your game is as it was: `);
  }

  /** point asks what a spot on the map offers. The answer is null if the game has moved on meanwhile. */
  async #point(spot) {
    const screen = this.#screen;
    if (!screen || screen.outcome || this.#ui.page.ariaBusy === "true") return null;
    const reply = await this.#call({ action: "point", spot }).catch((error) => ({ offer: { text: error.message } }));
    if (screen !== this.#screen) return null;
    if (reply.screen) {
      this.#ui.message.textContent = reply.notice ?? "";
      this.#show(reply.screen);
    }
    return reply.offer ?? null;
  }

  /** choose makes the only move of an offer that needs no confirming, or else lets the player pick. */
  #choose(offer) {
    if (offer.atOnce && offer.moves?.length === 1) this.#play(offer.moves[0].text);
    else this.#showOffer(offer);
  }

  #showOffer(offer) {
    const box = this.#ui.offer;
    const [text, moves] = [offer?.text?.trim(), offer?.moves ?? []];
    const close = () => html("button", { class: "close quiet", "aria-label": "Close", onclick: () => this.#showOffer(null) }, "×");
    setChildren(box, (text || moves.length > 0) && close(), text && html("p", {}, this.#terms.marker()(text)), this.#buttons(moves));
    if (!offer) return this.#map.release();
    this.#reveal(box);
    if (box.firstChild) this.#reveal(box.firstChild); // its start, if it is too tall to show whole
    box.querySelector(".move, summary")?.focus({ preventScroll: true });
  }

  #buttons = (moves) => buttonList(moves, this.#screen?.risky ?? [], this.#play);

  /** reveal scrolls to a part of the page. On a narrow one, it stops short of the map that sticks to the top. */
  #reveal(element) {
    const { field } = this.#ui;
    element.style.scrollMarginTop = getComputedStyle(field).position === "sticky" ? `${field.offsetHeight + 8}px` : "";
    element.scrollIntoView({ block: "nearest" });
  }

  #show(screen) {
    const ui = this.#ui;
    const hadFocus = ui.board.contains(document.activeElement);
    const moved = this.#screen !== undefined;
    this.#screen = screen;
    ui.board.dataset.outcome = screen.outcome ?? "";
    if (screen.canUndo) keepStorage();

    const mark = this.#terms.marker();
    setChildren(ui.prompt, screen.outcome && html("strong", { class: "outcome" }, outcomes[screen.outcome]), mark(screen.prompt));
    setChildren(ui.remark, mark(screen.remark ?? ""));
    ui.clock.textContent = screen.outcome ? "The end" : (screen.clock ?? "Your move");
    setChildren(ui.sides, sideLists(screen.sides ?? []));
    if (screen.map) this.#map.show(screen.map);
    setChildren(ui.felt, feltRows(screen, (offer) => this.#choose(offer), (names) => this.#showMoves(names)));
    setChildren(ui.hands, handRows(screen, (offer) => this.#choose(offer)));
    this.#showMoves([]);
    this.#showOffer(null);
    ui.typed.hidden = !this.#about.example || Boolean(screen.outcome);
    ui.move.value = "";
    ui.hint.disabled = Boolean(screen.outcome);
    ui.undo.disabled = !screen.canUndo;
    ui.tally.textContent = tally(screen.tally);
    this.#log.show(screen, this.#terms.marker());

    // The news and the next question come into view, wherever the last button was. In one column they are under the table.
    ui.turn.scrollTop = 0;
    if (moved && getComputedStyle(ui.side).position !== "sticky") {
      ui.board.scrollIntoView();
      this.#reveal(ui.prompt);
    }
    // The button that was pressed is gone, so the keyboard carries on from the prompt.
    if (hadFocus && !ui.board.contains(document.activeElement)) ui.prompt.focus({ preventScroll: true });
  }

  /** showSetup makes the list name the game in play, whatever became of the last choice from it. */
  #showSetup({ setup, fromFile }) {
    const options = this.#about.variants.map((variant) => new Option(variant));
    if (fromFile) options.push(new Option(setup, ""));
    setChildren(this.#ui.variant, options);
    this.#ui.variant.value = fromFile ? "" : setup;
  }

  /** showMoves shows the buttons: all of them, or those that take just the selected cards. */
  #showMoves(selected) {
    const { moves, selections = {}, outcome } = this.#screen;
    const key = (names = []) => names.toSorted().join();
    const fitting = moves.filter(({ text }) => selected.length === 0 || key(selections[text]) === key(selected));
    setChildren(this.#ui.moves,
      this.#buttons(fitting),
      selected.length > 0 && fitting.length === 0 && html("p", { class: "muted" }, "No move takes all of those cards."),
      outcome && html("button", { id: "again", class: "primary", onclick: () => this.#restart() }, "Play again"));
    if (selected.length > 0) this.#reveal(this.#ui.moves);
  }
}
