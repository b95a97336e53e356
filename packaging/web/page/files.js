// The program's file system. viewer/platform/browser.cpp knows the same folders.

/** What ships with the program. */
export const shippedFolder = '/data';
/** The user's files, and the working folder. */
export const userFolder = '/files';
/** Settings, progress and saves. */
export const storedFolder = '/stored';

/** @typedef {Uint8Array | Blob} Contents A blob stays where it is, and is read in slices. */

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));
/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
/** @type {(path: string, folder: string) => boolean} */
export const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);

const sliceSize = 1 << 18;
const maxSlices = 128;

/**
 * The program cannot wait for a promise, and this is a page's only way to read a blob at once.
 * @param {Blob} blob
 * @returns {Uint8Array}
 */
function readAtOnce(blob) {
  const url = URL.createObjectURL(blob);
  try {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    const text = request.responseText;
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  } finally {
    URL.revokeObjectURL(url);
  }
}

export class Files {
  /** @type {Map<string, Contents>} All that the page has put in, for the solver's worker. */
  given = new Map();
  /** @type {Map<string, Uint8Array>} The slices that were read last, oldest first. */
  #slices = new Map();
  #system;

  /** @param {import('./adjoin.js').FileSystem} system */
  constructor(system) {
    this.#system = system;
    for (const folder of [shippedFolder, userFolder, storedFolder]) system.mkdirTree(folder);
    system.chdir(userFolder);
  }

  /**
   * Makes or replaces each file.
   * @param {Iterable<[string, Contents]>} files
   */
  put(files) {
    for (const [path, contents] of files) {
      this.remove(path);
      this.#system.mkdirTree(folderOf(path));
      this.#system.writeFile(path, contents instanceof Blob ? new Uint8Array() : contents, { canOwn: true });
      if (contents instanceof Blob) this.#readInSlices(this.#system.lookupPath(path).node, contents);
      this.given.set(path, contents);
    }
  }

  /** @param {string} path a file or a folder, which need not exist */
  remove(path) {
    if (!this.#system.analyzePath(path).exists) return;
    this.given.delete(path);
    if (!this.#isFolder(path)) return this.#system.unlink(path);
    for (const child of this.#childrenOf(path)) this.remove(child);
    this.#system.rmdir(path);
  }

  /**
   * Every file below a folder, with a text that changes whenever the file does.
   * @param {string} path
   * @returns {[string, string][]}
   */
  versionsBelow(path) {
    if (this.#isFolder(path)) return this.#childrenOf(path).flatMap((child) => this.versionsBelow(child));
    const { id, mtime } = this.#system.lookupPath(path).node;
    return [[path, `${id} ${mtime}`]];
  }

  /** @param {string} path */
  read(path) {
    return this.#system.readFile(path);
  }

  /**
   * The program finishes every file by renaming it, so this hears of all that it writes.
   * @param {(path: string) => void} onWritten
   * @param {(path: string) => void} onRemoved
   */
  listen(onWritten, onRemoved) {
    const system = this.#system;
    const { rename, unlink } = system;
    system.rename = (from, to) => {
      rename(from, to);
      onWritten(system.lookupPath(to).path);
    };
    system.unlink = (path) => {
      const whole = system.analyzePath(path).path;
      unlink(path);
      onRemoved(whole);
    };
  }

  /** @param {string} path */
  #isFolder(path) {
    return this.#system.isDir(this.#system.lookupPath(path).node.mode);
  }

  /** @param {string} folder */
  #childrenOf(folder) {
    const names = this.#system.readdir(folder).filter((name) => name !== '.' && name !== '..');
    return names.map((name) => `${folder}/${name}`);
  }

  /**
   * @param {import('./adjoin.js').FileNode} node
   * @param {Blob} blob
   */
  #readInSlices(node, blob) {
    node.usedBytes = blob.size;
    node.stream_ops = {
      ...node.stream_ops,
      read: (_stream, target, offset, length, position) => {
        if (position >= blob.size) return 0;
        const within = position % sliceSize;
        const bytes = this.#sliceAt(node, blob, position - within).subarray(within, within + length);
        target.set(bytes, offset);
        return bytes.length;
      },
    };
  }

  /**
   * @param {import('./adjoin.js').FileNode} node
   * @param {Blob} blob
   * @param {number} start
   */
  #sliceAt(node, blob, start) {
    const inputOutputError = 29;
    const key = `${node.id} ${start}`;
    let bytes = this.#slices.get(key);
    try {
      // A byte order mark at the start would choose another character set, so a space comes first.
      bytes ??= readAtOnce(new Blob([' ', blob.slice(start, start + sliceSize)])).subarray(1);
    } catch {
      throw new this.#system.ErrnoError(inputOutputError); // The file has changed or gone.
    }
    this.#slices.delete(key);
    this.#slices.set(key, bytes);
    if (this.#slices.size > maxSlices) this.#slices.delete([...this.#slices.keys()][0]);
    return bytes;
  }
}

/**
 * Reads the small files now, which is far quicker, as long as they do not come to much.
 * @param {Iterable<[string, Blob]>} files
 * @returns {Promise<[string, Contents][]>}
 */
export function withSmallOnesRead(files) {
  let room = 64 << 20;
  /** @type {(file: [string, Blob]) => Promise<[string, Contents]>} */
  const read = async ([path, blob]) => {
    if (blob.size > room) return [path, blob];
    room -= blob.size;
    return [path, new Uint8Array(await blob.arrayBuffer())];
  };
  return Promise.all([...files].sort((a, b) => a[1].size - b[1].size).map(read));
}
