// Where the program's files go: into the browser's storage, or else to the user as downloads.

import { isWithin, nameOf, storedFolder } from './files.js';
import { messageOf, showMessage } from './status.js';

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

/** @typedef {{database: IDBDatabase | null, files: [string, Uint8Array][]}} Stored */

/**
 * What earlier visits have left. There is no database where the user has turned storage off.
 * @returns {Promise<Stored>}
 */
export async function readStored() {
  try {
    const opening = indexedDB.open('adjoin', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    const database = await resultOf(opening);
    const store = database.transaction('files').objectStore('files');
    const [paths, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return { database, files: paths.map((path, index) => [String(path), contents[index]]) };
  } catch {
    return { database: null, files: [] };
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import('./files.js').Files} files
 * @param {Stored} stored
 */
export function routeWrittenFiles(files, { database, files: earlier }) {
  files.put(earlier);
  let known = new Map(files.versionsBelow(storedFolder));
  let hasWarned = false;
  /** @param {unknown} error */
  const warn = (error) => {
    if (!hasWarned) showMessage(`Settings and saves will last only for this visit: ${messageOf(error)}`);
    hasWarned = true;
  };

  // Only what has changed is written, so that what another tab has saved meanwhile is kept.
  const storeChanges = () => {
    const now = new Map(files.versionsBelow(storedFolder));
    try {
      if (!database) throw new Error('the browser keeps no data for this page.');
      const transaction = database.transaction('files', 'readwrite');
      const store = transaction.objectStore('files');
      for (const [path, version] of now) if (known.get(path) !== version) store.put(files.read(path), path);
      for (const path of known.keys()) if (!now.has(path)) store.delete(path);
      transaction.onabort = () => warn(transaction.error);
      transaction.commit();
      known = now;
    } catch (error) {
      warn(error);
    }
  };
  /** @param {string} path */
  const storeIfKept = (path) => {
    if (isWithin(path, storedFolder)) queueMicrotask(storeChanges);
    return isWithin(path, storedFolder);
  };
  files.listen((path) => storeIfKept(path) || download(nameOf(path), files.read(path)), storeIfKept);
}
