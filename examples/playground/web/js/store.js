// Keeps each game's text in IndexedDB, since a worker has no localStorage.

let database;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("houserules");
    request.onupgradeneeded = () => request.result.createObjectStore("games");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact(mode, act) {
  database ??= await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("games", mode);
    const request = act(transaction.objectStore("games"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const load = async (name) => String((await transact("readonly", (games) => games.get(name))) ?? "");
export const save = (name, text) => transact("readwrite", (games) => games.put(text, name));

/** storageTrouble says why something could not be stored, from the browser's error. */
export function storageTrouble(error) {
  const cause = error?.name === "QuotaExceededError" ? "The browser’s storage is full" : "The browser refuses to let this site store anything";
  return `${cause}. You can carry on, but your changes will be gone when you close or reload the page.`;
}

let asked = false;

/** keepStorage asks the browser, once, not to clear the storage when it is short of room. */
export function keepStorage() {
  if (!asked) navigator.storage?.persist().catch(() => {});
  asked = true;
}
