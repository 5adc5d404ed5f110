// The page in Chromium. It runs in a scratch folder, with the built command on the PATH.
// With SHOTS set to a folder, it leaves there a picture of each step, narrow and wide.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { openBrowser, packWith, pick, rest, saveAs } from './browser.js';

const fogtown = join(process.env.PP_BUILD_DIR, 'fogtown');
const run = (program, ...words) => execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe' });
let browser, page, requests;

before(async () => {
  browser = await openBrowser();
  browser.context.on('request', (request) => requests.push(request.url()));
  run('pocketport', 'pack', fogtown, '-o', 'whole');
  run('pocketport', 'pack', fogtown, '-o', 'silent', '--no-movies');
});
after(() => browser.close());
beforeEach(async () => {
  requests = [];
  page = await browser.context.newPage();
  await page.goto(browser.url);
});
afterEach(() => page.close());

async function shoot(name) {
  for (const width of process.env.SHOTS ? [360, 1100] : []) {
    await page.setViewportSize({ width, height: 760 });
    await page.emulateMedia({ colorScheme: width < 500 ? 'dark' : 'light' });
    await page.screenshot({ path: join(process.env.SHOTS, `${width}-${name}.png`), fullPage: true });
  }
}

function filesOf(folder) {
  const paths = run('find', folder, '-type', 'f', '-printf', '%P\n').trim().split('\n').sort();
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

function assertSame(files, others) {
  assert.deepEqual([...files.keys()], [...others.keys()]);
  for (const [path, bytes] of files) assert.ok(bytes.equals(others.get(path)), path);
}

async function unzip(name) {
  assert.equal(await saveAs(page, `${name}.zip`), 'fogtown.pack.zip');
  run('unzip', '-q', `${name}.zip`, '-d', name);
  return join(name, 'fogtown.pack');
}

function copyOfFogtown(name) {
  cpSync(fogtown, name, { recursive: true });
  return name;
}

async function drop(path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve(path)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
  return rest(page);
}

const stored = () =>
  page.evaluate(async () => (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length);

async function assertFails(title, detail) {
  assert.equal(await rest(page, ['done', 'failed']), 'failed');
  assert.match(await page.textContent('#failed-title'), title);
  assert.match(await page.textContent('#detail'), detail);
  assert.notEqual(await page.textContent('#remedy'), '');
}

// The movie's job then waits for ever, so packing stays under way.
async function stallOnTheMovie() {
  const stalled = new Promise((done) => page.route('**/ffmpeg-core.wasm', done));
  await pick(page, fogtown);
  await page.selectOption('#workers', '2');
  await page.click('#start');
  await stalled;
}

test('one worker and three give the files that the command does, and they play', async () => {
  await shoot('choose');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await rest(page), 'found');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Found Fogtown');
  await shoot('found');
  assert.equal(await packWith(page, 1), 'done');
  assert.equal(await page.locator('#pictures canvas').count(), 8);
  await shoot('done');
  const alone = await unzip('alone');
  await page.click('#done .again');
  await pick(page, fogtown);
  assert.equal(await packWith(page, 3), 'done');
  const shared = filesOf(await unzip('shared'));
  assertSame(shared, filesOf(alone));

  // The two ffmpegs may give other bytes for the movie, and so for the index.
  const commands = filesOf('whole');
  const silent = filesOf('silent');
  assert.deepEqual([...shared.keys()], [...commands.keys()]);
  assert.equal(shared.size, silent.size + 1);
  for (const [path, bytes] of silent) assert.ok(path === 'index.ppk' || bytes.equals(shared.get(path)), path);
  assert.match(run('pocketport', 'check', alone), /The pack is sound/);
  const played = (pack) => {
    run('pocketport', 'play', pack, '--headless', '--room', 'in01', '--frames', '400', '--hashes', 'hashes');
    return readFileSync('hashes', 'utf8');
  };
  assert.equal(played(alone), played('whole'));
  assert.ok(requests.some((url) => url.endsWith('ffmpeg-core.wasm')));
  assert.deepEqual(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(browser.url)), []);
});

test('a dropped folder with no movies gives the very same pack, and loads no ffmpeg', async () => {
  const game = copyOfFogtown('Ma copie à moi');
  rmSync(join(game, 'data/movie'), { recursive: true });
  renameSync(join(game, 'data'), join(game, 'DATA'));
  assert.equal(await drop(game), 'found');
  assert.equal(await packWith(page, 4), 'done');
  assertSame(filesOf(await unzip('dropped')), filesOf('silent'));
  assert.deepEqual(requests.filter((url) => url.includes('ffmpeg')), []);
});

test('a host with no https serves it too', async () => {
  await page.route('http://plain.test/*', (route) =>
    route.fulfill({ path: join(process.env.PP_BUILD_DIR, 'web', new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://plain.test/index.html');
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await pick(page, fogtown);
  await page.uncheck('#movies');
  assert.equal(await packWith(page, 2), 'done');
  assertSame(filesOf(await unzip('plain')), filesOf('silent'));
});

test('the wrong folder and an unknown executable are named', async () => {
  mkdirSync('<b>Pictures');
  writeFileSync('<b>Pictures/a.txt', 'a');
  await pick(page, '<b>Pictures');
  await assertFails(/not the game’s folder/, /no data folder in “<b>Pictures”/);
  await shoot('wrong-folder');
  await page.click('#failed .again');
  await pick(page, join(fogtown, 'data'));
  await assertFails(/not the game’s folder/, /the folder above it/);
  await page.click('#failed .again');
  await drop('<b>Pictures/a.txt');
  await assertFails(/not the game’s folder/, /one folder/);
  await page.click('#failed .again');
  const deep = join('deep', 'data', 'a/'.repeat(120));
  mkdirSync(deep, { recursive: true });
  writeFileSync(join(deep, 'a.tex'), 'a');
  for (const choose of [drop, (folder) => pick(page, folder)]) {
    await choose('deep');
    await assertFails(/not the game’s folder/, /nested more than 120 deep at data\/a\//);
    await page.click('#failed .again');
  }
  writeFileSync(join(copyOfFogtown('modded'), 'fogtown.exe'), 'abc');
  await pick(page, 'modded');
  await assertFails(/cannot be packed/, /fogtown.exe .* ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad/);
  await shoot('unknown');
});

test('damaged files are listed as text, and the rest is packed', async () => {
  const game = copyOfFogtown('damaged');
  writeFileSync(join(game, 'data/chr/<img src=x onerror=alert(1)>.mdl'), 'not a model');
  writeFileSync(join(game, 'data/movie/open.bik'), 'not a movie');
  writeFileSync(join(game, 'data/chr/empty.mdl'), '');
  await pick(page, game);
  assert.equal(await packWith(page, 2), 'done');
  const lines = await page.locator('#damaged li').allTextContents();
  assert.equal(lines.length, 2);
  assert.match(lines[0], /^data\/chr\/<img src=x onerror=alert\(1\)>.mdl: /);
  assert.match(lines[1], /^data\/movie\/open.bik: ffmpeg could not convert it: Invalid data/);
  assert.equal(await page.locator('#done img').count(), 0);
  await shoot('damaged');
  assert.equal(readdirSync(await unzip('partial')).length, 2);
});

test('cancelling stops the workers and leaves nothing stored', async () => {
  await stallOnTheMovie();
  await page.waitForFunction(() => document.querySelector('#bar').value > 0);
  await shoot('packing');
  assert.equal(await stored(), 1);
  const closed = page.workers().map((worker) => new Promise((done) => worker.on('close', done)));
  await page.click('#cancel');
  assert.equal(await rest(page), 'found');
  await Promise.all(closed);
  assert.equal(await stored(), 0);
});

test('a worker that dies is reported, and a second try succeeds', async () => {
  await stallOnTheMovie();
  for (const worker of page.workers()) worker.evaluate(() => self.close()).catch(() => {});
  await assertFails(/stopped unexpectedly/, /a worker died/);
  await shoot('worker');
  await page.click('#retry');
  await page.uncheck('#movies');
  assert.equal(await packWith(page, 1), 'done');
});

test('a part that will not load is named, and is not blamed on the game', async () => {
  await page.route('**/ffmpeg-core.wasm', (route) => route.fulfill({ status: 404 }));
  await pick(page, fogtown);
  await packWith(page, 2);
  await assertFails(/did not load/, /ffmpeg-core.wasm/);
});

test('a lack of space is reported, and leaves nothing stored', async () => {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(browser.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 3e6 });
  await pick(page, fogtown);
  await packWith(page, 2);
  await assertFails(/not enough space/, /./);
  await shoot('space');
  assert.equal(await stored(), 0);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
});

// The other origin is this same server, by another name.
test('the policy keeps the page and its workers to their own origin', async () => {
  const elsewhere = browser.url.replace('127.0.0.1', 'localhost');
  const reaches = (url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false);
  await stallOnTheMovie();
  for (const where of [page, page.workers().at(-1)]) {
    assert.equal(await where.evaluate(reaches, browser.url), true);
    assert.equal(await where.evaluate(reaches, elsewhere), false);
  }
});
