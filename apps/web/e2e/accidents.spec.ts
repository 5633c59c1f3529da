import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { putThroughAccidents } from './accidents.ts';
import { BINGO } from './screens/bingo.ts';
import { BULLS } from './screens/bulls.ts';
import { NIGHT } from './screens/night.ts';
import { ROOMS } from './screens/rooms.ts';

const SCREENS = [...BULLS, ...BINGO, ...NIGHT, ...ROOMS];

SCREENS.forEach(putThroughAccidents);

test('no page is left out', () => {
  const pages = readdirSync(new URL('../src/app', import.meta.url), { recursive: true })
    .filter((file) => /\/page\.tsx$/.test(String(file)))
    .map((file) => `/${dirname(String(file))}`);
  expect(new Set(SCREENS.map(({ page }) => page))).toEqual(new Set(pages));
});
