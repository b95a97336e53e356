import createProgram from './adjoin.js';

/**
 * A copy of the program, which has yet to be given its `page` and started.
 * @param {WebAssembly.Module} code
 * @returns {Promise<import('./adjoin.js').Program>}
 */
export function instantiate(code) {
  return new Promise((resolve, reject) => {
    createProgram({
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(code, imports).then(receive, reject),
      printErr: console.info,
    }).then(resolve, reject);
  });
}
