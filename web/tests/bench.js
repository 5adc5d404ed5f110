// Usage: node bench.js GAME ZIP
// Packs a folder in Chromium, with the page's own choice of workers and no movies, and prints the time and the most memory.
import { readdirSync, readFileSync } from 'node:fs';
import { openBrowser, packWith, pick, saveAs } from './browser.js';

function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return ''; // the process has ended
  }
}

// Of all the processes that this one has started: their own pages, and their shares of any others.
function kilobytesBelow(id) {
  const threads = read(`/proc/${id}/stat`) ? readdirSync(`/proc/${id}/task`) : [];
  const children = threads.flatMap((thread) => read(`/proc/${id}/task/${thread}/children`).match(/\d+/g) ?? []);
  const own = (child) => Number(read(`/proc/${child}/smaps_rollup`).match(/^Pss: +(\d+)/m)?.[1] ?? 0);
  return children.reduce((sum, child) => sum + own(child) + kilobytesBelow(child), 0);
}

const browser = await openBrowser();
const page = await browser.context.newPage();
page.setDefaultTimeout(0);
await page.goto(browser.url);
await pick(page, process.argv[2]);
await page.uncheck('#movies');
let most = 0;
const watch = setInterval(() => (most = Math.max(most, kilobytesBelow(process.pid))), 2000);
const started = performance.now();
const step = await packWith(page, await page.inputValue('#workers'));
const seconds = (performance.now() - started) / 1000;
if (step === 'done') await saveAs(page, process.argv[3]);
else console.error(await page.textContent('#failed'));
clearInterval(watch);
console.log(`  in Chromium: ${seconds.toFixed(1)} s, ${Math.round(most / 1024)} MB of memory`);
await browser.close();
process.exitCode = step === 'done' ? 0 : 1;
