import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { PAGES } from '../apps/web/src/shell/pages.ts';
import { whileBrowsing } from './browser.ts';
import type { Measurement } from './table.ts';

/** Takes a fresh browser to a screen. */
type Visit = (page: Page) => Promise<unknown>;

/** What a page shows only once the workers that it starts by itself have run. */
const WORKED: Readonly<Record<string, string>> = {
  '/bulls/stats': 'No finished games yet',
  '/bulls/solver': 'Perfect play takes',
  '/bingo/lottery': 'Winning numbers',
  '/bingo/odds': 'of games tie',
};

function opening(path: string, text?: string): Visit {
  return async (page) => {
    await page.goto(path);
    await (text === undefined ? page.locator('h1') : page.getByText(text).first()).waitFor();
  };
}

async function hosting(page: Page): Promise<void> {
  await page.goto('/bingo/night');
  await page.getByRole('button', { name: 'Quick start' }).click();
  await page
    .getByText(/series \w+$/)
    .first()
    .waitFor();
}

function joining(game: string, config: object, text: string): Visit {
  return async (page) => {
    const opened = await page.request.post('/api/rooms', { data: { game, config } });
    await page.goto(`/room/${((await opened.json()) as { code: string }).code}`);
    await page.getByLabel('Your name').fill('Guest');
    await page.keyboard.press('Enter');
    await page.getByText(text).first().waitFor();
  };
}

const SCREENS: Readonly<Record<string, Visit>> = {
  ...Object.fromEntries(PAGES.map(({ href }) => [href, opening(href, WORKED[href])])),
  'The assistant with a clue': opening('/bulls/assist?clues=1234=0/3', 'A best guess'),
  "A night's desk": hosting,
  'A guest at Bingo': joining('bingo', {}, 'Bingo!'),
  'A guest at a duel': joining('duel', {}, 'Choose your secret'),
};

/** The compressed JavaScript that a first visit to each screen loads, against a page with no game. */
export function measure(): Promise<Measurement[]> {
  return whileBrowsing(async (browser, origin) => {
    const baseline = await scriptKilobytes(browser, origin, opening('/no-such-page'));
    const target = { on: 'figure', bound: 'at most', limit: 200 } as const;
    const measurements: Measurement[] = [];
    for (const [name, visit] of Object.entries(SCREENS)) {
      const figure = await scriptKilobytes(browser, origin, visit);
      measurements.push({ name, unit: 'kB', figure, baseline, target });
    }
    return measurements;
  });
}

/** A room's event stream never lets the network go idle, so only scripts are waited for. */
const QUIET_MS = 750;

/** Counts every script, inline and workers' ones too, until the screen shows and no more come. */
async function scriptKilobytes(browser: Browser, baseURL: string, visit: Visit): Promise<number> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  const scripts = new Set<string>();
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.add(response.url());
  });
  await visit(page);
  for (let seen = 0; seen < scripts.size; await page.waitForTimeout(QUIET_MS)) seen = scripts.size;
  const texts = [(await page.locator('script:not([src])').allTextContents()).join('')];
  await page.close();
  // The browser drops a worker's responses when the worker ends, so each script is fetched again.
  for (const script of scripts) texts.push(await (await fetch(script)).text());
  return texts.reduce((bytes, source) => bytes + gzipSync(source).length, 0) / 1000;
}
