// Follows the walks of docs/developing.md in order, so each test builds on the one before.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openTerminal } from '../apps/tui/e2e/terminal.ts';
import { scratchClone } from './scratch-clone.ts';
import { whileServing } from './serving.ts';

vi.setConfig({ testTimeout: 1_200_000, hookTimeout: 120_000 });

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const [, walks] = read('../docs/developing.md').split(/^## (?=Use the engine from a script$)/m);
const [script, game, ...others] = walks.split(/^## /m);
// Each language is a build of its own, and the walks need one.
vi.stubEnv('PARLOUR_LANGUAGES', 'en');
const clone = scratchClone();
const project = join(clone.root, '../my-script');
const parlour = join(clone.root, 'apps/tui/dist/parlour.js');
const tsc = `${clone.root}/node_modules/.bin/tsc --noEmit --checkJs --strict --module nodenext`;
afterAll(clone.remove);

test('a script outside the workspace runs on the packed engine and rng', () => {
  clone.follow(script);
  expect(readdirSync(join(project, 'node_modules/@parlour'))).toEqual(['engine', 'rng']);
});

test('their declarations check, accept the script and catch a mistake', () => {
  clone.run(`${tsc} main.mjs`, '', project);
  const mistake = "import { Bingo } from '@parlour/engine/bingo'; new Bingo({ seed: 7 });";
  writeFileSync(join(project, 'mistake.mjs'), mistake);
  expect(() => clone.run(`${tsc} mistake.mjs`, '', project)).toThrow(/'number' is not assignable/);
});

test('a game is tested outside the clone, and takes a registration and a screen in each app', () => {
  clone.follow(game);
  expect(clone.run('git status --porcelain').match(/^.[M?] .*/gm)).toEqual([
    'AM apps/tui/src/rooms/games.ts',
    'AM apps/web/src/rooms/games.tsx',
    'AM packages/engine/src/room-games.ts',
    '?? apps/tui/src/rooms/NimScreen.tsx',
    '?? apps/web/src/rooms/nim.tsx',
    '?? packages/engine/src/nim.ts',
  ]);
  expect(others.join()).not.toContain('```');
});

test('the published suite is typed', () => {
  const types = `--types node --typeRoots ${clone.root}/node_modules/@types`;
  clone.run(`${tsc} ${types} --allowImportingTsExtensions nim.test.mts`, '', project);
});

test('a terminal plays a browser through a room, and each comes back to its seat', async () => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? clone.run('which chromium').trim(),
    args: ['--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  await whileServing(parlour, async (origin) => {
    const first = openTerminal(`join ${origin} --new nim --name Ann`, { bin: parlour });
    await first.shows(/Waiting for a player.*\/room\/\w{6}/s);
    const [link] = first.screen().match(/http\S+/);

    const page = await browser.newPage();
    const heading = (name) => page.getByRole('heading', { name }).waitFor();
    await page.goto(link);
    await page.getByLabel('Your name').fill('Bo');
    await page.getByRole('button', { name: 'Join', exact: true }).click();
    await first.shows('7 left. Ann to take.');
    first.press('3');
    await heading('4 left. Bo to take.');
    first.press('q');
    await first.shows('Your seat is kept.');

    await page.reload();
    await page.getByRole('button', { name: 'Take 1' }).click();
    await heading('3 left. Ann to take.');
    const latecomer = await browser.newPage();
    await latecomer.goto(link);
    await latecomer.getByText('No seat is free').waitFor();

    const inLines = openTerminal(`join ${link} --plain`, { bin: parlour, data: first.data });
    await inLines.shows('3 left. Ann to take.');
    inLines.press('3 Enter');
    await inLines.shows('Ann wins!');
    await heading('Ann wins!');
  });
});

test('all of it passes the checks', () => {
  // The checkout's own check has linted the other files, which takes minutes.
  const changed = '$(git ls-files --modified --others --exclude-standard)';
  for (const check of [
    `prettier --check ${changed}`,
    `eslint ${changed}`,
    'turbo run typecheck',
    'knip',
    'knip --cycles',
  ]) {
    expect(() => clone.run(`node scripts/tool.js ${check}`)).not.toThrow();
  }
});
