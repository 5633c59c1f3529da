import type { Browser } from 'playwright-core';
import { openStream } from '../packages/rng/src/stream.ts';
import { pickSecret, randomCode } from '../packages/engine/src/bulls-and-cows/code.ts';
import { bullsGame } from '../packages/engine/src/bulls-and-cows/game.ts';
import { guessMove } from '../packages/engine/src/bulls-and-cows/moves.ts';
import { RULE_SETS } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { exportHistory } from '../packages/engine/src/bulls-and-cows/stats/transfer.ts';
import { Session } from '../packages/engine/src/session.ts';
import { memoryStore } from '../packages/engine/src/store.ts';
import type { Measurement } from './table.ts';
import { median } from './timing.ts';

const GAMES = 10_000;
const RUNS = 5;
const WRONG_GUESSES = 5;
const IMPORT_PATIENCE_MS = 300_000;

/** How long the statistics take to show over many stored games, against the page with none. */
export async function timeStatistics(browser: Browser, origin: string): Promise<Measurement[]> {
  const buffer = Buffer.from(await playHistory());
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

/** An export of rounds in which random guesses are followed by the secret. */
async function playHistory(): Promise<string> {
  const now = (): string => new Date().toISOString();
  const { classic } = RULE_SETS;
  const entries = new Map<string, string>();
  for (let game = 0; game < GAMES; game++) {
    const seed = String(game);
    const random = openStream(seed, 'benchmark');
    // A store each, because opening a session lists all of its keys.
    const own = new Map<string, string>();
    const session = await Session.open(bullsGame, { store: memoryStore(own), now }, { seed });
    for (let turn = 0; turn < WRONG_GUESSES; turn++) {
      await session.play(guessMove(randomCode(classic, random)));
    }
    await session.play(guessMove(pickSecret(classic, seed)));
    for (const [key, text] of own) entries.set(key, text);
  }
  return (await exportHistory(memoryStore(entries))).text;
}
