// Drives the built site as a user would. .ci/web.sh runs this.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { eventually, launch, native, patience, root, scratch, serve, size, Visit } from './visit.js';

const site = await serve();
// Chromium's own software driver rounds corners to 1/16 of a pixel. Mesa, with which the native
// program draws, rounds them to 1/256, as graphics cards do.
const coarseBrowser = await launch();
const mesaBrowser = await launch(['--use-angle=gl-egl', '--ignore-gpu-blocklist']);
after(async () => {
  await Promise.all([coarseBrowser.close(), mesaBrowser.close()]);
  fs.rmSync(scratch, { recursive: true });
});

/** @param {string} name */
const inScratch = (name) => path.join(scratch, name);
const relay = path.join(root, 'data/dark-forces');
native('pack', relay, 'RELAY.GOB');
execFileSync('zip', ['-q', 'my mission.zip', 'RELAY.GOB'], { cwd: scratch });

/**
 * A test with a browser profile of its own, which no error of a script may reach.
 * @param {string} name
 * @param {(visit: Visit) => Promise<void>} run
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
function visiting(name, run, options = {}, browser = coarseBrowser) {
  test(name, { timeout: 5 * patience }, async () => {
    const context = await browser.newContext({ viewport: size, permissions: ['clipboard-read', 'clipboard-write'], ...options });
    /** @type {Error[]} */
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    try {
      await run(new Visit(await context.newPage()));
    } finally {
      await context.close();
    }
    assert.deepEqual(errors, []);
  });
}

/** @type {(visit: Visit, query?: string) => Promise<void>} */
async function open(visit, query = '') {
  assert.equal(await visit.go(site.address + query), 'ready', await visit.message());
}

/**
 * `differing` is the share of pixels that differ by more than `slack` in some channel, and
 * `unmatched` of those that also differ from the eight around. A pinhole shows the colour to which
 * the page clears, where the other picture has none of it near.
 * @type {(shown: PNG, expected: PNG, slack?: number) => {differing: number, unmatched: number, pinholes: number}}
 */
function compare(shown, expected, slack = 0) {
  assert.deepEqual([shown.width, shown.height], [expected.width, expected.height]);
  /** @type {(picture: PNG, at: number) => boolean} */
  const isCleared = (picture, at) => [28, 33, 43].every((value, channel) => picture.data[at + channel] === value);
  const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => (row * shown.width + column) * 4));
  const share = 1 / (shown.width * shown.height);
  const result = { differing: 0, unmatched: 0, pinholes: 0 };
  for (let at = 0; at < shown.data.length; at += 4) {
    /** @param {number} step */
    const matches = (step) => [0, 1, 2].every((channel) => Math.abs(shown.data[at + channel] - expected.data[at + step + channel]) <= slack);
    if (matches(0)) continue;
    result.differing += share;
    if (!around.some(matches)) result.unmatched += share;
    if (isCleared(shown, at) && !around.some((step) => isCleared(expected, at + step))) result.pinholes++;
  }
  return result;
}

/**
 * On a coarse grid, the renderer closes cracks by stretching each patch by a twelfth of a pixel.
 * That moves many a texel's edge into the next pixel.
 * @type {(shown: PNG, expected: PNG, slack?: number) => void}
 */
function assertAlike(shown, expected, slack) {
  const result = compare(shown, expected, slack);
  console.log(JSON.stringify(result));
  assert.ok(result.differing < 0.12 && result.unmatched < 0.03 && result.pinholes === 0, JSON.stringify(result));
}

/** @param {string[]} words */
function nativePicture(...words) {
  native('shot', ...words, '--size', `${size.width}x${size.height}`, '-o', 'native.png');
  return PNG.sync.read(fs.readFileSync(inScratch('native.png')));
}

visiting('The page opens on the demo town, within 2.5 MB, and fetches the other demos when wanted', async (visit) => {
  site.requests.length = 0;
  await open(visit);
  await visit.titled(/^Lantern Creek/);
  assert.match(await visit.page.innerText('#welcome'), /Your files stay on this machine/);
  const bytes = site.requests.reduce((sum, { file }) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  console.log(`${bytes} bytes before the first frame`);
  assert.ok(bytes <= 2_500_000);

  const hasFetchedRelay = () => site.requests.some(({ file }) => file.includes('dark-forces'));
  assert.ok(!hasFetchedRelay());
  await visit.press('Control+o');
  await eventually(hasFetchedRelay);
  await visit.page.waitForSelector('#status', { state: 'hidden' });
  await visit.click(160, 80);
  await visit.titled(/^Farside Relay/);
});

for (const [query, words, slack] of /** @type {[string, string[], number][]} */ ([
  ['time=0', [], 0],
  ['pose=0,5.5,120,0,0&time=7.5', ['--pose=0,5.5,120,0,0', '--time=7.5'], 0],
  ['pose=0,5.5,120,20,5&look=smooth', ['--pose=0,5.5,120,20,5', '--look=smooth'], 24],
  ['pose=-60,120,-40,30,-40', ['--pose=-60,120,-40,30,-40'], 0],
  ['open=my mission.zip&level=RELAY&pose=1,-5.8,-68,356,4&time=3', ['my mission.zip', '--pose=1,-5.8,-68,356,4', '--time=3'], 0],
])) {
  visiting(`The link ?${query} shows the native picture, with no pinholes`, async (visit) => {
    await open(visit, `?${query}&paused=1&ui=0`);
    assertAlike(await visit.picture(), nativePicture(...words), slack);
  });
  if (slack > 0) continue; // Only the page filters anisotropically, as it cannot tell that Mesa is software.
  visiting(`With the native driver, the link ?${query} shows the native picture exactly`, async (visit) => {
    await open(visit, `?${query}&paused=1&ui=0`);
    assert.deepEqual(compare(await visit.picture(), nativePicture(...words)), { differing: 0, unmatched: 0, pinholes: 0 });
  }, {}, mesaBrowser);
}

visiting('"Copy this view" gives a link to the same picture', async (visit) => {
  await open(visit, '?open=my mission.zip&difficulty=hard&time=2&paused=1');
  assert.ok(await visit.page.isHidden('#welcome'));
  await visit.press('ArrowLeft', '.', 'h');
  const link = await visit.link();
  await eventually(async () => (await visit.page.evaluate(() => navigator.clipboard.readText())) === link.href);
  assert.equal(link.searchParams.get('difficulty'), 'hard');
  const before = PNG.sync.read(fs.readFileSync(await visit.download('F10')));
  assert.equal(await visit.go(`${link}&ui=0`), 'ready');
  assertAlike(await visit.picture(), before);
  assert.equal((await visit.link()).href, link.href);
});

visiting('A dropped ZIP and a chosen GOB open, and are sent nowhere', async (visit) => {
  await open(visit, '?paused=1');
  site.requests.length = 0;
  await visit.drop(inScratch('my mission.zip'));
  await visit.titled(/^Farside Relay/);
  assert.equal((await visit.link()).searchParams.get('open'), 'my%20mission.zip');
  await visit.hear(/needs my mission.zip uploaded/);
  assert.deepEqual(site.requests.filter(({ file }) => !file.endsWith('adjoin.svg')), []);

  await open(visit, '?paused=1');
  const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.page.click('#choose-files')]);
  await chooser.setFiles(inScratch('RELAY.GOB'));
  await visit.titled(/^Farside Relay/);
});

visiting('Saving an INF in a dropped folder reloads it', async (visit) => {
  fs.cpSync(relay, inScratch('work'), { recursive: true });
  await open(visit, '?paused=1');
  await visit.drop(inScratch('work'));
  await visit.titled(/^Farside Relay/);
  fs.appendFileSync(inScratch('work/RELAY.INF'), '\n/* saved again */\n');
  await visit.hear(/^Reloaded/);
  fs.appendFileSync(inScratch('work/RELAY.INF'), 'item: sector name: nowhere\nseq\nclass: elevator door\nseqend\n');
  await visit.hear(/last good version is still running: .*RELAY.INF:\d+/);
});

visiting('A chosen folder opens, and saving in it reloads', async (visit) => {
  await open(visit, '?paused=1');
  // No test can work the browser's dialog, so the choice is a folder in the page's own storage.
  /** @param {[string, number[]][]} files */
  const save = (files) =>
    visit.page.evaluate(async (all) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('work', { create: true });
      Object.assign(window, { showDirectoryPicker: async () => folder });
      for (const [name, bytes] of all) {
        const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await file.write(new Uint8Array(bytes));
        await file.close();
      }
    }, files);
  await save(['RELAY.LEV', 'RELAY.INF'].map((name) => [name, [...fs.readFileSync(path.join(relay, name))]]));
  await visit.page.click('#choose-folder');
  await visit.titled(/^RELAY/);
  await save([['RELAY.INF', [...Buffer.from('INF 1.0\nLEVELNAME RELAY\nitems 0\n')]]]);
  await visit.hear(/^Reloaded/);

  await open(visit, '?paused=1');
  await visit.page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.page.click('#choose-folder')]);
  await chooser.setFiles(relay);
  await visit.titled(/^Farside Relay/);
});

visiting("A mission takes its art from a game's folder, which the link leaves out", async (visit) => {
  fs.mkdirSync(inScratch('game'));
  for (const name of ['DARK', 'TEXTURES', 'SPRITES', 'SOUNDS']) fs.copyFileSync(inScratch('RELAY.GOB'), inScratch(`game/${name}.GOB`));
  fs.copyFileSync(path.join(relay, 'RELAY.LEV'), inScratch('BARE.LEV'));
  await open(visit, '?paused=1&ui=0');
  await visit.drop(inScratch('game'));
  await visit.titled(/^Farside Relay/);
  await visit.drop(inScratch('BARE.LEV'));
  await visit.titled(/^BARE/);
  assertAlike(await visit.picture(), nativePicture('game', 'BARE.LEV'));
  assert.deepEqual((await visit.link()).searchParams.getAll('open'), ['BARE.LEV']);
});

visiting('An archive of 3 GB is read in slices', async (visit) => {
  // A GOB ends with its list of files, and a hole before that takes no room on the disk.
  const gob = fs.readFileSync(inScratch('RELAY.GOB'));
  const list = gob.subarray(gob.readUInt32LE(4));
  const listStart = 3_000_000_000;
  gob.writeUInt32LE(listStart, 4);
  const huge = fs.openSync(inScratch('HUGE.GOB'), 'w');
  fs.writeSync(huge, gob);
  fs.writeSync(huge, list, 0, list.length, listStart);
  fs.closeSync(huge);

  await open(visit, '?paused=1&ui=0');
  await visit.drop(inScratch('HUGE.GOB'));
  await visit.titled(/^Farside Relay/);
  await visit.press('p', 'Control+,');
  assert.equal((await visit.link()).searchParams.get('time'), '0');
  assertAlike(await visit.picture(), nativePicture('RELAY.GOB'));
});

visiting('A saved game and a setting survive a reload, and another tab', async (visit) => {
  const game = '?open=demo:lemmings&level=1';
  const other = new Visit(await visit.page.context().newPage());
  await open(other, '?paused=1&ui=0');
  await open(visit, `${game}&time=4&paused=1`);
  await visit.press('F8');
  await visit.hear(/^Game saved/);
  const saved = (await visit.link()).searchParams.get('time');
  assert.ok(Number(saved) > 3);
  await other.press('v');
  const smooth = await other.picture();

  await open(visit, `${game}&paused=1`);
  await visit.press('F9');
  await visit.hear(/^Game loaded/);
  await eventually(async () => (await visit.link()).searchParams.get('time') === saved);
  await open(visit, '?paused=1&ui=0');
  assert.ok(compare(await visit.picture(), smooth).differing < 0.001);
  assert.ok(compare(smooth, nativePicture(), 0).differing > 0.3);
});

for (const game of ['lemmings', 'breakout', 'breach']) {
  visiting(`A run of ${game} downloads as a scenario that passes natively`, async (visit) => {
    await open(visit, `?open=demo:${game}&level=1`);
    await visit.press('Space', 'ArrowRight', 'Enter');
    await eventually(async () => Number((await visit.link()).searchParams.get('time')) > 0);
    const scenario = await visit.download('F6');
    fs.writeFileSync(scenario, fs.readFileSync(scenario, 'utf8').replace('../data', path.join(root, 'data')));
    assert.match(native('test', scenario), /1 passed/);
  });
}

visiting('A recording downloads as a GIF', async (visit) => {
  await open(visit);
  await visit.press('Control+g');
  await visit.frames(30);
  assert.equal(fs.readFileSync(await visit.download('Control+g'), 'latin1').slice(0, 6), 'GIF89a');
});

visiting('The map and the model download as the native program writes them', async (visit) => {
  await open(visit, '?time=5&paused=1');
  for (const [name, row] of Object.entries({ 'native.svg': 149, 'native.glb': 170 })) {
    native('export', '--time=5', '-o', name);
    await visit.click(20, 10);
    assert.ok(fs.readFileSync(await visit.download([80, row])).equals(fs.readFileSync(inScratch(name))), name);
  }
});

visiting('Help opens the manual, whose links and pictures all lead somewhere', async (visit) => {
  await open(visit, '?paused=1');
  await visit.click(255, 10);
  const [manual] = await Promise.all([visit.page.waitForEvent('popup'), visit.click(270, 53)]);
  await manual.waitForURL(/README/);
  const addresses = new Set([manual.url()]);
  for (const address of addresses) {
    const response = await fetch(address);
    assert.ok(response.ok, address);
    const text = await response.text();
    assert.ok(!address.includes('#') || text.includes(`id="${address.split('#')[1]}"`), address);
    for (const [, target] of text.matchAll(/ (?:href|src)="([^":]*)"/g)) addresses.add(new URL(target, address).href);
  }
  assert.ok(addresses.has(`${site.address}manual/docs/browser.html`));
});

visiting('The solver finds in a worker what it finds natively, while the page goes on', async (visit) => {
  await open(visit, '?open=my mission.zip&paused=1');
  await Promise.all([visit.page.waitForEvent('worker'), visit.press('F2')]);
  const summary = await visit.hear(/^Played to the end on foot/);
  assert.ok(native('solve', 'my mission.zip').includes(summary), summary);
  await eventually(() => visit.page.workers().length === 0);
});

/** @param {Visit} visit */
async function reportSounds(visit) {
  await visit.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {Parameters<typeof start>} */ ...all) {
      const samples = this.buffer?.getChannelData(0);
      if (this.context.state === 'running' && samples?.some(Boolean)) {
        const waves = samples.filter((sample, at) => sample >= 0 && samples[at - 1] < 0).length;
        console.info(`A sound plays at ${Math.round(waves / Number(this.buffer?.duration))} Hz`);
      }
      start.apply(this, all);
    };
  });
}

visiting('Ogg Vorbis plays', async (visit) => {
  fs.cpSync(path.join(root, 'data/demo'), inScratch('ogg'), { recursive: true });
  for (const name of fs.readdirSync(inScratch('ogg')).filter((each) => each.endsWith('.WAV')))
    execFileSync('oggenc', ['-Q', path.join(root, 'data/demo', name), '-o', inScratch(`ogg/${name}`)]);
  execFileSync('zip', ['-qr', 'ogg.zip', 'ogg'], { cwd: scratch });
  await reportSounds(visit);
  await open(visit, '?open=ogg.zip');
  await visit.press('F3');
  await visit.frames(8);
  await visit.page.keyboard.type('event 32 on DOOR_LEFT by player');
  await visit.frames();
  await visit.press('Enter');
  await visit.hear(/^A sound plays/);
});

visiting("Breach's title song plays", async (visit) => {
  // In the cartridge's form: a voice that is a sine wave, and a pattern with one A, played 100 times.
  const voice = `${'01681f000009'.repeat(3)}01041f00000908c0${'00'.repeat(6)}`;
  fs.cpSync(path.join(root, 'data/breach'), inScratch('songs'), { recursive: true });
  fs.writeFileSync(inScratch('songs/t1'), Buffer.from(`000500280028${voice}0a39000cfffffa${'000a'.repeat(100)}ff`, 'hex'));
  await reportSounds(visit);
  await open(visit, '?paused=1');
  await visit.page.click('#close');
  await visit.drop(inScratch('songs'));
  await visit.hear(/^A sound plays at 2(1[5-9]|2[0-5]) Hz/);
});

visiting('The keys walk, with sound, and the mouse looks while it is locked', async (visit) => {
  await reportSounds(visit);
  await open(visit, '?open=my mission.zip');
  const start = await visit.pose();
  await visit.press('g');
  await visit.page.keyboard.down('w');
  await eventually(async () => (await visit.pose()).z > start.z + 1);
  await visit.page.keyboard.up('w');

  await visit.click(300, 150);
  await visit.page.waitForFunction(() => document.pointerLockElement);
  const { yaw } = await visit.pose();
  await visit.page.mouse.move(400, 150);
  await eventually(async () => (await visit.pose()).yaw !== yaw);
  await visit.press('Escape');
  await visit.page.waitForFunction(() => !document.pointerLockElement);

  await open(visit);
  await visit.press('F3');
  await visit.page.evaluate(() => navigator.clipboard.writeText('event 32 on DOOR_LEFT by player'));
  await visit.frames(8);
  await visit.press('Control+v', 'Enter');
  await visit.hear(/^A sound plays/);
  assert.match(fs.readFileSync(await visit.download('F6'), 'utf8'), /event \w+ on DOOR_LEFT/);
});

visiting('A gamepad moves', async (visit) => {
  await open(visit);
  const start = await visit.pose();
  await visit.page.evaluate(() => {
    const pad = { mapping: 'standard', axes: [0, -1, 0, 0], buttons: [] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  });
  await eventually(async () => (await visit.pose()).z > start.z + 1);
});

visiting('On a phone, one finger moves and another looks', async (visit) => {
  await open(visit, '?ui=0');
  const start = await visit.pose();
  const session = await visit.page.context().newCDPSession(visit.page);
  /** @type {(type: 'touchStart' | 'touchMove', ...points: [number, number][]) => Promise<void>} */
  const touch = async (type, ...points) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await visit.frames();
  };
  await touch('touchStart', [60, 300]);
  await touch('touchMove', [60, 220]);
  await eventually(async () => (await visit.pose()).z > start.z + 1);
  assert.equal((await visit.pose()).yaw, start.yaw);
  await touch('touchStart', [60, 220], [220, 300]);
  await touch('touchMove', [60, 220], [280, 300]);
  assert.ok((await visit.pose()).yaw > start.yaw + 5);
}, { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true });

visiting('The canvas follows the page and its pixel ratio', async (visit) => {
  await open(visit, '?paused=1&ui=0');
  await visit.page.setViewportSize({ width: size.width / 2, height: size.height / 2 });
  await visit.page.waitForSelector(`canvas[width="${size.width}"][height="${size.height}"]`);
  assertAlike(await visit.picture(), nativePicture());
}, { viewport: { width: 200, height: 300 }, deviceScaleFactor: 2 });

visiting('The browser keeps its own keys, and the menu gives the full screen', async (visit) => {
  await open(visit, '?paused=1');
  /** @param {{key: string, ctrlKey?: boolean}} key */
  const isTrapped = (key) =>
    visit.page.evaluate((init) => !document.querySelector('canvas')?.dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })), key);
  for (const key of ['F5', 'F11', 'F12']) assert.ok(!(await isTrapped({ key })), key);
  for (const key of ['w', 'r', 'l', 't', '+']) assert.ok(!(await isTrapped({ key, ctrlKey: true })), key);
  assert.ok(await isTrapped({ key: 'F3' }));

  await visit.click(110, 10);
  await visit.click(150, 295);
  await visit.page.waitForFunction(() => document.fullscreenElement);
});

visiting('Each failure has a plain message, in which text stays text', async (visit) => {
  const elsewhere = await serve();
  const markup = '<img src=x onerror=alert(1)>';
  fs.writeFileSync(inScratch('broken.zip'), 'not a ZIP');
  for (const [query, message] of /** @type {[string, RegExp][]} */ ([
    ['open=absent.zip', /Could not download .*absent.zip: the server answered 404/],
    [`open=${elsewhere.address}RELAY.GOB`, /does not allow cross-origin requests/],
    ['open=javascript:alert(1)', /not the web address of a file/],
    ['open=broken.zip', /broken.zip: error/],
    [`level=${markup}`, new RegExp(markup.replace(/[()]/g, '\\$&'))],
    ['pose=here', /The link's pose is wrong/],
    ['time=-1', /The link's time is wrong/],
  ])) {
    assert.equal(await visit.go(`${site.address}?${query}`), 'error', query);
    assert.match(await visit.message(), message);
    assert.equal(await visit.page.locator('img').count(), 0);
  }

  for (const [file, body, message] of /** @type {[string, string | null, RegExp][]} */ ([
    ['adjoin.js', null, /Could not load the page's scripts/],
    ['fonts.tar.packed', null, /fonts.tar.packed: the server did not answer/],
    ['adjoin.wasm.packed', 'not gzip', /adjoin.wasm.packed: it is damaged/],
  ])) {
    await visit.page.route(`**/${file}`, (route) => (body ? route.fulfill({ body }) : route.abort()));
    assert.equal(await visit.go(site.address), 'error', file);
    assert.match(await visit.message(), message);
    await visit.page.unroute(`**/${file}`);
  }

  await open(visit, '?paused=1');
  await visit.page.evaluate(() => document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext());
  await visit.page.waitForSelector('body[data-state="error"]');
  assert.match(await visit.message(), /taken the graphics context away/);
});

test('A browser without WebGL 2 is told so', async () => {
  const old = await launch(['--disable-webgl2']);
  try {
    const visit = new Visit(await old.newPage());
    assert.equal(await visit.go(site.address), 'error');
    assert.match(await visit.message(), /needs WebGL 2/);
  } finally {
    await old.close();
  }
});
