// The packed libraries, as a developer outside this repository gets them.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { listCandidates } from '../packages/engine/src/public/bulls-and-cows.ts';
import { describeDeclarations } from './declarations.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 600_000 });

const checkout = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'parlour-libraries-'));
const example = join(folder, 'examples/react');

// pnpm points NODE_PATH into the checkout, where a module missing from a package would be found.
delete process.env.NODE_PATH;
delete process.env.NODE_ENV;

function npm(cwd, ...args) {
  try {
    execFileSync('npm', args, { cwd, stdio: 'pipe' });
  } catch (error) {
    throw new Error(`npm ${args.join(' ')}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

beforeAll(() => {
  npm(checkout, 'run', 'pack:libraries', '--', '--pack-destination', folder);
  cpSync(join(checkout, 'examples/react'), example, {
    recursive: true,
    filter: (path) => !/(node_modules|dist|package-lock\.json)$/.test(path),
  });
  npm(example, 'install', '--no-audit', '--no-fund');
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(['rng', 'engine', 'client'])('@parlour/%s declares what it promised', async (name) => {
  await expect(
    await describeDeclarations(join(example, 'node_modules/@parlour', name)),
    'A published declaration changed. If that is meant, run `npm run api:accept` and commit the report',
  ).toMatchFileSnapshot(`fixtures/api/${name}.api.md`);
});

test('the React example takes under 40 lines', () => {
  expect(readFileSync(join(example, 'main.tsx'), 'utf8').split('\n').length).toBeLessThan(40);
});

test('the React example builds, plays, and finds its game after a reload', async () => {
  npm(example, 'run', 'build');
  const vite = await import(
    pathToFileURL(join(example, 'node_modules/vite/dist/node/index.js')).href
  );
  const server = await vite.preview({ root: example, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
    args: ['--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);

  const clues = () => page.getByRole('listitem').allInnerTexts();
  const status = () => page.getByRole('status').innerText();
  const guess = async (code) => {
    await page.getByLabel('Your guess').fill(code);
    await page.keyboard.press('Enter');
  };
  await guess('1123');
  await expect.poll(status).toBe('1 is repeated; each digit must be different.');

  // No secret holds a 0, so this guess cannot end the round.
  await guess('0123');
  await expect.poll(clues).toEqual([expect.stringMatching(/^0123: \d bulls?, \d cows?$/)]);
  const before = await clues();
  await page.reload();
  await expect.poll(clues).toEqual(before);

  for (let seen = before; !seen.at(-1).includes('4 bulls'); seen = await clues()) {
    const given = seen.map((line) => line.replace(/: (\d)\D+(\d).*/, '=$1/$2'));
    await guess(listCandidates('classic', given, 1)[0]);
    await expect.poll(clues).toHaveLength(seen.length + 1);
  }
  expect(await status()).toMatch(/^You cracked it/);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(clues).toEqual([]);
  expect(await page.getByRole('alert').innerText()).toBe('');
});
