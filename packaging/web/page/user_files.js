// What the user drops or chooses. None of it leaves the browser.

import { folderOf, isWithin, userFolder, withSmallOnesRead } from './files.js';
import { hideStatus, messageOf, showMessage, showProgress } from './status.js';

/** @typedef {File | FileSystemHandle | FileSystemEntry} Item Browsers differ in which they give. */

const maxFiles = 50_000;

/** @param {File} file */
const versionOf = (file) => `${file.lastModified} ${file.size}`;

/**
 * A file's contents, or a folder's items.
 * @param {Item} item
 * @returns {Promise<File | Item[]>}
 */
async function contentsOf(item) {
  if (item instanceof File) return item;
  /** @type {Item[]} */
  const items = [];
  if ('kind' in item) {
    if (item.kind === 'file') return /** @type {FileSystemFileHandle} */ (item).getFile();
    for await (const child of /** @type {FileSystemDirectoryHandle} */ (item).values()) items.push(child);
    return items;
  }
  if (item.isFile) return new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return items;
    items.push(...more);
  }
}

export class UserFiles {
  /** @type {string[]} The files and folders in which the program wants to hear of changes. */
  watched = [];
  /** @type {Map<string, FileSystemHandle>} What the browser lets the page read again. */
  #handles = new Map();
  /** @type {Map<string, string>} */
  #versions = new Map();
  #files;
  #send;

  /**
   * @param {import('./files.js').Files} files
   * @param {(event: import('./input.js').ProgramEvent) => void} send
   */
  constructor(files, send) {
    this.#files = files;
    this.#send = send;
    this.#keepWatching();
  }

  /** @param {DataTransfer} dropped */
  drop(dropped) {
    // The items can be asked only during the event.
    const items = [...dropped.items].filter((item) => item.kind === 'file').map(async (item) => {
      const plain = item.webkitGetAsEntry() ?? item.getAsFile();
      const withHandle = /** @type {{getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>}} */ (item);
      return (await withHandle.getAsFileSystemHandle?.().catch(() => null)) ?? plain;
    });
    Promise.all(items).then((all) => this.#open(all.filter((item) => item !== null)));
  }

  /** @param {boolean} wantsFolder */
  choose(wantsFolder) {
    const browser = /** @type {{showDirectoryPicker?: () => Promise<FileSystemHandle>}} */ (window);
    if (wantsFolder && browser.showDirectoryPicker) {
      browser.showDirectoryPicker().then(
        (folder) => this.#open([folder]),
        (error) => error.name === 'AbortError' || showMessage(`Could not open the folder: ${messageOf(error)}`),
      );
      return;
    }
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, webkitdirectory: wantsFolder });
    input.onchange = () => this.#open([...(input.files ?? [])]);
    input.click();
  }

  /** @param {Item[]} items */
  async #open(items) {
    if (items.length === 0) return;
    /** @type {Map<string, File>} */
    const found = new Map();
    /** @type {Map<string, FileSystemHandle>} */
    const handles = new Map();
    /** @type {(item: Item, path: string) => Promise<void>} */
    const add = async (item, path) => {
      if (found.size >= maxFiles) throw new Error(`there are more than ${maxFiles} files`);
      if ('kind' in item) handles.set(path, item);
      const contents = await contentsOf(item);
      if (contents instanceof File) found.set(path, contents);
      else await Promise.all(contents.map((child) => (child.name.startsWith('.') ? null : add(child, `${path}/${child.name}`))));
    };
    const names = items.map((item) => (item instanceof File && item.webkitRelativePath) || item.name);
    const paths = [...new Set(names.map((name) => `${userFolder}/${name.split('/')[0]}`))];
    try {
      showProgress('Reading your files...');
      await Promise.all(items.map((item, index) => add(item, `${userFolder}/${names[index]}`)));
      if (found.size === 0 || found.size > maxFiles) throw new Error(found.size ? `there are more than ${maxFiles} files` : 'there are no files in it');
      const contents = await withSmallOnesRead(found);
      for (const path of paths) this.#forget(path);
      this.#files.put(contents);
      for (const [path, handle] of handles) this.#handles.set(path, handle);
      for (const [path, file] of found) this.#versions.set(path, versionOf(file));
      hideStatus();
      this.#send({ type: 'open', paths });
    } catch (error) {
      showMessage(`Could not read ${names[0].split('/')[0]}: ${messageOf(error)}`);
    }
  }

  /** @param {string} path */
  #forget(path) {
    this.#files.remove(path);
    for (const known of [this.#handles, this.#versions])
      for (const each of known.keys()) if (isWithin(each, path)) known.delete(each);
  }

  async #keepWatching() {
    const minRest = 250;
    const restsPerLook = 10; // so that a huge folder does not take a whole core
    for (;;) {
      const start = performance.now();
      // A look fails when an editor is just replacing a file. The next one finds the change.
      for (const path of this.watched) await this.#findChanges(path).catch(() => {});
      const rest = Math.min(Math.max(minRest, (performance.now() - start) * restsPerLook), 3000);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
  }

  /** @param {string} path a file, or a folder of which only the files are looked at */
  async #findChanges(path) {
    const handle = this.#handles.get(path);
    if (!handle) return;
    const contents = await contentsOf(handle);
    const files = contents instanceof File ? [contents] : await Promise.all(contents.map(contentsOf));
    const folder = contents instanceof File ? folderOf(path) : path;
    const present = new Map(files.flatMap((file) => (file instanceof File && !file.name.startsWith('.') ? [[`${folder}/${file.name}`, file]] : [])));
    const changed = [...present].filter(([each, file]) => this.#versions.get(each) !== versionOf(file));
    const removed = [...this.#versions.keys()].filter((each) => folderOf(each) === path && !present.has(each));
    const fresh = await withSmallOnesRead(changed);
    if (this.#handles.get(path) !== handle) return; // Something else has been dropped meanwhile.
    this.#files.put(fresh);
    for (const [each, file] of changed) this.#versions.set(each, versionOf(file));
    for (const each of removed) this.#forget(each);
    for (const each of [...removed, ...changed.map(([each]) => each)]) this.#send({ type: 'change', path: each });
  }
}
