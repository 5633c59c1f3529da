// What the first release left in people's browsers and in their chats must go on opening.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { clues, open, test } from './table.ts';

const FIXTURES = new URL('../../../packages/engine/fixtures/', import.meta.url);
const read = (path: string, base: URL | string = FIXTURES) =>
  readFileSync(new URL(path, base), 'utf8');

test('the storage of version 1 gives back its games, night and preferences', async ({ page }) => {
  // The browser keeps the terminal's keys and texts.
  const entries = readdirSync(new URL('data-folder.v1', FIXTURES), { recursive: true })
    .map(String)
    .filter((path) => path.endsWith('.json'))
    .map((path) => [path.replace('.json', ''), read(`data-folder.v1/${path}`)] as const);
  const areas: Record<'localStorage' | 'sessionStorage', object> = JSON.parse(
    read('../fixtures/web-storage.v1.json', import.meta.url),
  );
  await page.goto('/api/health');
  await page.evaluate(
    ({ entries, areas }) => {
      Object.assign(localStorage, areas.localStorage);
      Object.assign(sessionStorage, areas.sessionStorage);
      const opening = indexedDB.open('parlour');
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('saves');
        for (const [key, text] of entries) store.put(text, key);
      };
      return new Promise((resolve) => (opening.onsuccess = () => resolve(undefined)));
    },
    { entries, areas },
  );
  // This tab's round, and not the newer one.
  await open(page, '/bulls');
  await expect(clues(page)).toHaveText([/^red, red, green, green/]);
  await open(page, '/bingo/night?id=60e30tye1kbw0ptm');
  await expect(page.getByRole('img', { name: /^Called so far: 1, 45$/ })).toBeVisible();
  await expect(page.getByText('every 13 seconds')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Nicknames' })).toBeChecked();
});

test('every shared link still opens its page', async ({ page }) => {
  const links: { link: string }[] = JSON.parse(read('links.json'));
  const refusal = page.getByRole('heading', { name: 'This link does not make a game' });
  for (const { link } of links) {
    expect((await page.goto(link))?.status(), link).toBe(200);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(refusal, link).toBeHidden();
  }
});
