// What each release left in people's browsers and in their chats must go on opening.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { clues, open, test } from './table.ts';

const FIXTURES = new URL('../../../packages/engine/fixtures/', import.meta.url);
const read = (path: string, base: URL | string = FIXTURES) =>
  readFileSync(new URL(path, base), 'utf8');

/** Fills the browser's storage as that version left it. It keeps the terminal's keys and texts. */
async function restore(page: Page, version: number) {
  const folder = `data-folder.v${version}`;
  const saves = readdirSync(new URL(folder, FIXTURES), { recursive: true })
    .map(String)
    .filter((path) => path.endsWith('.json') && !path.startsWith('drafts'))
    .map((path) => [path.replace('.json', ''), read(`${folder}/${encodeURI(path)}`)]);
  const areas = JSON.parse(read(`../fixtures/web-storage.v${version}.json`, import.meta.url));
  await page.goto('/api/health');
  await page.evaluate(
    async ({ saves, areas }) => {
      Object.assign(localStorage, areas.localStorage);
      Object.assign(sessionStorage, areas.sessionStorage);
      const fill = (database, name, entries) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of entries) store.put(value, key);
        };
        return new Promise((resolve) => (opening.onsuccess = () => resolve(undefined)));
      };
      const media = Object.entries(areas.media ?? {});
      for (const [, kept] of media) kept.bytes = new Uint8Array(kept.bytes).buffer;
      await fill('parlour', 'saves', saves);
      if (media.length > 0) await fill('parlour-media', 'media', media);
    },
    { saves, areas },
  );
}

test('the storage of version 1 gives back its games, night and preferences', async ({ page }) => {
  await restore(page, 1);
  // This tab's round, and not the newer one.
  await open(page, '/bulls');
  await expect(clues(page)).toHaveText([/^red, red, green, green/]);
  await open(page, '/bingo/night?id=60e30tye1kbw0ptm');
  await expect(page.getByRole('img', { name: /^Called so far: 1, 45$/ })).toBeVisible();
  await expect(page.getByText('every 13 seconds')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Nicknames' })).toBeChecked();
});

test('that of version 2 gives back its decks, photo, cards, marks and colours', async ({
  page,
}) => {
  await restore(page, 2);
  await open(page, '/bingo/decks?deck=cfc8ey');
  await expect(page.getByLabel('Words or questions')).toHaveValue('dog\nowl\nyak');
  await page.getByRole('button', { name: /d6713ec3/ }).click();
  const photo = page.getByRole('table').getByRole('img', { name: 'cat' });
  await expect(photo).toHaveJSProperty('naturalWidth', 2);
  await open(page, '/bingo/night?deck=cfc8ey%40d6713ec3&size=3');
  await expect(page.getByRole('checkbox', { name: /cards that you made.*fair/ })).toBeChecked();
  await open(page, '/bingo/card?check=97140d&series=fair&format=us75&card=17');
  await expect(page.getByRole('button', { pressed: true, name: /\b(13|26)\b/ })).toHaveCount(2);
  await open(page, '/bulls?rules=pegs');
  await expect(page.getByRole('button', { name: /^pink/i }).first()).toBeVisible();
});

test('every shared link still opens its page', async ({ page }) => {
  const links: { link: string }[] = ['links.json', 'links.v2.json'].flatMap((file) =>
    JSON.parse(read(file)),
  );
  const refusal = page.getByRole('heading', { name: 'This link does not make a game' });
  for (const { link } of links) {
    expect((await page.goto(link))?.status(), link).toBe(200);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(refusal, link).toBeHidden();
  }
});
