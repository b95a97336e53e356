// Runs one search in a second copy of the program.

import { Files } from './files.js';
import { instantiate } from './program.js';

/** @param {MessageEvent<ConstructorParameters<typeof import('./search.js').Search>[0]>} event */
onmessage = async ({ data: { code, files, search } }) => {
  const reportPeriod = 100;
  let lastReport = 0;
  try {
    const program = await instantiate(code);
    new Files(program.FS).put(files);
    program.page = {
      search,
      /** @type {(sectorsReached: number, actsTried: number) => void} */
      progress(sectorsReached, actsTried) {
        if (performance.now() - lastReport < reportPeriod) return;
        lastReport = performance.now();
        postMessage({ sectorsReached, actsTried });
      },
      /** @param {string} answer */
      finish: (answer) => postMessage({ answer }),
      /** @param {string} failure */
      fail: (failure) => postMessage({ failure }),
    };
    program.callMain();
  } catch (error) {
    postMessage({ failure: `The solver could not run: ${error}` });
  }
};
