// Prints the figures of docs/browser.md: the time to the first frame, and that of parsing and
// scripts in Chromium against the native time. Build the site and the native program first.
//
//     node tests/web/figures.js [LEVEL...]
//
// A level is an archive, or a folder with no folders in it. The default is the two demos.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { launch, root, scratch, serve, Visit } from './visit.js';

const site = await serve();

/** Milliseconds from the start of a visit to `ready`, in a browser that has just started. */
async function timeFirstFrame() {
  const browser = await launch();
  const visit = new Visit(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  await visit.page.addInitScript(() => {
    // The mark waits for the driver to finish the frame.
    new MutationObserver(() => {
      document.querySelector('canvas')?.getContext('webgl2')?.getError();
      performance.mark('ready');
    }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
  });
  if ((await visit.go(site.address)) !== 'ready') throw new Error(await visit.message());
  const time = await visit.page.evaluate(() => performance.getEntriesByName('ready')[0].startTime);
  await browser.close();
  return Math.round(time);
}

/**
 * What tests/bench/level.cpp prints in a page.
 * @param {import('playwright-core').Page} page
 * @param {string} level
 */
async function benchInPage(page, level) {
  const isFolder = fs.statSync(level).isDirectory();
  const files = isFolder ? fs.readdirSync(level).map((name) => path.join(level, name)) : [level];
  await page.goto(`${site.address}bench.html`);
  await page.setInputFiles('input', files.filter((file) => fs.statSync(file).isFile()));
  return page.evaluate(async ([script, opened]) => {
    /** @type {string[]} */
    const lines = [];
    const program = await (await import(script)).default({ print: (/** @type {string} */ line) => lines.push(line) });
    program.FS.mkdir('level');
    for (const file of document.querySelector('input')?.files ?? [])
      program.FS.writeFile(`level/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    program.callMain([opened]);
    return lines.join('\n');
  }, [`${site.address}bench_level.js`, isFolder ? 'level' : `level/${path.basename(level)}`]);
}

for (const build of ['build', 'build-web'])
  execFileSync('bash', ['-c', `source packaging/web/emscripten.sh && cmake --build ${build} --target bench_level`], { cwd: root });
for (const name of ['bench_level.js', 'bench_level.wasm']) fs.copyFileSync(path.join(root, 'build-web', name), path.join(scratch, name));
fs.writeFileSync(path.join(scratch, 'bench.html'), '<input type="file" multiple>');

const firstFrames = [];
for (let run = 0; run < 7; run++) firstFrames.push(await timeFirstFrame());
console.log(`First frame at 1280x720, ms: ${firstFrames.sort((a, b) => a - b).join(', ')}`);

const browser = await launch();
const page = await browser.newPage();
const named = process.argv.slice(2);
for (const level of named.length > 0 ? named : ['data/demo', 'data/dark-forces'].map((each) => path.join(root, each))) {
  /** @type {Record<string, {native: number, page: number, ratio?: number}>} */
  const best = {};
  for (let run = 0; run < 3; run++) {
    const native = execFileSync(path.join(root, 'build/bench_level'), [level], { encoding: 'utf8' });
    for (const [where, text] of /** @type {const} */ ([['native', native], ['page', await benchInPage(page, level)]])) {
      for (const [, name, time] of text.matchAll(/(.+): (.+)/g)) {
        const row = (best[name] ??= { native: Infinity, page: Infinity });
        row[where] = Math.min(row[where], Number(time));
        row.ratio = Number((row.page / row.native).toFixed(2));
      }
    }
  }
  console.log(`${path.basename(level)}, ms:`);
  console.table(best);
}
await browser.close();
fs.rmSync(scratch, { recursive: true });
