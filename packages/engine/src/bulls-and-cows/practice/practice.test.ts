import { inEnglish } from '@parlour/messages';
import { beforeAll, expect, test } from 'vitest';
import { bullsMove } from '../../../tests/bulls-contract.ts';
import { recordsOf } from '../../../tests/records.ts';
import { testContract } from '../../contract.ts';
import { playMove } from '../../game.ts';
import { unwrap } from '../../result.ts';
import { Session } from '../../session.ts';
import { memoryStore } from '../../store.ts';
import { findClash, formatClue } from '../clues.ts';
import { Coach } from '../coach/coach.ts';
import { allCodes } from '../codes.ts';
import { bullsGame } from '../game.ts';
import { RULE_SETS, secretDigits } from '../rules.ts';
import { loadWords, vocabularyOf } from '../vocabulary/vocabulary.ts';
import { gradePuzzle } from './difficulty.ts';
import { puzzleGame } from './game.ts';
import { makePuzzle } from './puzzle.ts';
import { describeSlip, findSlip } from './slip.ts';

beforeAll(loadWords);

testContract(test, {
  game: puzzleGame,
  configs: [{ rules: 'pegs', level: 'hard' }],
  moves: bullsMove('hint'),
  records: recordsOf(puzzleGame, import.meta.url),
  recordedView: { status: 'won', posed: 4, message: 'Solved in 2 tries.' },
});

test.each(Object.keys(RULE_SETS))(
  'under %s, each level leaves one answer and spares no clue',
  (name) => {
    const rules = RULE_SETS[name];
    const codes = rules.words
      ? Object.values(vocabularyOf(rules)).flat()
      : allCodes(rules, secretDigits(rules));
    const answers = (clues) => codes.filter((code) => !findClash(rules, clues, code));
    for (const level of ['easy', 'medium', 'hard']) {
      const { secret, clues } = makePuzzle(rules, level, 'parlour');
      expect(answers(clues)).toEqual([secret]);
      for (const spared of clues.keys()) {
        expect(answers(clues.toSpliced(spared, 1)).length).toBeGreaterThan(1);
      }
    }
  },
);

test("a seed's puzzles are frozen", () => {
  const puzzles = ['easy', 'medium', 'hard'].map((level) =>
    makePuzzle(RULE_SETS.classic, level, 's9').clues.map(formatClue).join(' '),
  );
  expect(puzzles).toEqual([
    '1369=0/1 7512=2/0 7598=1/1 9563=0/0',
    '1894=1/1 8245=0/3 1963=0/0 2371=0/2',
    '2751=0/3 1349=1/1 2471=0/2 9281=0/1 5467=0/2',
  ]);
});

test('a puzzle is easy if single clues settle each place, and hard if they settle none', () => {
  const grade = (first, second) => {
    const fits = (code) => Number(first.includes(code)) + 2 * Number(second.includes(code));
    return gradePuzzle(
      ['11', '12', '21', '22'].map((code) => ({ code, fits: fits(code) })),
      2,
    );
  };
  expect(grade(['11', '12'], ['11', '21'])).toBe('easy');
  expect(grade(['11', '22'], ['11', '12', '21'])).toBe('hard');
});

test('a wrong answer is told the clue that it breaks, and the third loses', () => {
  let state = puzzleGame.start(unwrap(puzzleGame.parseConfig({})), 's9');
  const messages = ['7824', '7815', '1234'].map((guess) => {
    state = unwrap(playMove(puzzleGame, state, `guess ${guess}`));
    return puzzleGame.view(state, 0).message;
  });
  expect(messages[0]).toMatch(/^7824 .* clue 1/);
  expect(messages[1]).toMatch(/^7815 .* clue 2/);
  expect(messages[2]).toMatch(/The secret was 7814/);
});

test('the costliest guess of the latest rounds is offered, until it has been tried again', async () => {
  const platform = { store: memoryStore(), now: () => '2026-12-31T10:00:00Z' };
  const play = async (config, ...guesses) => {
    const session = await Session.open(bullsGame, platform, { config, fresh: true });
    for (const guess of guesses) unwrap(await session.play(`guess ${guess}`));
  };
  const coach = new Coach();
  const find = () => findSlip(platform.store, async (round) => coach.review(round));
  expect(await find()).toBeUndefined();

  await play({ secret: '2381' }, '1234', '5678', '2813', '2381');
  const slip = await find();
  expect(slip.retry).toMatchObject({ secret: '2381', given: ['1234=0/3'] });
  expect(inEnglish(describeSlip(slip))).toBe(
    'With 220 secrets left, your guess 2 was 5678. It cost 0.54 guesses against the best.',
  );
  await play(slip.retry, '2381');
  expect(await find()).toBeUndefined();
});
