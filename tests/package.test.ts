import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { emptyDatabase, startPostgres } from '../packages/server/tests/postgres.ts';
import { api, listen, until } from './hall.ts';
import { scratchClone } from './scratch-clone.ts';
import { whileServing } from './serving.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 600_000 });

const checkout = new URL('..', import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'parlour-package-'));

// pnpm points NODE_PATH into the checkout, where a module missing from the package would be found.
delete process.env.NODE_PATH;

function run(command, args, options = {}) {
  const env = { ...process.env, PARLOUR_DATA: join(folder, 'data') };
  return execFileSync(command, args, {
    cwd: folder,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    ...options,
  });
}

function installPacked() {
  run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: checkout });
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--no-audit', '--no-fund', `./${tarball}`]);
  return join(folder, 'node_modules/.bin/parlour');
}

/** Runs the README's own line. Its build finds the checkout's in turbo's cache. */
function installFromGit() {
  const [line] = /^npm install .*git\+file:\S+/m.exec(
    readFileSync(new URL('README.md', checkout), 'utf8'),
  );
  const git = run('git', ['rev-parse', '--path-format=absolute', '--git-common-dir'], {
    cwd: checkout,
  });
  const cache = join(git.trim(), '../.turbo/cache');
  const prefix = join(folder, 'global');
  const clone = scratchClone();
  try {
    clone.run('git -c user.name=Reader -c user.email=reader@example.com commit -qm Parlour');
    const install = line.replace('/path/to/parlour', clone.root);
    clone.run(`npm_config_prefix='${prefix}' TURBO_CACHE_DIR='${cache}' ${install}`, '', folder);
  } finally {
    clone.remove();
  }
  return join(prefix, 'bin/parlour');
}

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe.each([
  ['a packed file', installPacked, ['sqlite', 'postgresql']],
  ['a git URL', installFromGit, ['sqlite']],
])('from %s', (_, install, databases) => {
  let parlour;
  beforeAll(() => {
    parlour = install();
  });

  test('the installed command plays Bulls and Cows', () => {
    const output = run(parlour, ['bulls', '--seed', 'parlour'], { input: '6281 6842 n' });
    expect(output).toContain('Number of bulls: 1, number of cows: 2');
    expect(output).toContain('Number of bulls: 4, number of cows: 0');
    expect(output).toMatch(/Game over\. Good bye\.\n$/);
  });

  test('the installed command plays Bingo', () => {
    const output = run(parlour, ['bingo', '--seed', 'parlour']);
    expect(output).toMatch(/^Winning numbers: 33 24 37 /);
    expect(output).toMatch(/Corner game: no\nDiagonal game: no\nFull game: no\n$/);
  });

  test('the installed command finds the fonts for its cards', () => {
    const cards = run(parlour, ['bingo', 'tickets', '--count', '1', '--pdf', '-']);
    expect(cards).toMatch(/^%PDF.*NotoSans-SemiBold/s);
  });

  test('the installed command serves each game with its scripts, styles and fonts', async () => {
    await whileServing(parlour, async (origin) => {
      expect((await fetch(`${origin}/fonts/words.ttf`)).status).toBe(200);
      for (const path of ['/bulls', '/bingo']) {
        const page = await fetch(origin + path);
        expect(page.status).toBe(200);
        const html = await page.text();
        for (const [extension, type] of Object.entries({ js: 'javascript', css: 'css' })) {
          const [asset] = html.match(new RegExp(`/_next/static/[^"]+\\.${extension}`));
          const response = await fetch(origin + asset);
          expect(response.status).toBe(200);
          expect(response.headers.get('content-type')).toContain(type);
          expect(await response.text()).not.toBe('');
        }
      }
    });
  });

  test('the pseudo-language, which the browser tests build, is left out', async () => {
    await whileServing(parlour, async (origin) => {
      expect((await fetch(`${origin}/et/bulls`)).status).toBe(200);
      expect((await fetch(`${origin}/qps/bulls`)).status).toBe(404);
    });
  });

  test.each(databases)('the installed command keeps rooms in %s', async (database) => {
    const postgres = database === 'postgresql' ? await startPostgres() : undefined;
    onTestFinished(() => postgres?.remove());
    const env = postgres && { DATABASE_URL: await emptyDatabase(postgres.url) };
    const play = async (origin) => {
      const { ask, open } = api(origin);
      expect(await ask('/health')).toMatchObject({ database });
      const room = await open();
      const { token } = await room.join('Ann');
      const events = listen(await room.stream());
      await room.move('call');
      await until(() => events.at(-1)?.called.length === 1);
      expect((await room.get(token)).view).toMatchObject({
        you: { name: 'Ann' },
        called: events.at(-1).called,
      });
    };
    await whileServing(parlour, play, { env });
  });
});
