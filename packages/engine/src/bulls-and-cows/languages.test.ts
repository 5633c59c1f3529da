import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { tryMoves } from '../../tests/playing.ts';
import { tagOptions } from '../options.ts';
import { unwrap } from '../result.ts';
import { parseClues, remarkOnRepeat } from './clues.ts';
import { Coach } from './coach/coach.ts';
import { formatLuck } from './coach/verdicts.ts';
import { nameVariant, ROUND_OPTIONS } from './config.ts';
import { bullsGame, describeRound } from './game.ts';
import { RULE_SETS } from './rules.ts';
import { formatGuesses } from './words.ts';

const { classic } = RULE_SETS;
const consult = (...texts) =>
  unwrap(
    new Coach().consult({ rules: classic, hard: false, clues: unwrap(parseClues(classic, texts)) }),
  );

afterEach(() => loadLanguage('en'));

test.each([
  ['et', ['5678=0/0'], 'Salakoodis puuduvad 5, 6, 7 ja 8.'],
  ['et', ['1234=0/3', '5678=0/1'], 'Salakoodis puudub 9.'],
  ['et', ['5678=0/0', '2567=1/0'], '2 on kindlasti esimesel kohal.'],
  ['es', ['5678=0/0'], 'En el secreto no pueden estar 5, 6, 7 y 8.'],
  ['es', ['1234=0/3', '5678=0/1'], 'En el secreto no puede estar 9.'],
  ['es', ['5678=0/0', '2567=1/0'], 'El 2 tiene que ir en la primera posición.'],
])('in %s, %j tells first that %s', async (language, clues, sentence) => {
  const { deductions } = consult(...clues);
  await loadLanguage(language);
  const advice = consult(...clues);
  expect(say(advice.findings[0])).toBe(sentence);
  expect(advice.deductions).toEqual(deductions);
});

test('a view is said from its data, and keeps its English', async () => {
  await loadLanguage('es');
  const moves = ['coach on', 'guess 5678', 'guess 5679'];
  const view = bullsGame.view(unwrap(tryMoves(bullsGame, { secret: '1234' }, ...moves)), 0);
  expect(view.message).toBe('5679 does not fit clue 1: 5678 would have got 3 bulls, 0 cows.');
  expect(say(describeRound(view))).toBe(
    '5679 no encaja con la pista 1: 5678 habría dado 3 toros, 0 vacas.',
  );
});

test('a player called You is not the reader', async () => {
  await loadLanguage('es');
  const clues = [{ guess: '1234' }, { guess: '1234' }];
  expect(say(remarkOnRepeat(clues))).toBe('Ya probaste 1234 en el intento 1.');
  expect(say(remarkOnRepeat(clues, 'You'))).toBe('You ya probó 1234 en el intento 1.');
});

test('tags are shown in the language, and published in English', async () => {
  await loadLanguage('et');
  const config = { ...classic, hard: true, guesses: 1 };
  expect(say(nameVariant(config))).toBe('klassika, raske, kuni 1 pakkumine');
  expect(tagOptions(ROUND_OPTIONS, config)).toEqual(['classic', 'hard', '1-guess limit']);
});

test('figures take the decimal comma', async () => {
  await loadLanguage('et');
  const figures = [formatGuesses(0.001), formatLuck(-1.1), formatLuck(-0.001)];
  expect(figures.map(say)).toEqual(['<0,01', '−1,10', '0,00']);
});
