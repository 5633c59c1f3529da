import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inEnglish } from '@parlour/messages';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { unwrap } from '../../result.ts';
import { listCandidates } from '../candidates.ts';
import { openChallenge, sealChallenge } from '../challenge.ts';
import { parseClueLine } from '../clues.ts';
import { Coach } from '../coach/coach.ts';
import { parseGuess, parseSecret } from '../code.ts';
import { bullsInvitation, parseBullsConfig } from '../config.ts';
import { dayOfPuzzle } from '../daily/calendar.ts';
import { dailyGame } from '../daily/game.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { pickSecret } from '../secret.ts';
import { loadWords, vocabularyOf } from './vocabulary.ts';

const { words, words5 } = RULE_SETS;
const HEX = { length: 4, symbols: 16, repeats: true };
const refusal = (result) => !result.ok && result.problem.message;

beforeAll(loadWords);

test('version 1 of the list is frozen, with the secrets that seeds and dates give', () => {
  const file = readFileSync(new URL('english.v1.json', import.meta.url), 'utf8');
  const digest = createHash('sha256')
    .update(JSON.stringify(JSON.parse(file)))
    .digest('hex');
  expect(digest.slice(0, 16)).toMatchInlineSnapshot(`"b5c5b13d3c1af715"`);
  const daily = dailyGame.start({ ...words, date: '2026-12-01' }, '').secret;
  expect([pickSecret(words, 'parlour'), pickSecret(words5, 'parlour'), daily])
    .toMatchInlineSnapshot(`
    [
      "TALC",
      "REACH",
      "HAVE",
    ]
  `);
});

describe.each([words, words5])('words of $length letters', (rules) => {
  test('are listed once each, and repeat no letter', () => {
    const all = Object.values(vocabularyOf(rules)).flat();
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((word) => new Set(word).size !== rules.length)).toEqual([]);
  });

  test('all travel in a challenge', () => {
    const { familiar } = vocabularyOf(rules);
    const opened = familiar.map((word) => unwrap(openChallenge(sealChallenge(word))));
    expect(opened).toEqual(familiar);
  });

  test('give no daily word twice in a year', () => {
    const days = Array.from({ length: 365 }, (_, day) => dayOfPuzzle(day + 1));
    const secrets = days.map((date) => dailyGame.start({ ...rules, date }, '').secret);
    expect(new Set(secrets).size).toBe(365);
  });
});

test('a guess is a word in either case, and a refusal names its cause', () => {
  expect(unwrap(parseGuess(words, 'Lamp'))).toBe('LAMP');
  expect(
    ['lmap', 'book', 'lam', 'café', '1234'].map((text) => refusal(parseGuess(words, text))),
  ).toEqual([
    'LMAP is not in the word list.',
    'O is repeated; each letter must be different.',
    'A guess needs 4 letters; that was 3.',
    '"É" is not an English letter; use A to Z.',
    '"1" is not an English letter; use A to Z.',
  ]);
});

test('an offensive word is a guess, but no secret', () => {
  const [word] = vocabularyOf(words).offensive;
  expect([parseGuess(words, word).ok, parseSecret(words, word).ok]).toEqual([true, false]);
});

test('rare words are candidates only once no familiar one fits', () => {
  expect(listCandidates(words, unwrap(parseClueLine(words, 'lamb=3/0 camp=3/0')))).toEqual([
    'LAMP',
  ]);
  const clues = ['TAPIR', 'OKAPI'].map((guess) => ({ guess, ...score('OKAPI', guess) }));
  expect(listCandidates(words5, clues)).toEqual(['OKAPI']);
});

test('the coach speaks of letters, and calls its advice an estimate', () => {
  const clues = unwrap(parseClueLine(words, 'rate=0/0, lion=2/0'));
  const told = unwrap(new Coach().consult({ rules: words, hard: false, clues }));
  expect(told.hint.exact).toBe(false);
  expect(parseGuess(words, told.hint.best).ok).toBe(true);
  expect(inEnglish(told.findings[0])).toMatch(/letters|[A-Z] cannot be in the secret/);
});

test('a deduction holds for a rare secret too, and a hint counts the rare words that fit', () => {
  const clues = [{ guess: 'LAMB', ...score('LAMP', 'LAMB') }];
  const { hint, deductions } = unwrap(new Coach().consult({ rules: words, hard: false, clues }));
  const rare = vocabularyOf(words).rare.filter((word) => score(word, 'LAMB').bulls === 3);
  expect(rare).toContain('IAMB');
  expect(hint.rarer).toBe(rare.length);
  expect(deductions.join(' ')).not.toMatch(/L must be first/);
});

test('a config holds the version of the list, and a link the name of the rules', () => {
  const config = unwrap(parseBullsConfig({ rules: 'words5' }));
  expect(config).toEqual(words5);
  expect(bullsInvitation(config, 'a').options).toEqual({ rules: 'words5', seed: 'a' });
  expect(parseBullsConfig({ ...words, words: 2 }).ok).toBe(false);
  expect(refusal(parseBullsConfig({ ...words, length: 6 }))).toMatch(/four or five letters/);
});

test('the easy duellist goes on to a rare word once it has tried the familiar ones', () => {
  const tried = ['SANE', 'BRAT', 'BRAY', 'BRAG', 'BRAN'];
  const clues = tried.map((guess) => ({ guess, ...score('BRAD', guess) }));
  const guess = new Coach().duelGuess({ rules: words, hard: false, clues }, 'easy', 'any');
  expect(guess).toMatch(/^BRA/);
  expect(vocabularyOf(words).rare).toContain(guess);
});

test('saved word games open in a program that has not asked for words', async () => {
  vi.resetModules();
  const { Session, memoryStore } = await import('../../public/index.ts');
  const games = await import('../../public/bulls-and-cows.ts');
  const clues = [];
  for (const game of [games.bullsGame, games.dailyGame]) {
    const store = memoryStore();
    const text = readFileSync(new URL(`fixtures/${game.id}.v2.json`, import.meta.url), 'utf8');
    await store.swap(`${game.id}/playing/words`, undefined, text);
    const session = await Session.open(game, { store, now: () => '2026-12-31T12:00:00Z' });
    clues.push(...session.snapshot().view.clues.map(games.formatClue));
  }
  expect(clues).toMatchInlineSnapshot(`
    [
      "RATE=1/1",
      "LION=0/1",
      "CRANE=0/3",
    ]
  `);
});

test('11 to 16 symbols go on with A to F', () => {
  expect(unwrap(parseGuess(HEX, 'c0fe'))).toBe('C0FE');
  expect(refusal(parseGuess({ ...HEX, symbols: 12 }, 'c0fe'))).toBe(
    'A guess cannot hold C; use 0 to B.',
  );
  expect(listCandidates(HEX, unwrap(parseClueLine(HEX, 'abab=0/4')))).toEqual(['BABA']);
  expect(unwrap(openChallenge(sealChallenge('0A3F')))).toBe('0A3F');
});
