import { showProgress } from './status.js';

const maxBytes = 2 ** 30;

/** @type {Set<{received: number, expected: number}>} */
const underWay = new Set();

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function showDownloads() {
  const received = [...underWay].reduce((sum, each) => sum + each.received, 0);
  const expected = [...underWay].reduce((sum, each) => sum + each.expected, 0);
  showProgress(`Loading... ${megabytes(received)} MB`, received / expected);
}

/**
 * Fetches a file, and shows the progress. A failure's message is for the user.
 * @param {URL} url
 * @returns {Promise<Blob>}
 */
export async function fetchFile(url) {
  /** @param {string} cause */
  const failure = (cause) => new Error(`Could not download ${url}: ${cause}`);
  const tooLarge = failure('it is over 1 GiB. Save it, and drop it on the page.');
  const response = await fetch(url).catch(() => {
    throw failure(
      url.origin === location.origin
        ? 'the server did not answer.'
        : 'its server did not answer, or does not allow cross-origin requests. ' +
            'Put the file beside this page, or save it and drop it here.',
    );
  });
  if (!response.ok || !response.body) throw failure(`the server answered ${response.status}.`);

  // The length of what a server has compressed says nothing of the bytes that arrive here.
  const length = response.headers.has('Content-Encoding') ? null : response.headers.get('Content-Length');
  const download = { received: 0, expected: Number(length ?? NaN) };
  const counted = new TransformStream({
    transform(chunk, output) {
      download.received += chunk.length;
      if (download.received > maxBytes || download.expected > maxBytes) throw tooLarge;
      showDownloads();
      output.enqueue(chunk);
    },
  });
  underWay.add(download);
  try {
    return await new Response(response.body.pipeThrough(counted)).blob();
  } catch {
    throw download.received > maxBytes || download.expected > maxBytes ? tooLarge : failure('it broke off.');
  } finally {
    download.expected = download.received;
    if ([...underWay].every((each) => each.received === each.expected)) underWay.clear();
  }
}

/**
 * One of the site's own files. build.sh compresses them, because not every host does.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchPacked(name) {
  const url = new URL(`${name}.packed`, import.meta.url);
  const packed = (await fetchFile(url)).stream();
  return new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer().catch(() => {
    throw new Error(`Could not download ${url}: it is damaged.`);
  });
}

/**
 * The files of a tar archive that build.sh has made, by their paths.
 * @param {ArrayBuffer} archive
 * @returns {Map<string, Uint8Array>}
 */
export function filesOfTar(archive) {
  const block = 512;
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => new TextDecoder().decode(new Uint8Array(archive, start, length)).split('\0')[0];
  const files = new Map();
  for (let at = 0; field(at, 100); ) {
    const size = parseInt(field(at + 124, 12), 8);
    // Each is a copy, or sending one to the worker would send the whole archive.
    if (field(at + 156, 1) === '0')
      files.set(`/${field(at, 100)}`, new Uint8Array(archive.slice(at + block, at + block + size)));
    at += block * (1 + Math.ceil(size / block));
  }
  return files;
}
