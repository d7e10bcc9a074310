// Builds elements. Text goes in as text nodes and never as HTML, so a user's words stay words.

const svgNamespace = "http://www.w3.org/2000/svg";

/** html("p", {class: "note"}, "words") is an element. An attribute named "onclick" is a listener. */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** svg is html for the elements of a drawing. */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(svgNamespace, tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value);
  }
  setChildren(element, children);
  return element;
}

/** setChildren takes nested lists, and skips undefined, false and "", for the sake of `test && child`. */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** picture reads SVG from the library, which has escaped every name in it. */
export function picture(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

/** mount shows a template as the page, and returns it with each of its elements that has an id. */
export function mount(template) {
  const page = document.getElementById(template).content.firstElementChild.cloneNode(true);
  document.querySelector("main").replaceChildren(page);
  const parts = [...page.querySelectorAll("[id]")].map((element) => [element.id, element]);
  return { page, ...Object.fromEntries(parts) };
}

/** onResize calls back when an element's width changes, until the signal is aborted. */
export function onResize(element, signal, callback) {
  let width = element.clientWidth;
  const observer = new ResizeObserver(() => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    callback();
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** ignoreRepeats makes a double click, or a held Enter, count once, whatever has come under it meanwhile. */
export function ignoreRepeats(element) {
  const ignore = (event) => {
    if (event.target.closest("input, select") || !(event.detail > 1 || (event.repeat && event.key === "Enter"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "mouseup", "click", "keydown"]) element.addEventListener(type, ignore, { capture: true });
}
