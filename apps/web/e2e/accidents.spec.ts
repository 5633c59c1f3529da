import { readdirSync } from 'node:fs';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { expect, test } from '@playwright/test';
import { putThroughAccidents } from './accidents.ts';
import { NARROW, settle } from './pseudo.ts';
import { BINGO } from './screens/bingo.ts';
import { BULLS } from './screens/bulls.ts';
import { DECKS } from './screens/decks.ts';
import { NIGHT } from './screens/night.ts';
import { ROLES } from './screens/roles.ts';
import { ROOMS } from './screens/rooms.ts';
import { open } from './table.ts';
import { findMisfits } from './text-faults.ts';

const SCREENS = [...BULLS, ...BINGO, ...DECKS, ...NIGHT, ...ROOMS, ...ROLES];

const PATHS = new Set(SCREENS.map(({ page }) => page));

// Pages go side by side. A page's screens stay in one worker, which remembers what they share.
test.describe.configure({ mode: 'parallel' });
for (const path of PATHS) {
  test.describe(path, () => {
    test.describe.configure({ mode: 'default' });
    SCREENS.filter(({ page }) => page === path).forEach(putThroughAccidents);
  });
}

// One word may be twice the English, as "Diagonaalidemäng" is, and no pseudo-word is that long.
for (const language of LANGUAGE_CODES.filter((code) => code !== 'en')) {
  test(`each page fits a phone in ${language}`, async ({ page }) => {
    await page.setViewportSize(NARROW);
    for (const path of PATHS) {
      if (path.includes('CODE')) continue;
      await open(page, `/${language}${path}`);
      await settle(page);
      expect.soft(await page.evaluate(findMisfits), path).toEqual([]);
    }
  });
}

test('no page is left out', () => {
  const pages = readdirSync(new URL('../src/pages', import.meta.url), { recursive: true })
    .flatMap((file) => /^(?!_|404|index)(.+)\.tsx$/.exec(String(file))?.[1] ?? [])
    .map((page) => `/${page.replace('[code]', 'CODE')}`);
  expect(PATHS).toEqual(new Set(pages));
});
