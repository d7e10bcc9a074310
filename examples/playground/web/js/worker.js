// Runs the Go library. The first message is its compiled module, and the rest are requests.
// Stored games are read and written here, so the page never has more than the player's view.

import "../wasm_exec.js";
import { load, save, storageTrouble } from "./store.js";

let queue = Promise.resolve();
const unsaved = new Map(); // each game that the browser would not store, with the reason

onmessage = ({ data }) => {
  const handle = data instanceof WebAssembly.Module ? start : answer;
  // An error here is a crash, and reaches the page as the worker's error event.
  queue = queue.then(() => handle(data)).catch(reportError);
};

async function start(module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  postMessage("ready");
}

async function answer({ id, request }) {
  const game = request.game?.name;
  const stored = game && (await read(game));
  const onProgress = (done, total) => postMessage({ id, progress: { done, total } });
  const { result, error, store } = JSON.parse(houserules(JSON.stringify({ ...request, stored }), onProgress));
  if (store) await write(game, store);
  if (game && result) result.unsaved = unsaved.get(game)?.reason;
  postMessage({ id, result, error });
}

async function read(game) {
  try {
    return unsaved.get(game)?.text ?? (await load(game));
  } catch (error) {
    unsaved.set(game, { text: "", reason: storageTrouble(error), unread: true });
    return "";
  }
}

async function write(game, text) {
  const before = unsaved.get(game);
  // What could not be read may still be there, and must not be overwritten.
  if (before?.unread) return unsaved.set(game, { ...before, text });
  try {
    await save(game, text);
    unsaved.delete(game);
  } catch (error) {
    unsaved.set(game, { text, reason: storageTrouble(error) });
  }
}
