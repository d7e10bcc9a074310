// The page of any game. It shows the screen that Go lays out, and sends back what was clicked.

import { html, ignoreRepeats, mount, setChildren } from "./dom.js";
import { Engine } from "./engine.js";
import { onFile, readBase64 } from "./files.js";
import { GameMap } from "./game-map.js";
import { buttonList, feltRows, logEntries, sideLists, tally } from "./game-view.js";
import { keepStorage } from "./store.js";

const engine = new Engine();
const outcomes = { won: "You win", drawn: "A draw", lost: "You lose" };

export async function openGame(name, params) {
  const page = new GamePage(name, params.get("seed") ?? "");
  await page.open();
}

class GamePage {
  #ui = mount("game-page");
  #map = new GameMap(this.#ui, (spot) => this.#point(spot), (offer) => this.#choose(offer));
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
    const { title, summary, howToPlay, variants, example } = this.#about;
    ui.title.textContent = title;
    ui.summary.textContent = summary;
    setChildren(ui.how, howToPlay.map((line) => html("li", {}, line)));
    setChildren(ui.variant, variants.map((variant) => new Option(variant)));
    if (example) {
      ui.board.classList.add("with-map");
      ui.open.hidden = ui.field.hidden = false;
      ui.move.placeholder = `Or type: ${example}`;
    } else {
      ui.field.replaceWith(ui.felt, ui.turn); // the cards take the place of a map
    }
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
      if (screen) this.#show(screen);
      else this.#showOffer(offer);
    } catch (error) {
      ui.message.textContent = errorPrefix + error.message;
      ui.message.scrollIntoView({ block: "nearest" });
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
    setChildren(box, offer?.text && html("p", {}, offer.text), buttonList(offer?.moves ?? [], this.#play));
    box.querySelector("button, summary")?.focus();
  }

  #show(screen) {
    const ui = this.#ui;
    const hadFocus = ui.board.contains(document.activeElement);
    this.#screen = screen;
    ui.board.hidden = false;
    ui.board.dataset.outcome = screen.outcome ?? "";
    if (screen.canUndo) keepStorage();

    setChildren(ui.prompt, screen.outcome && html("strong", { class: "outcome" }, outcomes[screen.outcome]), screen.prompt);
    ui.remark.textContent = screen.remark ?? "";
    if (screen.map) this.#map.show(screen.map);
    ui.clock.textContent = screen.clock ?? "";
    setChildren(ui.sides, sideLists(screen.sides ?? []));
    setChildren(ui.felt, feltRows(screen, (offer) => this.#choose(offer), (names) => this.#showMoves(names)));
    this.#showMoves([]);
    this.#showOffer(null);
    ui.typed.hidden = !this.#about.example || Boolean(screen.outcome);
    ui.move.value = "";
    ui.hint.disabled = Boolean(screen.outcome);
    ui.undo.disabled = !screen.canUndo;
    ui.tally.textContent = tally(screen.tally);
    setChildren(ui.log, logEntries(screen));
    ui.log.scrollTop = ui.log.scrollHeight;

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

  /** showMoves shows the buttons that go with the selected cards, which are mostly none. */
  #showMoves(selected) {
    const { moves, rows = [], selections = {}, outcome } = this.#screen;
    const onCards = new Set(rows.flatMap((row) => row.cards ?? []).flatMap((card) => card.moves ?? []));
    const key = (names = []) => names.toSorted().join();
    const fitting = moves.filter(({ text }) => !onCards.has(text) && key(selections[text]) === key(selected));
    setChildren(this.#ui.moves,
      buttonList(fitting, this.#play),
      selected.length > 0 && fitting.length === 0 && html("p", { class: "muted" }, "No move takes all of those cards."),
      outcome && html("button", { id: "again", class: "primary", onclick: () => this.#restart() }, "Play again"));
  }
}
