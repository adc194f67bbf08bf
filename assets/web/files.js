// The game's files. They are held in memory, so that the game can use them without waiting, and are copied to IndexedDB.
// `src/platform/browser/fs.rs` has the other side, and says which paths are stored.
//
// IndexedDB has a record for each file, and a revision number that goes up with each change by any tab. A tab that finds
// a newer revision than it knows reads the files again, before it makes its own change in the same transaction.

/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, writtenAt: number }} FileContent */
/** @typedef {FileContent & { path: string, revision: number }} StoredFile */

/** No file that the game can read is this large, so the start of a larger one is enough to refuse it. */
const MOST_BYTES_RECEIVED = 257 * 1024 * 1024;
/** Some browsers neither open nor refuse a database. */
const LONGEST_OPENING_MS = 10_000;

/** @type {Map<string, FileContent>} */
const files = new Map();
/** The paths that have been written or deleted here, and not yet in IndexedDB. @type {Set<string>} */
const unstored = new Set();
/** The revision in which each stored file was last written, as far as this tab knows. @type {Map<string, number>} */
let fileRevisions = new Map();
let knownRevision = 0;
/** @type {IDBDatabase | undefined} */
let database;
/** @type {"refused" | "full" | undefined} */
let trouble;
let lastTransaction = Promise.resolve();
/** @type {string | undefined} */
let tabId;

/** @param {string} path */
export function readFile(path) {
  return files.get(path)?.bytes;
}

/**
 * @param {string} path
 * @param {Uint8Array} view The bytes in the game's memory, which last only for this call.
 */
export function writeFile(path, view) {
  const bytes = new Uint8Array(view);
  if (!path.startsWith("/")) {
    return download(path, bytes);
  }
  files.set(path, { bytes, writtenAt: Date.now() });
  markUnstored(path);
}

/** @param {string} path */
export function deleteFile(path) {
  if (files.delete(path)) {
    markUnstored(path);
  }
}

/**
 * Notes a change, and makes sure that a transaction follows, since the change may have been made outside one.
 * @param {string} path
 */
function markUnstored(path) {
  if (unstored.size === 0) {
    inTransaction(() => {});
  }
  unstored.add(path);
}

/** @param {string} prefix */
export function pathsStartingWith(prefix) {
  return [...files.keys()].filter((path) => path.startsWith(prefix));
}

/** @param {string} path */
export function sizeOfFile(path) {
  return files.get(path)?.bytes.length;
}

/** @param {string} path */
export function secondsSinceWritten(path) {
  const file = files.get(path);
  return file && (Date.now() - file.writtenAt) / 1000;
}

export function storageTrouble() {
  return trouble;
}

/** Returns an id that stays the same when this tab is reloaded, unless the browser refuses storage. */
export function idOfThisTab() {
  tabId ??= String(Math.random()).slice(2, 12).padEnd(10, "0");
  try {
    tabId = sessionStorage.getItem("maze-race-tab") ?? tabId;
    sessionStorage.setItem("maze-race-tab", tabId);
  } catch (error) {
    console.warn(error);
  }
  return tabId;
}

/**
 * Makes a file of the player's readable under its name, and returns that. A folder cannot be read, and gives none.
 * @param {File | undefined} file
 */
export async function receiveFile(file) {
  const buffer = await file?.slice(0, MOST_BYTES_RECEIVED).arrayBuffer().catch(console.warn);
  if (!file || !buffer) {
    return undefined;
  }
  // Only the newest of these files is ever read again.
  [...files.keys()].filter((path) => !path.startsWith("/")).forEach((path) => files.delete(path));
  files.set(file.name, { bytes: new Uint8Array(buffer), writtenAt: Date.now() });
  return file.name;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Reads the stored files. If the browser refuses, the game starts with none. */
export async function loadFiles() {
  try {
    // Two copies of the game on one site, under different paths, share their files.
    const request = indexedDB.open("maze-race", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("counters");
    };
    /** @type {Promise<undefined>} */
    const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_OPENING_MS));
    database = await Promise.race([resultOf(request), timeout]);
  } catch (error) {
    console.warn(error);
  }
  await inTransaction(() => {});
}

/**
 * Calls `work` once, with the files up to date, and stores what it changes. If storage fails, `work` is called all the
 * same, and its changes are stored by a later transaction.
 * @param {() => void} work
 */
export function inTransaction(work) {
  lastTransaction = lastTransaction.then(async () => {
    let hasWorked = false;
    try {
      await transact(() => {
        hasWorked = true;
        work();
      });
      trouble = undefined;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        return reportError(error);
      }
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
      if (!hasWorked) {
        work();
      }
    }
  });
  return lastTransaction;
}

/** @param {() => void} work */
async function transact(work) {
  if (!database) {
    throw new Error("The database is not open");
  }
  const transaction = database.transaction(["files", "counters"], "readwrite");
  const [stored, counters] = [transaction.objectStore("files"), transaction.objectStore("counters")];
  /** @type {number} */
  const revision = (await resultOf(counters.get("revision"))) ?? 0;
  if (revision !== knownRevision) {
    takeOver(await resultOf(stored.getAll()));
    knownRevision = revision;
  }
  work();
  if (unstored.size > 0) {
    await storeChanges(transaction, revision + 1);
  }
}

/**
 * Takes over the files that other tabs have written or deleted.
 * @param {StoredFile[]} storedFiles
 */
function takeOver(storedFiles) {
  const revisions = new Map(storedFiles.map(({ path, revision }) => [path, revision]));
  for (const { path, revision, bytes, writtenAt } of storedFiles) {
    if (revision !== fileRevisions.get(path)) {
      files.set(path, { bytes, writtenAt });
      unstored.delete(path);
    }
  }
  for (const path of fileRevisions.keys()) {
    if (!revisions.has(path) && !unstored.has(path)) {
      files.delete(path);
    }
  }
  fileRevisions = revisions;
}

/**
 * Stores every change, or none of them.
 * @param {IDBTransaction} transaction
 * @param {number} revision
 */
async function storeChanges(transaction, revision) {
  const stored = transaction.objectStore("files");
  const changes = [...unstored].map((path) => ({ path, file: files.get(path) }));
  for (const { path, file } of changes) {
    if (file) {
      stored.put({ ...file, path, revision });
    } else {
      stored.delete(path);
    }
  }
  transaction.objectStore("counters").put(revision, "revision");
  // A page that is being closed would not live to see the transaction commit by itself.
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  knownRevision = revision;
  for (const { path, file } of changes) {
    if (file) {
      fileRevisions.set(path, revision);
    } else {
      fileRevisions.delete(path);
    }
    // A file that has been written again in the meantime is still to be stored.
    if (files.get(path) === file) {
      unstored.delete(path);
    }
  }
}
