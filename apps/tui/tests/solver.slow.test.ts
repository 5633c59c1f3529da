import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json, parlour, scratchFolder, start } from './parlour.ts';

const TWELVE_LEFT = '1234=1/1 5149=0/1 1947=0/1 1837=0/2';
/** A search that outlasts any test. */
const ENDLESS = 'bulls solve --length 5 --symbols 6 --repeats';

/** Scores without the engine, so that the check of a tree shares nothing with its maker. */
function replyTo(secret, guess) {
  const count = (code, digit) => code.split(digit).length - 1;
  const bulls = [...guess].filter((digit, place) => digit === secret[place]).length;
  const shared = [...new Set(guess)]
    .map((digit) => Math.min(count(guess, digit), count(secret, digit)))
    .reduce((a, b) => a + b);
  return `${bulls}/${shared - bulls}`;
}

function guessesFor(secret, { guess, next }) {
  return guess === secret ? 1 : 1 + guessesFor(secret, next[replyTo(secret, guess)]);
}

describe('bulls solve', () => {
  test.each([
    ['', 3024, 14914],
    ['--rules pegs --max-guesses 5', 1296, 5626],
    ['--rules pegs --hard --threads 2', 1296, 5660],
    ['--rules pegs --threads 3', 1296, 5625],
    ['--length 3 --symbols 10 --scalar', 720, 3575],
    ['--length 3 --symbols 4 --repeats --scalar --threads 2', 64, 206],
    ['--length 5 --symbols 8 --repeats --strategy knuth --first 11223 --threads 2', 32768, 183775],
    [TWELVE_LEFT, 12, 27],
  ])('%j finds %i secrets in %i guesses', async (args, secrets, total) => {
    expect(await json(`bulls solve ${args}`)).toMatchObject({ secrets, total });
  });

  test("draws Knuth's distribution within 80 columns", async () => {
    const { stdout, stderr, code } = await parlour('bulls solve --rules pegs --strategy knuth');
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
    const rows = [...stdout.matchAll(/^\d {2}([█-▏]+) +(\d+) /gm)];
    expect(rows.map(([, , count]) => Number(count))).toEqual([1, 6, 62, 533, 694]);
    expect(rows[3][1].length / rows[4][1].length).toBeCloseTo(533 / 694, 1);
    expect(stdout).toContain('5,801 guesses for 1,296 secrets');
    expect(stdout).not.toMatch(/.{80}/);
  });

  test.each([1, 2])('the tree of %i threads finds every secret as reported', async (threads) => {
    const folder = scratchFolder();
    const file = join(folder, 'tree.json');
    const result = await json(`bulls solve --rules pegs --threads ${threads} --tree ${file}`);
    const tree = JSON.parse(readFileSync(file, 'utf8'));
    const distribution = Array(result.worst).fill(0);
    for (let secret = 1111; secret <= 6666; secret++) {
      if (/^[1-6]+$/.test(`${secret}`)) distribution[guessesFor(`${secret}`, tree) - 1]++;
    }
    expect(result).toMatchObject({ total: 5625, distribution, firstGuess: tree.guess });
    expect(readdirSync(folder)).toEqual(['tree.json']);
  });

  test('a tree for - goes to stdout, alone', async () => {
    const { stdout } = await parlour('bulls solve --length 1 --symbols 2 --tree -');
    expect(stdout).toBe('{"guess":"1","next":{"0/0":{"guess":"2","next":{}}}}\n');
  });

  test('a tree is saved through a link', async () => {
    const folder = scratchFolder();
    const [file, link] = [join(folder, 'tree.json'), join(folder, 'link')];
    writeFileSync(file, 'old');
    symlinkSync(file, link);
    await parlour(`bulls solve --length 1 --symbols 2 --force --tree ${link}`);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(JSON.parse(readFileSync(file, 'utf8')).next).toEqual({
      '0/0': { guess: '2', next: {} },
    });
  });

  test.each([
    ['missing/tree.json', 'no such file or directory'],
    ['.', 'it is a folder'],
  ])('a tree at %j is refused before the search', async (name, cause) => {
    const file = join(scratchFolder(), name);
    expect(await parlour(`${ENDLESS} --tree ${file}`)).toEqual({
      stdout: '',
      stderr: `"${file}" cannot be written: ${cause}.\n`,
      code: 2,
    });
  });

  test.each([1, 2])('SIGINT stops %i threads and keeps the old tree', async (threads) => {
    const folder = scratchFolder();
    const file = join(folder, 'tree.json');
    writeFileSync(file, 'old');
    const child = start(`${ENDLESS} --threads ${threads} --force --tree ${file}`);
    expect(String(await once(child.stderr, 'data'))).toContain('may take minutes or days');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(readdirSync(folder)).toEqual(['tree.json']);
    expect(readFileSync(file, 'utf8')).toBe('old');
  });

  test.each([
    ['--rules pegs --max-guesses 4', 'no-strategy', 'No strategy finds every secret within 4'],
    ['--rules pegs --strategy first --max-guesses 8', 'no-strategy', 'needs up to 9 guesses'],
    ['1234=0/4 2143=1/0 --threads 2', 'contradiction', 'check clue 1 or 2'],
  ])('%s is a well-formed no', async (args, code, sentence) => {
    const folder = scratchFolder();
    const problem = expect.stringContaining(sentence);
    const outcome = await parlour(`bulls solve ${args} --tree ${join(folder, 'tree.json')}`);
    expect(outcome).toEqual({ stdout: problem, stderr: '', code: 1 });
    expect(readdirSync(folder)).toEqual([]);
    expect(await json(`bulls solve ${args}`)).toEqual({ problem, code });
  });
});

describe('bulls hint', () => {
  test('gives the exact best guess, which may hold a 0', async () => {
    const hint = await json(`bulls hint ${TWELVE_LEFT}`);
    expect(hint).toMatchObject({ remaining: 12, expectedGuesses: 27 / 12, exact: true });
    expect(hint.candidates).toHaveLength(12);
    expect(hint.best).toContain('0');
  });

  test('in hard mode, gives a candidate', async () => {
    const { best, candidates } = await json(`bulls hint ${TWELVE_LEFT} --hard`);
    expect(candidates).toContain(best);
  });

  test.each([
    ['--rules moo', /^5,040 secrets fit:\n {2}0123 .* more\nBest guess: \d{4}\n.* 5\.213 more/],
    ['--length 6 --symbols 10', /Suggested guess: \d{6}\nAn estimate/],
    ['1234=0/3 5678=0/1 2381=4/0', /^Solved: the secret is 2381\.\n$/],
  ])('explains %s', async (args, text) => {
    expect((await parlour(`bulls hint ${args}`)).stdout).toMatch(text);
  });

  test('names the clues that could be wrong', async () => {
    const args = 'bulls hint 1234=0/4 1256=0/2 2143=1/0';
    expect(await json(args)).toEqual({ remaining: 0, suspects: [1, 3] });
    const { stdout, code } = await parlour(args);
    expect(stdout).toContain('check clue 1 or 3.\n  Clue 1: 1234=0/4\n  Clue 3: 2143=1/0\n');
    expect(code).toBe(1);
  });
});

test.each([
  ['solve --length 10 --symbols 10 --repeats', 'length 6 with 10 symbols would work'],
  ['solve --length 5 --symbols 10', 'a heuristic such as entropy would work'],
  ['solve --length 5 --symbols 8 --repeats 11111=0/0 --threads 2', 'not 16,807'],
  ['solve --first 123', 'First guess: A guess needs 4 digits'],
  ['solve --rules words --first able able=1/1', 'for words, ask for a hint'],
  ['solve --strategy best', 'The strategy must be optimal, knuth'],
  ['solve --threads 0', 'The number of threads must be a whole number from 1 to 32'],
  ['solve --max-guesses 0', 'from 1 to 30'],
  ['hint 1234=3/1', 'Clue 1: 3 bulls, 1 cow is impossible'],
  ['hint 1234=0/1 5678', 'Clue 2: "5678" is not a clue'],
  ['hint --length 10 --symbols 10 --repeats', 'These rules have 10,000,000,000 secrets'],
])('bulls %s is refused in one sentence', async (args, cause) => {
  const { stdout, stderr, code } = await parlour(`bulls ${args}`);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.+\.\n$/);
});

test.each(['hint', 'solve'])('bulls %s reads clues with commas and spaces', async (command) => {
  const typed = await json(`bulls ${command} 1234 = 1/1, 5149=0/1,1947=0 1 1837=0/2,`);
  expect(typed).toEqual(await json(`bulls ${command} ${TWELVE_LEFT}`));
});

test('bulls solve does not play on after a win', async () => {
  expect(await parlour('bulls solve 1234=0/3 2381=4/0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The clue 2381=4/0 ends the game'),
  });
});
