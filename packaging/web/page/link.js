// The page's address: ?open=URL&level=L&pose=P&time=S. The program reads all but `open` itself.

import { isWithin, nameOf, shippedFolder, userFolder } from './files.js';

export const parameters = new URLSearchParams(location.search);

/** Links name what ships with the program as `demo:dark-forces`. */
const shippedScheme = 'demo:';

/**
 * What the link opens, each with its path in the program. Throws for an address that is wrong.
 * @returns {{path: string, address: string, url?: URL}[]}
 */
export function linkedFiles() {
  const paths = new Set();
  return parameters.getAll('open').filter(Boolean).map((address) => {
    if (address.startsWith(shippedScheme)) return { path: `${shippedFolder}/${address.slice(shippedScheme.length)}`, address };
    let url;
    let name = '';
    try {
      url = new URL(address, location.href);
      name = nameOf(decodeURIComponent(url.pathname));
    } catch {
      // The check below reports it.
    }
    if (!url || !/^https?:$/.test(url.protocol) || !/^[^.\0][^\0]*$/.test(name))
      throw new Error(`The link cannot open '${address}', which is not the web address of a file.`);
    const path = `${userFolder}/${name}`;
    if (paths.has(path)) throw new Error(`The link opens two files that are called '${name}'.`);
    paths.add(path);
    return { path, address, url };
  });
}

/**
 * The address that shows what these arguments of `adjoin` show. A file of the user's own is taken
 * to be beside the page, and a folder to be there as a ZIP.
 * @param {string[]} words
 * @param {Record<string, string>} more further parameters
 * @param {import('./files.js').Files} files
 * @param {Map<unknown, string>} addresses of the contents that have been downloaded
 */
export function linkTo(words, more, files, addresses) {
  const query = new URLSearchParams();
  const missing = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const [, option, value] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (option === 'no-objects') query.set('objects', '0');
    else if (option) query.set(option, value ?? words[++at]);
    else if (isWithin(word, shippedFolder)) query.append('open', shippedScheme + word.slice(shippedFolder.length + 1));
    else {
      const address = addresses.get(files.given.get(word));
      const name = nameOf(word) + (files.given.has(word) ? '' : '.zip');
      query.append('open', address ?? encodeURIComponent(name));
      if (!address) missing.push(name);
    }
  }
  for (const [name, value] of Object.entries(more)) query.set(name, value);
  const readable = String(query).replace(/%(2C|2F|3A|40)/g, decodeURIComponent);
  return { address: `${location.origin}${location.pathname}?${readable}`, missingFiles: missing.join(' and ') };
}
