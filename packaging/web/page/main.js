// Fetches the program and what the link names, starts it, and serves it as its `page`.

import { fetchFile, fetchPacked, filesOfTar } from './fetching.js';
import { Files, isWithin, shippedFolder, withSmallOnesRead } from './files.js';
import { Input } from './input.js';
import { linkedFiles, linkTo, parameters } from './link.js';
import { instantiate } from './program.js';
import { Search } from './search.js';
import { shippedNames } from './shipped.js';
import { element, hideStatus, messageOf, showFailure, showMessage, showProgress } from './status.js';
import { UserFiles } from './user_files.js';
import { readStored, routeWrittenFiles } from './written_files.js';

const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));

/** @param {string} name */
const fetchTar = async (name) => filesOfTar(await fetchPacked(name));

/** What the program calls. viewer/platform/page.hpp is the way in. */
export class Page {
  input = new Input(canvas);
  /** @type {string[]} What the link opens. */
  paths = [];
  /** @type {Map<unknown, string>} The link's word for each of the contents that it has fetched. */
  #addresses = new Map();
  #unfetched = new Set(shippedNames);
  #hasAskedForDemos = false;
  #code;
  #program;
  #files;
  #userFiles;

  /**
   * @param {WebAssembly.Module} code
   * @param {import('./adjoin.js').Program} program
   * @param {import('./written_files.js').Stored} stored
   */
  constructor(code, program, stored) {
    this.#code = code;
    this.#program = Object.assign(program, { page: this });
    this.#files = new Files(program.FS);
    this.#userFiles = new UserFiles(this.#files, (event) => this.input.send(event));
    routeWrittenFiles(this.#files, stored);
  }

  static async start() {
    const linked = linkedFiles();
    const paths = linked.map(({ path }) => path);
    const isWanted = (/** @type {string} */ name) =>
      paths.length === 0 ? name === 'demo' : paths.some((path) => isWithin(path, `${shippedFolder}/${name}`));
    const wanted = shippedNames.filter(isWanted);
    const compiled = fetchPacked('adjoin.wasm').then((bytes) => WebAssembly.compile(bytes));
    const [code, program, stored, archives, downloads] = await Promise.all([
      compiled,
      compiled.then(instantiate),
      readStored(),
      Promise.all(['fonts.tar', ...wanted.map((name) => `data/${name}.tar`)].map(fetchTar)),
      Promise.all(linked.map(async ({ path, url }) => (url ? withSmallOnesRead([[path, await fetchFile(url)]]) : []))),
    ]);
    const page = new Page(code, program, stored);
    page.paths = paths;
    for (const files of [...archives, ...downloads]) page.#files.put(files);
    for (const name of wanted) page.#unfetched.delete(name);
    for (const { path, address, url } of linked) if (url) page.#addresses.set(page.#files.given.get(path), address);
    page.#listen();
    showProgress('Opening...');
    program.callMain();
  }

  #listen() {
    canvas.addEventListener('webglcontextlost', () =>
      this.fail('The browser has taken the graphics context away, as it does when the driver restarts or memory runs short.'));
    addEventListener('error', (event) => this.fail(`Adjoin has stopped: ${event.message}`));
    addEventListener('drop', (event) => {
      this.#closeWelcome();
      if (event.dataTransfer) this.#userFiles.drop(event.dataTransfer);
    });
    element('#choose-files').onclick = () => this.choose(false);
    element('#choose-folder').onclick = () => this.choose(true);
    element('#close').onclick = canvas.onpointerdown = canvas.onkeydown = () => this.#closeWelcome();
    element('#dismiss').onclick = () => {
      hideStatus();
      canvas.focus();
    };
    // A browser allows sound only after a click, a tap or a key.
    for (const type of ['pointerup', 'keydown', 'visibilitychange']) document.addEventListener(type, () => this.#updateSound());
  }

  #closeWelcome() {
    element('#welcome').hidden = true;
    canvas.focus();
  }

  #updateSound() {
    const sound = this.#program.AL.currentCtx?.audioCtx;
    if (document.hidden || document.body.dataset.state === 'error') sound?.suspend();
    else sound?.resume();
  }

  /** @param {string} name */
  parameter(name) {
    return parameters.get(name) ?? '';
  }

  /** @param {boolean} is3d */
  ready(is3d) {
    document.body.dataset.state ??= 'ready';
    if (!element('progress').hidden) hideStatus();
    // Whoever follows a link has come for its level, and needs at most to be told how to move.
    element('#offer').hidden = this.paths.length > 0;
    element('#touch').hidden = !is3d || !matchMedia('(pointer: coarse)').matches;
    element('#welcome').hidden = parameters.get('ui') === '0' || (element('#offer').hidden && element('#touch').hidden);
    canvas.focus();
  }

  /** @param {string} message */
  fail(message) {
    this.#program.pauseMainLoop();
    showFailure(message);
    document.exitPointerLock?.();
    this.#updateSound();
  }

  /** @param {boolean} wantsFolder */
  choose(wantsFolder) {
    this.#closeWelcome();
    this.#userFiles.choose(wantsFolder);
  }

  /** @param {string[]} paths */
  watch(paths) {
    this.#userFiles.watched = paths;
  }

  /** Returns whether they have all come. After a failure, closing its message tries again. */
  fetchDemos() {
    if (this.#unfetched.size > 0 && !this.#hasAskedForDemos && element('#status').hidden) {
      this.#hasAskedForDemos = true;
      showProgress('Loading...');
      const fetches = [...this.#unfetched].map(async (name) => {
        this.#files.put(await fetchTar(`data/${name}.tar`));
        this.#unfetched.delete(name);
      });
      Promise.allSettled(fetches).then((results) => {
        const failure = results.find((each) => each.status === 'rejected');
        if (failure) showMessage(messageOf(failure.reason));
        else hideStatus();
        this.#hasAskedForDemos = false;
      });
    }
    return this.#unfetched.size === 0;
  }

  /** @type {(words: string[], time: string, isPaused: boolean) => ReturnType<typeof linkTo>} */
  linkTo(words, time, isPaused) {
    return linkTo(words, isPaused ? { time, paused: '1' } : { time }, this.#files, this.#addresses);
  }

  showManual() {
    if (!open('manual/README.html')) showMessage('The browser has kept the manual from opening. Allow pop-ups for this page.');
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      showMessage(`The browser keeps this page from the clipboard. Copy it from here:\n${text}`);
    }
  }

  async toggleFullScreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      showMessage('The browser does not allow this page the full screen.');
    }
  }

  /** @param {string} search */
  solve(search) {
    return new Search({ code: this.#code, files: this.#files.given, search });
  }
}
