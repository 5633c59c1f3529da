import { memoryStore } from '@parlour/engine';
import { expect, test } from 'vitest';
import { Drafts } from '../screens/drafts.ts';
import { SeatStore } from './seat-store.ts';

async function seatedWhileFull() {
  const real = memoryStore();
  const store = { ...real, swap: () => Promise.reject(new Error('full')) };
  const seats = new SeatStore(store, new Drafts());
  await seats.change('seat', () => 'mine');
  store.swap = real.swap;
  return { real, seats };
}

test('a seat that did not fit is saved once there is room', async () => {
  const { real, seats } = await seatedWhileFull();
  await seats.change('seat', (text) => `${text}, marked`);
  expect([await real.load('seat'), seats.isSaved('seat')]).toEqual(['mine, marked', true]);
});

test('it never replaces one that another window has saved meanwhile', async () => {
  const { real, seats } = await seatedWhileFull();
  await real.swap('seat', undefined, 'theirs');
  await seats.change('seat', (text) => `${text}, marked`);
  expect([await real.load('seat'), await seats.load('seat')]).toEqual(['theirs', 'mine, marked']);
});
