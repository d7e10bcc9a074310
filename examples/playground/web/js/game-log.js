// Shows a game's log beside the prompt, from the player's last move on.

import { html, setChildren } from "./dom.js";

export class GameLog {
  #ui;

  constructor(ui) {
    this.#ui = ui;
    ui.more.onclick = () => this.#expand(ui.more.ariaExpanded !== "true");
    ui.log.onscroll = () => this.#label();
  }

  /** show takes a screen, and a function that marks the terms in a text. */
  show({ log, recent }, mark) {
    const entry = ({ text, heading }, i) =>
      html("li", { class: `${heading ? "round" : ""} ${i >= recent ? "recent" : ""}` }, i >= recent ? mark(text) : text);
    setChildren(this.#ui.log, log.map(entry));
    this.#expand(false);
  }

  #expand(expanded) {
    const { log, more } = this.#ui;
    more.ariaExpanded = String(expanded);
    log.scrollTop = log.querySelector(".recent")?.offsetTop ?? log.scrollHeight;
    this.#label();
  }

  /** label makes the button count the lines that are out of sight below. */
  #label() {
    const { log, more } = this.#ui;
    const bottom = log.scrollTop + log.clientHeight + 4;
    const below = [...log.querySelectorAll(".recent")].filter((line) => line.offsetTop + line.offsetHeight > bottom).length;
    const expanded = more.ariaExpanded === "true";
    more.textContent = expanded ? "Show less" : below > 0 ? `Show ${below} more` : "Whole log";
    more.classList.toggle("unread", !expanded && below > 0);
  }
}
