import type { Browser } from 'playwright-core';
import { exportHistory } from '../packages/engine/src/bulls-and-cows/stats/transfer.ts';
import { memoryStore } from '../packages/engine/src/store.ts';
import { whileBrowsing } from './browser.ts';
import { ROUNDS, wonRounds } from './stats-rounds.ts';
import type { Measurement } from './table.ts';
import { median } from './timing.ts';

const RUNS = 5;
const IMPORT_PATIENCE_MS = 300_000;

/** How long the statistics take to show over many stored games, against the page with none. */
export function measure(): Promise<Measurement[]> {
  return whileBrowsing(timeStatistics);
}

async function timeStatistics(browser: Browser, origin: string): Promise<Measurement[]> {
  const buffer = Buffer.from((await exportHistory(memoryStore(wonRounds(ROUNDS)))).text);
  // The pages' security policy would refuse the script that takes the time.
  const page = await browser.newPage({ serviceWorkers: 'block', bypassCSP: true });

  async function timeUntil(text: string): Promise<number> {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto(`${origin}/bulls/stats`, { waitUntil: 'commit' });
      const shown = await page.waitForFunction(
        `document.body?.innerText.includes(${JSON.stringify(text)}) && performance.now()`,
      );
      times.push(Number(await shown.jsonValue()));
    }
    return median(times);
  }

  const baseline = await timeUntil('No finished games yet');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'history.json', mimeType: 'application/json', buffer });
  await page.getByText('Added 10,000 games.').waitFor({ timeout: IMPORT_PATIENCE_MS });
  await page.getByText('You average').waitFor();
  const shown = await timeUntil('You average');
  const recounted = await timeUntil('From the games in this browser.');
  await page.close();
  const target = { on: 'ratio', bound: 'at most', limit: 2 } as const;
  return [
    { name: 'Statistics of 10,000 games shown', unit: 'ms', figure: shown, baseline, target },
    { name: 'Statistics of 10,000 games recounted', unit: 'ms', figure: recounted, baseline },
  ];
}
