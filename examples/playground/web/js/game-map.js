// Shows a game's map, and turns pointing at it into spots. Go says what a spot means.

import { picture, svg } from "./dom.js";

export class GameMap {
  #ui;
  #ask;
  #markup; // of the map with no route on it
  #drawn; // the markup that is showing
  #pointedAt = null; // the spot that is under the pointer
  #asking = false;
  #held = null; // the offer that was clicked, with its spot, which stays on the map until it is answered

  /** ask(spot) gives a promise of an offer, and choose(offer) acts on one that was clicked. */
  constructor(ui, ask, choose) {
    this.#ui = ui;
    this.#ask = ask;
    const click = async (event, previewed) => {
      const spot = event.button === 0 && this.#spotAt(event);
      const offer = spot && (await ask(spot));
      if (!offer) return;
      this.#held = { ...offer, spot };
      this.#preview(this.#held);
      this.#centre();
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
    ui.zoom.onclick = () => {
      ui.zoom.ariaPressed = String(ui.map.classList.toggle("enlarged"));
      this.#centre();
    };
  }

  show(markup) {
    this.#markup = markup;
    this.#pointedAt = this.#held = null;
    this.#preview(null);
    this.#centre();
  }

  /** release takes the offer that was clicked off the map. */
  release() {
    if (!this.#held) return;
    this.#held = null;
    this.#preview(null);
  }

  /** hover previews a spot. It asks about one at a time, and skips those that the pointer has passed. */
  async #hover(spot) {
    if (JSON.stringify(spot) === JSON.stringify(this.#pointedAt)) return;
    this.#pointedAt = spot;
    if (this.#asking || !this.#markup) return;
    this.#asking = true;
    let asked;
    while (asked !== this.#pointedAt) {
      asked = this.#pointedAt;
      const offer = asked && (await this.#ask(asked));
      this.#preview(offer ? { ...offer, spot: asked } : this.#held);
    }
    this.#asking = false;
  }

  #preview(offer) {
    const { map, caption } = this.#ui;
    if (!this.#markup) return; // the game has only a list of pieces
    const markup = offer?.map ?? this.#markup;
    if (markup !== this.#drawn) this.#draw(markup);
    for (const hex of map.querySelectorAll("path[data-hex]")) {
      hex.classList.toggle("marked", offer?.hexes?.includes(hex.dataset.hex) ?? false);
    }
    map.querySelectorAll(".chosen").forEach((group) => group.classList.remove("chosen"));
    this.#groupsOf(offer?.spot.piece).forEach((group) => group.classList.add("chosen"));
    this.#drawRoute(offer?.route);
    map.classList.toggle("clickable", Boolean(offer?.moves));
    const onlyMove = offer?.atOnce && offer.moves?.length === 1 ? ` ▸ ${offer.moves[0].label}. ${offer.moves[0].note}` : "";
    caption.textContent = (offer?.text ?? "") + onlyMove;
  }

  #draw(markup) {
    const drawing = picture(markup);
    this.#ui.map.replaceChildren(drawing);
    this.#drawn = markup;
    // The picture has headings and lists round its field. The page has its own, and gives the room to the field.
    const table = drawing.querySelector("[data-table]");
    const field = (table ?? drawing.querySelector("path[data-hex]").parentElement).getBBox();
    const [before, after] = table ? [34, 12] : [6, 6]; // a table has a scale along two sides
    const [width, height] = [field.width + before + after, field.height + before + after];
    drawing.setAttribute("viewBox", `${field.x - before} ${field.y - before} ${width} ${height}`);
    drawing.setAttribute("width", width);
    drawing.setAttribute("height", height);
  }

  /** centre scrolls an enlarged map to the piece that was clicked, or else the one that is to move. */
  #centre() {
    const { map, sides } = this.#ui;
    const id = this.#held?.spot.piece ?? sides.querySelector(".active")?.dataset.figure;
    const piece = this.#groupsOf(id).at(-1)?.getBoundingClientRect();
    if (!piece) return;
    const box = map.getBoundingClientRect();
    if (piece.left >= box.left && piece.right <= box.right && piece.top >= box.top && piece.bottom <= box.bottom) return;
    map.scrollBy(piece.x + piece.width / 2 - box.x - box.width / 2, piece.y + piece.height / 2 - box.y - box.height / 2);
  }

  #groupsOf = (id) => [...this.#ui.map.querySelectorAll(`[data-model="${id}"], [data-figure="${id}"][data-hex]`)];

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
