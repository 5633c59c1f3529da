import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from 'playwright-core';
import { whileServing } from '../tests/serving.ts';
import type { Measurement } from './table.ts';
import { PARLOUR } from './timing.ts';

const PAGES = ['/', '/bulls', '/bingo', '/bingo/lottery'];
const QUIET_MS = 3000;

/** The compressed JavaScript that a first visit to each page loads, against a page with no game. */
export async function measure(): Promise<Measurement[]> {
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking'],
  });
  try {
    return await whileServing(PARLOUR, async (origin) => {
      const baseline = await scriptKilobytes(browser, `${origin}/no-such-page`, 404);
      const measurements: Measurement[] = [];
      for (const name of PAGES) {
        measurements.push({
          name,
          unit: 'kB',
          figure: await scriptKilobytes(browser, origin + name, 200),
          baseline,
          target: { on: 'figure', bound: 'at most', limit: 200 },
        });
      }
      return measurements;
    });
  } finally {
    await browser.close();
  }
}

/** Counts every script until the network is idle, including inline, prefetched and workers' ones. */
async function scriptKilobytes(browser: Browser, address: string, status: number): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.add(response.url());
  });
  const response = await page.goto(address, { waitUntil: 'networkidle' });
  if (response?.status() !== status) throw new Error(`${address} answered ${response?.status()}.`);
  // On a busy machine, the network can fall idle before the page has begun to prefetch.
  for (let seen = 0; seen < scripts.size;) {
    seen = scripts.size;
    await page.waitForTimeout(QUIET_MS);
  }
  const texts = [(await page.locator('script:not([src])').allTextContents()).join('')];
  await page.close();
  // The browser drops a worker's responses when the worker ends, so each script is fetched again.
  for (const script of scripts) texts.push(await (await fetch(script)).text());
  return texts.reduce((bytes, text) => bytes + gzipSync(text).length, 0) / 1000;
}
