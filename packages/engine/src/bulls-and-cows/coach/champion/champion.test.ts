import { expect, test } from 'vitest';
import { codesOf, fitting, groupsOf } from '../../../../tests/reference.ts';
import { listCandidates } from '../../candidates.ts';
import { parseClueLine } from '../../clues.ts';
import { parseGuess } from '../../code.ts';
import { RULE_SETS } from '../../rules.ts';
import { score } from '../../score.ts';
import { loadWords } from '../../vocabulary/vocabulary.ts';
import { Coach } from '../coach.ts';

const { classic } = RULE_SETS;
const coach = new Coach();
const cluesOf = (line) => parseClueLine(classic, line).value;
const play = (clues, theirs, seed = 'a', level = 'champion') =>
  coach.duelGuess({ rules: classic, hard: false, clues }, level, seed, {
    secret: '2381',
    clues: cluesOf(theirs),
  });

// Twelve secrets fit, and only a guess with a 0, which cannot hit, takes the fewest guesses.
const TWELVE = cluesOf('1234=1/1 5149=0/1 1947=0/1 1837=0/2');
const SURE = '2384=3/0 4567=0/0 2389=3/0';

test('it plays safe while it is ahead, and gambles when the rival will hit next', () => {
  expect(play(TWELVE, SURE, 'a', 'perfect')).toContain('0');
  expect(play(TWELVE, '5679=0/0')).toContain('0');
  expect(listCandidates(classic, TWELVE)).toContain(play(TWELVE, SURE));
  const early = cluesOf('1234=0/1');
  expect(listCandidates(classic, early)).toContain(play(early, SURE));
});

test('against a rival with two secrets left, no guess has a better chance', () => {
  const theirs = '2384=3/0 4567=0/0';
  expect(listCandidates(classic, cluesOf(theirs))).toHaveLength(2);
  const guesses = codesOf(RULE_SETS.moo);
  for (const clues of [TWELVE.slice(0, 3), cluesOf('1234=1/2 1356=1/1')]) {
    const secrets = fitting(codesOf(classic), clues);
    // A hit now wins. Half the time there is one more guess, which hits one secret of each group.
    const wins = (guess) =>
      (secrets.includes(guess) ? 0.5 : 0) + groupsOf(secrets, guess).length / 2;
    expect(wins(play(clues, theirs))).toBe(Math.max(...guesses.map(wins)));
  }
});

test('its choice among equal guesses varies with the seed', () => {
  const guesses = [...'abcdefgh'].map((seed) => play(cluesOf('1234=0/4'), '5678=0/1', seed));
  expect(new Set(guesses).size).toBeGreaterThan(3);
});

test.each([
  [RULE_SETS.words, 'WORD', 'GAME'],
  [{ length: 5, symbols: 12, repeats: true }, 'A0B07', '11234'],
  [{ length: 1, symbols: 16, repeats: false }, 'C', '7'],
])('it finds a secret under %o', async (rules, target, secret) => {
  await loadWords(rules);
  const clues = [];
  while (clues.at(-1)?.guess !== target) {
    const guess = coach.duelGuess({ rules, hard: false, clues }, 'champion', 'a', {
      secret,
      clues: [],
    });
    expect(parseGuess(rules, guess).ok).toBe(true);
    expect(clues.map((clue) => clue.guess)).not.toContain(guess);
    clues.push({ guess, ...score(target, guess) });
  }
});
