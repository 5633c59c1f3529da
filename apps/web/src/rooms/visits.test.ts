import { readFileSync } from 'node:fs';
import { browserStore } from '@parlour/client';
import { expect, test, vi } from 'vitest';
import { listVisits } from './visits.ts';

vi.mock('@parlour/client', async () => ({
  browserStore: (await import('@parlour/engine')).memoryStore(),
}));

test('every stored version of a visit is listed', async () => {
  for (const file of ['visit.v1.json', 'visit.v2.json']) {
    const text = readFileSync(new URL(`../../fixtures/${file}`, import.meta.url), 'utf8');
    await browserStore.swap(`visits/${file}`, undefined, text);
  }
  expect(await listVisits()).toMatchObject([
    { game: 'duel', name: 'Anna' },
    { game: 'bingo', title: 'Harvest supper' },
  ]);
});
