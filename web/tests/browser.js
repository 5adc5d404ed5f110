// Chromium on the built page, for the tests and the benchmark.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

// It has a profile on disk, since a private window keeps its storage in memory.
export async function openBrowser() {
  const server = spawn(process.execPath, [fileURLToPath(new URL('../serve.js', import.meta.url))], {
    env: { ...process.env, PORT: '0' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const url = String((await once(server.stdout, 'data'))[0]).match(/http\S+/)[0];
  const profile = mkdtempSync('profile-');
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--disable-quic'],
  });
  context.setDefaultTimeout(60000);
  return {
    url,
    context,
    async close() {
      await context.close();
      server.kill();
      rmSync(profile, { recursive: true });
    },
  };
}

// Waits for one of the steps at which the page rests, and gives its id.
export async function rest(page, steps = ['found', 'done', 'failed']) {
  return (await page.waitForSelector(steps.map((id) => `#${id}:not([hidden])`).join())).getAttribute('id');
}

export async function pick(page, folder) {
  await page.setInputFiles('#picker', folder);
  return rest(page);
}

export async function packWith(page, workers) {
  await page.selectOption('#workers', `${workers}`);
  await page.click('#start');
  return rest(page, ['done', 'failed']);
}

export async function saveAs(page, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.press('#save', 'Enter')]);
  await download.saveAs(path);
  return download.suggestedFilename();
}
