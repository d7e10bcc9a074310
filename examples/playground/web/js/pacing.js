// The pacing page: an adventure file in, and what its fights cost the party out.

import { html, mount, onResize, setChildren } from "./dom.js";
import { Engine } from "./engine.js";
import { download, onFile, readText } from "./files.js";
import { pacingAdvice, pacingChart, pacingTable } from "./pacing-view.js";
import { keepStorage, storageTrouble } from "./store.js";

const storageKey = "houserules.adventure";
const typingPause = 300; // milliseconds

let unsaved = null; // the adventure, for as long as the browser will not store it

const pacer = new Engine();
const helper = new Engine(); // for quick calls, which must not wait for the runs

export async function openPacing(signal) {
  const ui = mount("pacing-page");
  let pacing, timer;

  function draw() {
    setChildren(ui.advice, pacing && pacingAdvice(pacing));
    if (pacing) setChildren(ui.result, pacingChart(pacing, ui.result.clientWidth), pacingTable(pacing));
    else setChildren(ui.result, ui.message.textContent && html("p", { class: "empty" }, "There are no figures until the file is mended."));
  }

  /** setText is the one way that the script changes the editor's text, so that its lines stay numbered. */
  function setText(text) {
    ui.adventure.value = text;
    numberLines();
  }

  function numberLines() {
    ui.lines.textContent = ui.adventure.value.split("\n").map((_, i) => i + 1).join("\n");
    ui.lines.style.translate = `0 ${-ui.adventure.scrollTop}px`;
  }

  function showProgress({ done, total }) {
    Object.assign(ui.progress, { max: total, value: done });
    ui.status.textContent = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} runs`;
  }

  async function pace() {
    const request = { file: ui.adventure.value, runs: Number(ui.runs.value), heroes: ui.heroes.value };
    ui.page.ariaBusy = "true";
    ui.message.textContent = "";
    showProgress({ done: 0, total: request.runs });
    try {
      const result = await pacer.latest({ pace: request }, showProgress);
      if (!result) return; // later runs have taken over
      pacing = result;
    } catch (error) {
      ui.message.textContent = error.message;
      ui.status.textContent = "";
      pacing = undefined;
    }
    draw();
    ui.page.ariaBusy = "false";
  }

  function paceSoon() {
    clearTimeout(timer);
    timer = setTimeout(pace, typingPause);
  }

  function edited() {
    numberLines();
    paceSoon();
    keepStorage();
    unsaved = ui.adventure.value;
    useStorage((storage) => {
      storage.setItem(storageKey, unsaved);
      unsaved = null;
    });
  }

  function useStorage(use) {
    try {
      ui.unsaved.textContent = "";
      return use(localStorage);
    } catch (error) {
      ui.unsaved.textContent = `${storageTrouble(error)} Save keeps the adventure as a file.`;
    }
  }

  /** follow takes over an edit from another tab, which would be lost at this one's next key. */
  function follow({ key, newValue }) {
    if (key !== storageKey || newValue === null || unsaved !== null) return;
    setText(newValue);
    paceSoon();
  }

  /** replaceText puts other text in the editor, after asking if that would lose the user's own. */
  async function replaceText(text) {
    const present = ui.adventure.value;
    const safe = ["", text, await helper.call({ sample: true })].includes(present);
    if (!safe && !confirm("Replace the adventure in the editor?")) return;
    setText(text);
    edited();
  }

  async function openFile(file) {
    try {
      const text = await readText(file);
      await helper.call({ pace: { file: text, runs: 1, heroes: ui.heroes.value } }); // refuses a bad file
      await replaceText(text);
    } catch (error) {
      ui.message.textContent = `${file.name} was not opened, and your adventure is as it was: ${error.message}`;
    }
  }

  ui.adventure.oninput = edited;
  ui.adventure.onscroll = numberLines;
  addEventListener("storage", follow, { signal });
  ui.runs.onchange = ui.heroes.onchange = pace;
  ui.sample.onclick = async () => replaceText(await helper.call({ sample: true }));
  ui.save.onclick = () => download("adventure.json", ui.adventure.value);
  onFile(ui.open, ui.file, openFile);
  onResize(ui.result, signal, draw);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    pacer.cancel();
  });

  setText(unsaved ?? useStorage((storage) => storage.getItem(storageKey)) ?? "");
  if (unsaved !== null) edited();
  try {
    const sample = await helper.call({ sample: true });
    if (ui.adventure.value === "") setText(sample); // the user may have typed while the library loaded
  } catch (error) {
    ui.message.textContent = error.message;
    return;
  }
  if (!signal.aborted) pace();
}
