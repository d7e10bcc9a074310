// The boxes in which the variables and queries of the dice page get their values.

import { html } from "./dom.js";

// In the address, a variable's key is its name after "@", and a query's is its prompt after "?".
const keyOf = ({ name, query }) => (query ? "?" : "@") + name;

export class Fields {
  #ui;
  #values; // by key; one outlives its box, so that a slip in the formula does not lose it
  #boxes = new Map(); // by key
  #fields = [];

  constructor(ui, params, onChange) {
    this.#ui = ui;
    this.#values = new Map([...params].filter(([key]) => /^[@?]/.test(key)));
    const fillRest = (value) => {
      for (const key of this.#fields.filter((field) => field.needed).map(keyOf)) {
        this.#values.set(key, (this.#boxes.get(key).control.value = value));
      }
      onChange();
    };
    ui.zeros.onclick = () => fillRest("0");
    ui.blanks.onclick = () => fillRest(" "); // the engine takes a space for an empty value
  }

  /** request returns the values as the engine takes them. */
  request() {
    const withPrefix = (prefix) =>
      Object.fromEntries([...this.#values].filter(([key]) => key[0] === prefix).map(([key, value]) => [key.slice(1), value]));
    return { values: withPrefix("@"), answers: withPrefix("?") };
  }

  /** entries returns the keys and values for the address. */
  entries() {
    return [...this.#values].filter(([, value]) => value !== "");
  }

  /** show makes a box for each field. One that is there already is left in place, since it may have the focus. */
  show(fields) {
    const { values, fields: list, rest } = this.#ui;
    const old = this.#boxes;
    this.#fields = fields;
    this.#boxes = new Map(fields.map((field) => {
      const box = old.get(keyOf(field));
      return [keyOf(field), box?.form === formOf(field) ? box : this.#box(field)];
    }));
    const labels = [...this.#boxes.values()].map((box) => box.label);
    for (const label of [...list.children]) if (!labels.includes(label)) label.remove();
    labels.forEach((label, i) => label.isConnected || list.insertBefore(label, list.children[i]));
    for (const field of fields) this.#boxes.get(keyOf(field)).control.ariaInvalid = String(field.needed);
    values.hidden = fields.length === 0;
    rest.hidden = !fields.some((field) => field.needed);
  }

  #box(field) {
    const key = keyOf(field);
    const value = this.#values.get(key);
    const oninput = ({ target }) => this.#values.set(key, target.value);
    // A link may answer a list with other text, which the list must then show.
    const control = field.options
      ? html("select", { name: key, oninput }, [...new Set([...field.options, value || field.default])].map((label) => new Option(label, label)))
      : html("input", { name: key, oninput, placeholder: field.default ?? "needed", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    control.value = value || field.default || "";
    return { form: formOf(field), control, label: html("label", {}, field.query ? field.name : html("code", {}, key), control) };
  }
}

const formOf = (field) => JSON.stringify([field.default, field.options]);
