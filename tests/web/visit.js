// A web server for the site, and visits to it in headless Chromium.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));
/** What is put here is served beside the page. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'adjoin-web-'));
export const size = { width: 640, height: 400 };
/** How long any one wait may last. It is there only to end a test that has failed. */
export const patience = Number(process.env.ADJOIN_PATIENCE ?? 120) * 1000;

/**
 * Runs the native program, which ADJOIN names, in `scratch`. Throws when it fails.
 * @param {string[]} words
 */
export function native(...words) {
  const program = process.env.ADJOIN ?? path.join(root, 'build/adjoin');
  return execFileSync(program, words, { cwd: scratch, encoding: 'utf8', stdio: 'pipe' });
}

/** Serves with no header but the type, and lists what it sends. */
export async function serve() {
  /** @type {Record<string, string>} */
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml', '.png': 'image/png' };
  /** @type {{file: string}[]} */
  const requests = [];
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url ?? '', 'http://site').pathname).replace(/\/$/, '/index.html');
    const file = [path.join(root, 'build-web/site'), scratch].map((folder) => path.join(folder, name)).find(fs.existsSync);
    if (!file) return void response.writeHead(404).end();
    requests.push({ file });
    response.setHeader('Content-Type', types[path.extname(file)] ?? 'application/octet-stream');
    response.end(fs.readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, requests };
}

/** @param {string[]} [more] further arguments of Chromium */
export function launch(more = []) {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-watchdog', '--disable-quic', ...more],
  });
}

/**
 * Tries until the answer is truthy, and returns that.
 * @template T
 * @param {() => T | Promise<T>} attempt
 * @param {() => string} [describe]
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(attempt, describe = () => String(attempt)) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
    const answer = await attempt();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${describe()}`);
}

export class Visit {
  /** @type {string[]} The program's notices that no test has waited for yet. */
  said = [];

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(patience);
    page.on('console', (message) => this.said.push(message.text()));
  }

  /**
   * Goes to an address, and returns the state that the page reaches.
   * @param {string} address
   */
  async go(address) {
    await this.page.goto('about:blank');
    this.said.length = 0;
    await this.page.goto(address);
    return eventually(() => this.page.getAttribute('body', 'data-state'));
  }

  message() {
    return this.page.innerText('#message');
  }

  /**
   * Waits for a notice, and forgets it and those before it.
   * @param {RegExp} pattern
   */
  async hear(pattern) {
    const line = await eventually(
      () => this.said.find((each) => pattern.test(each)),
      () => `${pattern} among:\n${this.said.join('\n')}`,
    );
    this.said.splice(0, this.said.indexOf(line) + 1);
    return line;
  }

  /** @param {RegExp} pattern */
  titled(pattern) {
    return eventually(async () => pattern.test(await this.page.title()), () => `${pattern} after:\n${this.said.join('\n')}`);
  }

  /** Lets the program draw a few frames. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {string[]} keys each pressed in a frame of its own */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** @type {(x: number, y: number) => Promise<void>} */
  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  /** The link that "Copy this view" makes. */
  async link() {
    await this.page.keyboard.press('F7');
    return new URL((await this.hear(/^Copied: /)).slice('Copied: '.length));
  }

  async pose() {
    const [x, y, z, yaw, pitch] = ((await this.link()).searchParams.get('pose') ?? '').split(',').map(Number);
    return { x, y, z, yaw, pitch };
  }

  /**
   * Drops real files or folders, as a file manager does.
   * @param {string[]} files
   */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop']))
      await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data: { items: [], files, dragOperationsMask: 1 } });
  }

  /**
   * Returns the path of what a key, or a click at a place, downloads into `scratch`.
   * @param {string | [number, number]} cause
   */
  async download(cause) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      typeof cause === 'string' ? this.press(cause) : this.click(...cause),
    ]);
    const file = path.join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async picture() {
    return PNG.sync.read(await this.page.screenshot());
  }
}
