/** A run of the solver in a worker. viewer/browser/solve_worker.cpp reads the fields. */
export class Search {
  sectorsReached = 0;
  actsTried = 0;
  /** @type {string | undefined} */
  answer;
  /** @type {string | undefined} */
  failure;
  #worker = new Worker(new URL('search_worker.js', import.meta.url), { type: 'module' });

  /** @param {{code: WebAssembly.Module, files: import('./files.js').Files['given'], search: string}} task */
  constructor(task) {
    this.#worker.onmessage = ({ data }) => Object.assign(this, data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.failure = `The solver could not run: ${event.message ?? 'its script did not load'}`;
    };
    this.#worker.postMessage(task);
  }

  stop() {
    this.#worker.terminate();
  }
}
