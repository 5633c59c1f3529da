import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BIN, json, outcome, parlour, scratchFolder, start } from './parlour.ts';

const FIXTURE = fileURLToPath(
  new URL('../../../packages/engine/fixtures/night-file.v1.json', import.meta.url),
);
const FIRST_GAME = '1,45,72,37,66,54,55,21,46,31,57,19,71,35,69,62,5,73,53';

/** The fixture's night: card 16 has a line on call 19. */
const PLAN = ['--seed', 'parlour', '--cards', '50', '--game', 'us75: line = Cake'];

const night = (args: string[], ...lines: string[]) =>
  parlour(['bingo', 'night', ...args], lines.map((line) => `${line}\n`).join(''));
const calls = (count: number) => Array(count).fill('call');

let folder: string;
beforeEach(() => {
  folder = scratchFolder();
  vi.stubEnv('PARLOUR_DATA', join(folder, 'data'));
});

describe('bingo night in line mode', () => {
  test('renames the night, and changes its rule from the next game', async () => {
    const moves = ['title Spring fair', 'last-ball on', 'end', 'again'];
    const { stdout } = await night(PLAN, 'call', ...moves);
    expect(stdout).toMatch(
      /\nSpring fair\nFrom game 2: A claim must include the last ball\.\nGame 1 has ended\.\n.*\nA claim must include the last ball\.\nGame 2 /,
    );
  });

  test("corrects a drum's calls, says which win went, and takes no serial for a name", async () => {
    const { stdout, stderr } = await night(
      ['--series', 'hall', '--game', 'us75: line, full'],
      ...[1, 22, 41, 57, 62].map((ball) => `call ${ball}`),
      ...[
        'claim 1 2',
        'claim 1 Mari',
        'next',
        'correct 22 to 23',
        'insert 5 before 1',
        'strike 41',
      ],
    );
    expect(stderr).toContain('"2" is no name; claim each card on a line of its own.');
    expect(stdout.slice(stdout.indexOf('Correction')).split('\n')).toEqual([
      'Correction: call 2 was 23, not 22. Line is taken back from Mari (card 1).',
      'Called so far: 1 23 41 57 62',
      'Playing for: Line.',
      'Correction: call 1 was 5, which had been missed.',
      'Called so far: 5 1 23 41 57 62',
      'Correction: 41 was not drawn, so call 4 is struck out.',
      'Called so far: 5 1 23 57 62',
      '',
    ]);
  });

  test('plays a night whose files pass the audit', async () => {
    const [file, csv] = [join(folder, 'the night.json'), join(folder, 'winners.csv')];
    const { stdout, stderr, code } = await night(
      [...PLAN, '--game', 'speed30'],
      ...calls(18),
      'claim 16',
      'call',
      'status',
      'claim 16 =Mari Mägi',
      'next',
      'next',
      'words owl',
      'close',
      `export ${file}`,
      `winners ${csv}`,
    );
    expect(code).toBe(0);
    expect(stderr).toContain('Card 16 still needs 53.');
    expect(stdout).toMatch(/^Planned game 1, 75-ball American: line; about 18 calls, 2 min\./);
    expect(stdout).toContain('Commitment: 2505 53e1 de9d 220a 5e03 09ca 5ce6 da90\n');
    expect(stdout).toMatch(/Call 19: G 53\n.*1 complete \(16\), \d+ cards? one away\./s);
    expect(stdout).toContain('Line: won by =Mari Mägi (card 16) on call 19.\n');
    expect(stdout).toMatch(/Game 2 of 2, 30-ball speed.*words: owl\nThe night is over/s);
    expect(readFileSync(csv, 'utf8')).toContain(
      "1,75-ball American,Line,Cake,16,'=Mari Mägi,19,53,1\n",
    );
    expect((await parlour(['bingo', 'audit', file])).code).toBe(0);
  });

  test('the same command resumes; another plan, or --new, erases nothing', async () => {
    await night(PLAN, ...calls(3));
    expect((await night(PLAN, 'call')).stdout).toMatch(/Called so far: 1 45 72\n.*Call 4: N 37/s);
    await night(['--format', 'uk90', '--title', 'Second'], 'call');
    await night([...PLAN, '--new']);
    const { nights } = await json('bingo night --list');
    expect(nights.map(({ calls }) => calls)).toEqual([0, 1, 4]);
    await night(['--resume', nights[1].id]);
    expect((await night([])).stdout).toMatch(/^Second\n/);
  });

  test('a mistake is explained and costs nothing', async () => {
    const moves = [
      'call 1',
      'call 2',
      'call 3',
      'undo',
      'call 2',
      'join Ann',
      'sell 9-1',
      'status',
    ];
    const { stdout, stderr } = await night([], ...moves);
    expect(stdout).toMatch(/Took back B 3\..*Called so far: 1 2\n/s);
    expect(stderr).toMatch(
      /^Ball 2 was already called.*\n"join" is not a move.*\n.*backwards.*\n$/,
    );
  });

  test('the games to come can be replaced', async () => {
    const { stdout } = await night(PLAN, 'call', 'plan uk90: full; speed30', 'end', 'next');
    expect(stdout).toMatch(/Planned game 3, 30-ball speed.*Game 2 of 3, 90-ball: Full house\./s);
  });

  test('the timer calls, and a projector follows until the night closes', async () => {
    await night(PLAN);
    const [host, projector] = [start('bingo night'), start('bingo night --projector')];
    let heard = '';
    projector.stdout.on('data', (chunk) => (heard += chunk));
    await expect.poll(() => heard).toContain('Commitment');
    host.stdin.write('timer 1\n');
    await expect.poll(() => heard).toContain('Call 2: N 45');
    expect(heard).not.toMatch(/seed|one away/);
    host.stdin.end('close\n');
    expect((await outcome(host)).code).toBe(0);
    await expect.poll(() => projector.exitCode).toBe(0);
    await expect.poll(() => heard).toContain("The draw's seed was sgb8a5gy1y41b9a3.");
  });
});

test('looking starts nothing, and an export names the night that it takes', async () => {
  const { stdout, stderr } = await night([], 'status', 'check 1', 'export', 'call 99');
  expect([stdout, stderr]).toEqual(['', expect.stringContaining('No night is open.')]);
  await night([], 'help');
  await night([]);
  expect(existsSync(join(folder, 'data'))).toBe(false);

  await night([...PLAN, '--title', 'Fair'], ...calls(19), 'claim 16 Mari', 'close');
  await night(['--new']);
  await night([], 'status');
  expect(await night(['--winners', '-'])).toMatchObject({
    stdout: expect.stringContaining('Mari'),
    stderr: expect.stringMatching(/^Night \w+ of [\d-]+: Fair · Closed/),
  });
});

test('with no plan, the first move starts the night and shows its commitment', async () => {
  expect((await night([], 'call 7')).stdout).toMatch(/Commitment: .*Call 1: B 7/s);
  expect((await json('bingo night --list')).nights).toMatchObject([{ calls: 1 }]);
});

test('a damaged save is named, and no other night is exported in its place', async () => {
  await night(PLAN, 'call');
  const [{ id }] = (await json('bingo night --list')).nights;
  const save = join(folder, `data/bingo-night/playing/${id}.json`);
  writeFileSync(save, '{');
  const { stderr } = await night(['--list']);
  expect(stderr).toMatch(/^A saved night cannot be opened\..*\n$/);
  expect(stderr).toContain(save);
  await night(PLAN, 'call');
  expect(await night(['--export', '-'])).toMatchObject({ stdout: '', code: 2 });
});

test('a second deletion keeps the first', async () => {
  for (const title of ['One', 'Two']) await night(['--title', title], 'call');
  const { nights } = await json('bingo night --list');
  const files = [];
  for (const { id } of nights)
    files.push(/--open '?([^'\n]+)/.exec((await night(['--delete', id])).stderr)[1]);
  for (const file of files) await night(['--open', file]);
  expect(await json('bingo night --list')).toEqual({ nights });
});

test.each([
  ['check 16', /Card 16 won on call 19/],
  ['claim 16 Mari', /Card 16 won on call 19.*won by Mari/s],
  ['export -', /"called":\[1,45,.*,73,53\]/],
  ['call', /Call 19: G 53\n(?!.*Call 20)/s],
])('an idle terminal catches up for %s', async (line, wanted) => {
  await night(PLAN, 'call');
  const idle = start('bingo night');
  await once(idle.stdout, 'readable');
  await night([], ...calls(18));
  idle.stdin.end(`${line}\n`);
  expect((await outcome(idle)).stdout).toMatch(wanted);
});

test('a night that cannot be saved is rescued with its winner, and fails', async () => {
  writeFileSync(join(folder, 'data'), '');
  const child = spawn(process.execPath, [BIN, 'bingo', 'night', ...PLAN], { cwd: folder });
  child.stdin.end([...calls(19), 'claim 16 Mari'].join('\n'));
  const { stderr, code } = await outcome(child);
  expect([stderr, code]).toEqual([expect.stringContaining('NOT SAVED'), 2]);
  const file = join(folder, /--open (\S+)\n$/.exec(stderr)[1]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  vi.stubEnv('PARLOUR_DATA', join(folder, 'elsewhere'));
  expect((await night(['--open', file, '--winners', '-'])).stdout).toContain('Mari');
});

test('a save and an export outlast renames that fail briefly, as on Windows', async () => {
  const [hook, file] = [join(folder, 'scanner.cjs'), join(folder, 'night.json')];
  writeFileSync(
    hook,
    `const fs = require('node:fs');
    const { renameSync } = fs;
    let attempts = 0;
    fs.renameSync = (...names) => {
      if (++attempts % 4) throw Object.assign(new Error('scanned'), { code: 'EPERM' });
      renameSync(...names);
    };
    require('node:module').syncBuiltinESMExports();`,
  );
  const child = spawn(process.execPath, ['--require', hook, BIN, 'bingo', 'night', ...PLAN]);
  child.stdin.end([...calls(19), `export ${file}\n`].join('\n'));
  expect(await outcome(child)).toMatchObject({ stderr: '', code: 0 });
  expect(existsSync(file)).toBe(true);
  expect((await night([], 'claim 16 Mari')).stdout).toContain('won by Mari');
});

describe('a process that is stopped between checking a save and replacing it', () => {
  async function stoppedInMidSave(signal: string) {
    await night(PLAN, ...calls(19));
    const hook = join(folder, 'stop.cjs');
    writeFileSync(
      hook,
      `const fs = require('node:fs');
      const { renameSync } = fs;
      let isFirst = true;
      fs.renameSync = (...names) => {
        if (isFirst) {
          fs.writeSync(2, 'Stopping.');
          process.kill(process.pid, '${signal}');
        }
        isFirst = false;
        renameSync(...names);
      };
      require('node:module').syncBuiltinESMExports();`,
    );
    const child = spawn(process.execPath, ['--require', hook, BIN, 'bingo', 'night']);
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.end('call\n');
    await once(child.stderr, 'readable');
    expect(await night([], 'claim 16 Mari')).toMatchObject({
      stdout: expect.stringContaining('won by Mari'),
      code: 0,
    });
    return child;
  }

  test('holds nobody up, and cannot overwrite their win when it goes on', async () => {
    const paused = await stoppedInMidSave('SIGSTOP');
    paused.kill('SIGCONT');
    expect((await outcome(paused)).stderr).toContain('moved on in another window');
    expect((await night(['--winners', '-'])).stdout).toContain('Mari');
    expect((await json('bingo night --list')).nights).toMatchObject([{ calls: 19 }]);
  });

  test('leaves nothing behind if it is killed', async () => {
    await stoppedInMidSave('SIGKILL');
    expect(readdirSync(join(folder, 'data/bingo-night/drafts'))).toEqual([]);
  });
});

test('of the calls that four processes race to make, each announced one is saved once', async () => {
  await night(PLAN);
  const hosts = await Promise.all([1, 2, 3, 4].map(() => night([], ...calls(18))));
  const refused = hosts.flatMap(({ stderr }) => stderr.match(/moved on/g) ?? []).length;
  expect((await json('bingo night --list')).nights).toMatchObject([{ calls: 72 - refused }]);
});

test("a night's file goes in and comes out unchanged", async () => {
  const file = join(folder, 'again.json');
  expect((await night(['--open', FIXTURE, '--export', file])).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(FIXTURE, 'utf8'));
  await night(['--winners', join(folder, 'winners.csv')]);
  expect(readFileSync(join(folder, 'winners.csv'), 'utf8')).toContain('Cake,16,Mari,19');
});

test('a night is deleted under any file name, and comes back by the command given', async () => {
  const data = join(folder, `Ann's "$HOME"`);
  vi.stubEnv('PARLOUR_DATA', data);
  await night(PLAN, ...calls(3));
  const { nights } = await json('bingo night --list');
  const [{ id }] = nights;
  const stem = join(data, 'bingo-night/playing', id);
  renameSync(`${stem}.json`, `${stem} copy.json`);
  const { stderr } = await night(['--delete', id]);
  expect(await json('bingo night --list')).toEqual({ nights: [] });
  const again = await night(['--delete', id]);
  expect(again.stderr).toContain('No saved night has the id');
  expect(again.code).not.toBe(0);
  const script = `parlour() { "$0" "$BIN" "$@" </dev/null; }; ${stderr.trim().split('\n').at(-1)}`;
  await outcome(spawn('sh', ['-c', script, process.execPath], { env: { ...process.env, BIN } }));
  expect(await json('bingo night --list')).toEqual({ nights });
});

describe('bingo verify', () => {
  const verify = async (flags: string) => {
    const { series } = await json(`bingo audit ${FIXTURE}`);
    const { stdout, code } = await parlour(
      `bingo verify --seed ${series} --card 16 --format us75 --pattern line --json ${flags}`,
    );
    return { ...JSON.parse(stdout), code };
  };

  test.each([
    [`--drawn ${FIRST_GAME},2`, { won: true, wonAt: 19, needs: [], code: 0 }],
    [`--drawn ${FIRST_GAME.slice(0, -3)}`, { won: false, wonAt: null, needs: [53], code: 1 }],
    [`--drawn ${FIRST_GAME},2 --last-ball`, { won: false, wonAt: 19, code: 1 }],
  ])('%s', async (flags, verdict) => expect(await verify(flags)).toMatchObject(verdict));

  test('shows the ticket that bingo tickets deals', async () => {
    const { stdout } = await parlour(
      'bingo verify --seed friday --card 1 --pattern corners --drawn 8,72,5,70',
    );
    expect(stdout).toMatch(/\[ 8\] +20 +35 +56 +\[72\].*Card 1 won on call 4, with ball 70\.\n$/s);
  });
});

describe('bingo audit', () => {
  const audit = (text: string, ...flags: string[]) =>
    parlour(['bingo', 'audit', '-', ...flags], text);
  const text = readFileSync(FIXTURE, 'utf8');

  test('passes a true file, and labels a drum', async () => {
    const { stdout, code } = await audit(text, '--commitment', '2505 53E1 de9d 220a');
    expect(stdout).toMatch(
      /19 calls: agrees with the record\n.*as the hall saw.*1 call: unverifiable/s,
    );
    expect(code).toBe(0);
  });

  test.each([
    ['a ball', text.replace('[1,45,', '[1,44,'), [], 'Call 2 was announced as 44'],
    ['a winner', text.replace('"name":"Mari"', '"name":"Jüri"'), [], 'name "Jüri"'],
    ['a commitment', text, ['--commitment', '0'.repeat(32)], 'No game in this file'],
  ])('fails over %s', async (_, file, flags, fault) => {
    expect(await audit(file, ...flags)).toMatchObject({
      stdout: expect.stringContaining(fault),
      code: 1,
    });
  });
});

test.each([
  ['night --game uk90:kite', 'is not a pattern of uk90'],
  ['night --game uk90 --format us75', 'cannot be used with'],
  ['night --cards 10001', 'from 0 to 10,000'],
  ['night --resume ../x', 'No saved night has the id "../x"'],
  ['night --delete ../x', 'No saved night has the id "../x"'],
  ['night --export x.json', 'No night is saved yet'],
  ['night --open package.json', "not a night's record"],
  ['night --voice loud', 'The voice must be off, numbers or nicknames'],
  ['verify --seed a --card 0 --pattern full --drawn 1', 'A serial must be'],
  ['verify --seed a --card 1 --pattern full --drawn 1,1', 'Ball 1 is listed twice'],
  ['audit package.json', "not a night's record"],
  [`audit ${FIXTURE} --commitment 25`, 'is not a commitment'],
])('bingo %s is refused, and saves nothing', async (args, cause) => {
  const { stdout, stderr, code } = await parlour(`bingo ${args}`);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(cause);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

describe('bingo night in another language', () => {
  test('takes the same words, and tells of the same changes', async () => {
    const moves = ['last-ball on', ...calls(19), 'show 16', 'claim 16 Anna', 'status', 'close'];
    const english = await night(PLAN, ...moves);
    const { stdout } = await night([...PLAN, '--lang', 'et'], ...moves);
    expect(stdout.split('\n')).toHaveLength(english.stdout.split('\n').length);
    expect(stdout).toContain('Mäng 1/1, 75 palli USA bingo: Rida (Cake).');
    expect(stdout).toContain('19. hõige: G 53');
    expect(stdout).not.toMatch(/Bingo night|\b(card|call|game)\b/i);
  });

  test('lines up its help by the longest usage', async () => {
    const { stdout } = await night(['--lang', 'es'], 'help');
    expect(stdout).toContain('\nextra [N] ARTÍCULO[: NOMBRE]  vende');
    expect(stdout).toContain('\nundo                          deshace');
  });
});
