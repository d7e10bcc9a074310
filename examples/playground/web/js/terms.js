// Explains a game's own words where they appear.

import { html, setChildren } from "./dom.js";

export class Terms {
  #terms;
  #popover;
  #pattern; // matches any term's word, in the group of that term

  /** A term's words are plain letters and spaces. Its meaning is shown in the popover. */
  constructor(terms, popover) {
    this.#terms = terms;
    this.#popover = popover;
    this.#pattern = new RegExp(`\\b(?:${terms.map(({ words }) => `(${words.join("|")})`).join("|")})s?\\b`, "gi");
  }

  /** list returns every term, for a definition list. */
  list() {
    return this.#terms.map(({ words, meaning }) => html("div", {}, html("dt", {}, words[0]), " ", html("dd", {}, meaning)));
  }

  /** marker returns a function that makes a button of each term in a text, the first time that it meets the term. */
  marker() {
    const unmarked = new Set(this.#terms);
    return (text) => {
      const parts = [];
      let done = 0;
      for (const match of text.matchAll(this.#pattern)) {
        const term = this.#terms[match.slice(1).findIndex(Boolean)];
        if (!unmarked.delete(term)) continue;
        parts.push(text.slice(done, match.index), this.#word(match[0], term));
        done = match.index + match[0].length;
      }
      return [parts, text.slice(done)];
    };
  }

  /** word is not a real button, since a line could break between that and a full stop. */
  #word(text, term) {
    const onclick = (event) => this.#explain(term, event.target);
    const onkeydown = (event) => event.key === "Enter" && onclick(event);
    return html("span", { class: "word", role: "button", tabindex: 0, onclick, onkeydown }, text);
  }

  #explain({ words, meaning }, button) {
    const popover = this.#popover;
    setChildren(popover, html("b", {}, `${words[0]}. `), meaning);
    popover.showPopover();
    const { left, top, bottom } = button.getBoundingClientRect();
    const [gap, { offsetWidth: width, offsetHeight: height }] = [6, popover];
    popover.style.left = `${scrollX + Math.max(gap, Math.min(left, document.body.clientWidth - width - gap))}px`;
    popover.style.top = `${scrollY + (bottom + gap + height < innerHeight ? bottom + gap : top - gap - height)}px`;
  }
}
