// Follows docs/extending.md from top to bottom, so each test builds on the one before.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openTerminal } from '../apps/tui/e2e/terminal.ts';
import { scratchClone } from './scratch-clone.ts';
import { whileServing } from './serving.ts';

vi.setConfig({ testTimeout: 1_200_000, hookTimeout: 120_000 });

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const [, script, game, frontEnd, ...unfollowed] = read('../docs/extending.md').split(/^## /m);
const clone = scratchClone();
const project = join(clone.root, '../my-script');
const parlour = join(clone.root, 'apps/tui/dist/parlour.js');
afterAll(clone.remove);

test('a script outside the workspace runs on the packed engine and rng', () => {
  clone.follow(script);
  expect(readdirSync(join(project, 'node_modules/@parlour'))).toEqual(['engine', 'rng']);
});

test('their declarations check, accept the script and catch a mistake', () => {
  const tsc = `${clone.root}/node_modules/.bin/tsc --noEmit --checkJs --strict --module nodenext`;
  clone.run(`${tsc} main.mjs`, '', project);
  const mistake = "import { Bingo } from '@parlour/engine/bingo'; new Bingo({ seed: 7 });";
  writeFileSync(join(project, 'mistake.mjs'), mistake);
  expect(() => clone.run(`${tsc} mistake.mjs`, '', project)).toThrow(/'number' is not assignable/);
});

test('a third game takes an engine folder, and a screen and a menu entry in each app', () => {
  clone.follow(game);
  expect(clone.run('git status --porcelain').match(/^.[M?] .*/gm)).toEqual([
    'AM apps/tui/src/home/entries.ts',
    'AM apps/web/src/shell/pages.ts',
    '?? apps/tui/src/higher-or-lower/',
    '?? apps/web/src/app/higher/',
    '?? apps/web/src/higher-or-lower/',
    '?? packages/engine/src/higher-or-lower/',
  ]);
});

test('the terminal plays it, and resumes it', async () => {
  const first = openTerminal('--seed parlour', { bin: parlour });
  await first.shows('6  Higher or Lower');
  first.press('6 h q');
  await first.shows('Your game is saved');
  const second = openTerminal('', { bin: parlour, data: first.data });
  await second.shows('6  Higher or Lower');
  second.press('6 l h l');
  await second.shows('You beat the deck!');
});

test('the browser plays the same deck, and resumes it', async () => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? clone.run('which chromium').trim(),
    args: ['--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  await whileServing(parlour, async (origin) => {
    const page = await browser.newPage({ baseURL: origin });
    await page.goto('/');
    expect(await page.getByRole('link', { name: 'Higher' }).getAttribute('href')).toBe('/higher');
    await page.goto('/higher?seed=parlour');
    for (const [name, card] of [
      ['Higher', 6],
      ['Lower', 4],
      ['Higher', 8],
      ['Lower', 5],
    ]) {
      await page.getByRole('button', { name }).click();
      await page.getByText(`The last card is ${card}.`).waitFor();
      if (card === 6) await page.reload();
    }
    expect(await page.getByRole('heading', { level: 2 }).innerText()).toBe('You beat the deck!');
  });
});

test('a new front end plays, and all of it passes the checks', () => {
  clone.follow(frontEnd);
  expect(unfollowed).toEqual([]);
});
