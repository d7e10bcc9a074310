// Shows a game's map, and turns pointing at it into spots. Go says what a spot means.

import { picture, svg } from "./dom.js";

export class GameMap {
  #ui;
  #ask;
  #markup; // of the map with no route on it
  #drawn; // the markup that is showing
  #pointedAt = null; // the spot that is under the pointer
  #asking = false;

  /** ask(spot) gives a promise of an offer, and choose(offer) acts on one that was clicked. */
  constructor(ui, ask, choose) {
    this.#ui = ui;
    this.#ask = ask;
    const click = async (event, previewed) => {
      const spot = event.button === 0 && this.#spotAt(event);
      const offer = spot && (await ask(spot));
      if (!offer) return;
      this.#preview(offer);
      choose({ ...offer, atOnce: offer.atOnce && previewed });
    };
    // A click event would be lost if the picture changed between press and release. A finger has had no
    // preview, and a click on the list of pieces may be only a look, so those must confirm.
    let byMouse = false;
    ui.map.onpointerup = (event) => {
      byMouse = event.pointerType === "mouse";
      if (!byMouse) click(event, false);
    };
    ui.map.onmouseup = (event) => byMouse && click(event, true); // only this event tells of a double click
    ui.sides.onclick = (event) => click(event, false);
    for (const area of [ui.map, ui.sides]) {
      area.onpointermove = (event) => {
        if (event.pointerType === "mouse") this.#hover(this.#spotAt(event));
      };
      area.onpointerleave = (event) => {
        if (event.pointerType === "mouse") this.#hover(null);
      };
    }
    ui.zoom.onclick = () => (ui.zoom.ariaPressed = String(ui.map.classList.toggle("enlarged")));
  }

  show(markup) {
    this.#markup = markup;
    this.#pointedAt = null;
    this.#preview(null);
  }

  /** hover previews a spot. It asks about one at a time, and skips those that the pointer has passed. */
  async #hover(spot) {
    if (JSON.stringify(spot) === JSON.stringify(this.#pointedAt)) return;
    this.#pointedAt = spot;
    if (this.#asking) return;
    this.#asking = true;
    let asked;
    while (asked !== this.#pointedAt) {
      asked = this.#pointedAt;
      this.#preview(asked && (await this.#ask(asked)));
    }
    this.#asking = false;
  }

  #preview(offer) {
    const { map, caption } = this.#ui;
    const markup = offer?.map ?? this.#markup;
    if (markup !== this.#drawn) this.#draw(markup);
    for (const hex of map.querySelectorAll("path[data-hex]")) {
      hex.classList.toggle("marked", offer?.hexes?.includes(hex.dataset.hex) ?? false);
    }
    this.#drawRoute(offer?.route);
    map.classList.toggle("clickable", Boolean(offer?.moves));
    const onlyMove = offer?.moves?.length === 1 ? ` ▸ ${offer.moves[0].label}. ${offer.moves[0].note}` : "";
    caption.textContent = (offer?.text ?? "") + onlyMove;
  }

  #draw(markup) {
    const drawing = picture(markup);
    // Name plates would make way for a route, and so jump from under the pointer.
    const named = (parent) => parent.querySelectorAll("[data-model], [data-objective]");
    if (markup !== this.#markup) {
      const plain = named(picture(this.#markup));
      named(drawing).forEach((group, i) => group.replaceWith(plain[i]));
    }
    this.#ui.map.replaceChildren(drawing);
    this.#drawn = markup;
    // A field of hexes comes with a list beside it. The page has its own, and gives the room to the field.
    const field = drawing.querySelector("path[data-hex]")?.parentElement.getBBox();
    if (!field) return;
    const margin = 6;
    const [width, height] = [field.width + 2 * margin, field.height + 2 * margin];
    drawing.setAttribute("viewBox", `${field.x - margin} ${field.y - margin} ${width} ${height}`);
    drawing.setAttribute("width", width);
    drawing.setAttribute("height", height);
  }

  #drawRoute(hexes) {
    const { map } = this.#ui;
    map.querySelector(".route")?.remove();
    if (!hexes) return;
    const centres = hexes.map((hex) => {
      const { x, y, width, height } = map.querySelector(`path[data-hex="${hex}"]`).getBBox();
      return `${x + width / 2},${y + height / 2}`;
    });
    map.querySelector("[data-figure]").before(svg("polyline", { class: "route", points: centres.join(" ") }));
  }

  /** spotAt reads the data attributes that the library's pictures have for this purpose. */
  #spotAt({ target, clientX, clientY }) {
    const { model, figure, objective, hex } = target.closest("[data-model], [data-figure], [data-objective], [data-hex]")?.dataset ?? {};
    if (model ?? figure) return { piece: Number(model ?? figure) };
    if (objective) return { objective };
    if (hex) {
      const [x, y] = hex.split(",").map(Number);
      return { x, y };
    }
    const table = this.#ui.map.querySelector("[data-table]");
    if (!table) return null;
    const box = table.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return null;
    return { x: Math.round(across * table.dataset.width), y: Math.round(down * table.dataset.depth) };
  }
}
