import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from 'playwright-core';
import { whileServing } from '../tests/serving.ts';
import { timeStatistics } from './stats-page.ts';
import type { Measurement } from './table.ts';
import { PARLOUR } from './timing.ts';

/** Each page, with text that it shows only once its scripts and workers have run. */
const PAGES = {
  '/': 'Your first guess',
  '/bulls': 'Your first guess',
  '/bulls/daily': 'Your first guess',
  '/bulls/duel': 'Choose your secret',
  '/bulls/assist': 'secrets remain',
  '/bulls/stats': 'No finished games yet',
  '/bingo': 'Next ball',
  '/bingo/lottery': 'Winning numbers',
  '/bingo/night': 'Open a room',
};

/**
 * The compressed JavaScript that a first visit to each page loads, against a page with no game, and
 * the wait for the statistics.
 */
export async function measure(): Promise<Measurement[]> {
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking'],
  });
  try {
    return await whileServing(PARLOUR, async (origin) => {
      const baseline = await scriptKilobytes(browser, `${origin}/no-such-page`);
      const measurements: Measurement[] = [];
      for (const [name, text] of Object.entries(PAGES)) {
        measurements.push({
          name,
          unit: 'kB',
          figure: await scriptKilobytes(browser, origin + name, text),
          baseline,
          target: { on: 'figure', bound: 'at most', limit: 200 },
        });
      }
      return [...measurements, ...(await timeStatistics(browser, origin))];
    });
  } finally {
    await browser.close();
  }
}

/** Counts every script, inline and workers' ones too, until `text` shows and the network is idle. */
async function scriptKilobytes(browser: Browser, address: string, text?: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.add(response.url());
  });
  await page.goto(address, { waitUntil: 'networkidle' });
  if (text !== undefined) await page.getByText(text).first().waitFor();
  const texts = [(await page.locator('script:not([src])').allTextContents()).join('')];
  await page.close();
  // The browser drops a worker's responses when the worker ends, so each script is fetched again.
  for (const script of scripts) texts.push(await (await fetch(script)).text());
  return texts.reduce((bytes, source) => bytes + gzipSync(source).length, 0) / 1000;
}
