// What is not a full screen: all of it is translated when asked, and JSON never is.
import { fileURLToPath } from 'node:url';
import { FORMATS, patternsOf } from '@parlour/engine/internal/bingo';
import { beforeEach, expect, test, vi } from 'vitest';
import { COMMANDS } from '../src/commands.ts';
import { parlour, scratchFolder } from './parlour.ts';
import { plainWords } from './pseudo.ts';
import { serveRooms } from './rooms.ts';

const NIGHT = fileURLToPath(
  new URL('../../../packages/engine/fixtures/night-file.v1.json', import.meta.url),
);

/** A command, the lines typed into it, and the ids, names and words to type in its answer. */
type Run = { args: string; input?: string; known?: string; before?: () => unknown };

const REPORTS: Run[] = [
  { args: 'bulls score 4286 1234' },
  { args: 'bulls hint 1234=0/3 5678=0/1' },
  { args: 'bulls solve 1234=0/3 5678=0/1', known: 'optimal' },
  {
    args: 'bulls arena --length 1 --bot false',
    known: 'optimal knuth entropy parts expected-size first',
  },
  { args: 'bulls review 2381 1234 5678 2813 2381' },
  { args: 'bulls challenge 6613 --rules pegs' },
  { args: 'bulls daily --list' },
  { args: 'bulls stats', before: () => parlour('bulls --secret 2381', '1234 2381 n') },
  { args: 'bingo --seed a' },
  { args: 'bingo lottery --seed a --tickets 50' },
  { args: 'bingo tickets --seed a --count 1 --format us75' },
  {
    args: 'bingo check - --drawn 1,75',
    input: '[[1,30,34,55,75],[10,16,40,50,67],[5,20,38,48,61],[4,26,43,49,70],[15,17,33,51,66]]',
  },
  {
    args: 'bingo patterns --format us75',
    known: patternsOf(FORMATS.us75)
      .map(({ id }) => id)
      .join(' '),
  },
  { args: 'bingo odds --format speed30 --tickets 5' },
  { args: 'bingo simulate --seed a --games 20' },
  { args: 'bingo verify --seed a --card 1 --pattern corners --drawn 8,72' },
  { args: 'bingo odds --deck times-tables --size 3 --tickets 5', known: 'Times' },
  {
    args: 'bingo verify --deck times-tables --seed a --card 1 --pattern line --drawn 56',
    known: 'Times',
  },
  { args: `bingo audit ${NIGHT}`, known: 'Kevadpidu Mari owl' },
];

const DIALOGUES: Run[] = [
  { args: 'bulls --secret 2381 --coach', input: '1234\n1123\nhint\n2381\ny\nresign\nn' },
  { args: 'bulls daily --date 2026-12-01', input: '1234\nresign' },
  { args: 'bulls duel --seed a', input: '2381\n1234\nresign\nn' },
  {
    args: 'bulls duel --opponent friend --paper',
    input: '1234\n0 3\n5678\n4 0\nn',
    known: 'correct',
  },
  {
    args: 'bulls assist',
    input: '1234 0 3\n5678 3 1\nundo\nhelp',
    known: 'edit remove clear list quit',
  },
  {
    args: 'bingo night --seed parlour --cards 50 --game us75:line,full',
    input: `help\n${'call\n'.repeat(19)}check 1\nclaim 16 Mari\nstatus\nnext\nundo\nend\nwinners\nclose`,
    known: `correct to insert before strike timer pause words award withdraw show back again plan
      title last-ball on off sell all unsell reprice series export quit award-prize draw-lots
      interval resume books extra take pay cancel ledger takings currency price book card none`,
  },
  {
    args: 'bingo race --deck times-tables --seed a',
    input: 'next\n1\nbingo',
    known: 'Times cards quit',
  },
];

const MISTAKES: Run[] = [
  { args: 'chess', known: 'bulls bingo join serve' },
  { args: 'bingo --sed a' },
  { args: 'bingo --balls 76' },
  { args: 'bingo --format nope' },
  { args: 'bingo tickets' },
  { args: 'bingo tickets --count 1 --csv --json' },
  { args: 'bulls --secret 1123' },
  { args: 'bulls --length' },
  { args: 'bulls score 1234' },
  { args: 'bulls score 1234 12 34' },
  { args: 'bulls stats --import missing.json' },
  { args: 'bingo audit -', input: '{}' },
  { args: 'join 7KQ2XM' },
  { args: 'serve --port 0' },
];

/** What flags take, and the names of a variable and a header. */
const VALUES = `en et es classic moo pegs words on easy medium hard perfect champion friend optimal knuth entropy parts
  expected-size first bingo-loto all letter off numbers nicknames Mónica /projector
  together in-turn skip-columns draw-ties no-caller deck free relaxed steady quick manual sleepy
  alert sharp EUR PARLOUR_URL X-Forwarded-For`;

beforeEach(() => void vi.stubEnv('PARLOUR_DATA', scratchFolder()));

/** Gives the exit code, once the answer is found to have no hard-coded word. */
async function answerInPseudo({ args, input = '', known = '' }: Run) {
  const { stdout, stderr, code } = await parlour(`${args} --lang qps`, `${input}\n`);
  const text = stdout + stderr;
  expect(text).not.toBe('');
  expect(plainWords(text, `${args} ${input} ${known}`), `hard-coded in\n${text}`).toEqual([]);
  return code;
}

test.for(Object.keys(COMMANDS))('the help of "%s" is translated, in 80 columns', async (path) => {
  const { stdout } = await parlour(`${path} --help --lang qps`);
  const withoutExamples = stdout.replace(/^ {2}parlour( \S+)*/gm, '');
  expect(plainWords(withoutExamples, VALUES), `hard-coded in\n${stdout}`).toEqual([]);
  expect(stdout.match(/^.{81,}/gm)).toBeNull();
});

test.for([...REPORTS, ...DIALOGUES])('$args is translated', async (run) => {
  await run.before?.();
  expect(await answerInPseudo(run)).not.toBe(2);
});

test.for(MISTAKES)('the refusal of $args is translated', async (run) => {
  expect(await answerInPseudo(run)).toBe(2);
});

test.for([
  { game: 'bingo', input: '7\nbingo\nhelp', known: 'cards called hand auto quit' },
  { game: 'duel', input: '2381' },
])('a guest in a room of $game is spoken to in translation', async ({ game, ...run }) => {
  const { link } = await (await serveRooms()).open(game, {});
  await answerInPseudo({ args: `join ${link} --name Anna`, ...run });
});

test.for(REPORTS)('$args gives the same JSON in Estonian', async ({ args, input, before }) => {
  await before?.();
  const [english, estonian] = await Promise.all(
    ['en', 'et'].map((language) => parlour(`${args} --json --lang ${language}`, input)),
  );
  expect(english.stdout).toMatch(/^[[{]/);
  expect(estonian.stdout).toBe(english.stdout);
});
