import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { calls, finishOrder, view } from '../../../tests/night.ts';
import { winnersAsCsv } from './files/winners-csv.ts';
import { describeVerdict } from './judging/verdict.ts';
import { warnOfClosing, warnOfEnding } from './warnings.ts';
import { describeCards, describeCorrected, describeNight, nameGame } from './words.ts';

afterEach(() => loadLanguage('en'));

/** A view as a room sends it. */
const sent = (...night) => JSON.parse(JSON.stringify(view(...night)));

test('a game is numbered among the others, if there are any', () => {
  expect([['uk90'], ['uk90', 'us75']].map((games) => say(nameGame(view({ games }))))).toEqual([
    'Game 1 · 90-ball',
    'Game 1 of 2 · 90-ball',
  ]);
});

test.each([
  [[], 'any card can win'],
  [['cards 50'], '50 cards in play'],
  [['cards 50', 'sell 1-9, 20'], '10 cards in play'],
])('after %j, %s', (moves, cards) => {
  expect(say(describeCards(view({ series: 'fair' }, ...moves)))).toBe(`Series fair, ${cards}.`);
});

test('a host hears what ending or closing would leave undone', () => {
  const night = view({ games: ['uk90: line, full', 'us75'] }, 'call', 'next', 'award');
  expect(say(warnOfEnding(night, [4, 9]))).toMatch(
    /^Nobody has won: Line\. Full house: 2 cards have it, unclaimed\. Ending/,
  );
  expect(say(warnOfClosing(night))).toMatch(
    /^Game 1 will end as it stands\. 1 planned game will not/,
  );
  expect(say(warnOfClosing(view({}, 'end')))).toMatch(/^A closed night/);
});

test.each([
  ['et', ['Mari'], 'Täismäng: 1. hõikega võitis Mari.'],
  ['et', ['Mari', 'Jaan'], 'Täismäng: 1. hõikega jagasid võitu Mari ja Jaan.'],
  ['es', ['Ana', 'Inés'], 'Bingo: comparten el premio Ana e Inés en el turno 1.'],
])('in %s, a win by %j is told from the data', async (language, names, told) => {
  await loadLanguage(language);
  const night = sent({ games: ['uk90: full'] }, 'call', ...names.map((name) => `award ${name}`));
  expect(say(describeNight(night))).toBe(told);
  expect(night.message).toMatch(/^Full house: (won|shared) by/);
});

test('a correction is news in any language until the next ball', async () => {
  await loadLanguage('et');
  const moves = ['call 13', 'correct 13 to 31'];
  expect(say(describeCorrected(sent({}, ...moves)))).toBe('Parandus: 1. pall oli 31, mitte 13.');
  expect(sent({}, ...moves).corrected).toBe('Correction: call 1 was 31, not 13.');
  expect(describeCorrected(sent({}, ...moves, 'call 2'))).toBeUndefined();
});

test('a card on show is judged in the language of whoever reads it, and the view has no phrase', async () => {
  await loadLanguage('es');
  const settings = { format: 'speed30' };
  const order = finishOrder(settings, 20);
  const [first, last] = [order[0], order.at(-1)];
  const night = sent(settings, ...calls(30), `claim ${last.serial}`, `show ${first.serial}`);
  expect(say(describeVerdict(night.shown))).toBe(
    `El cartón ${first.serial} ganó con la ${first.wonAt}.ª bola, el ${night.called[first.wonAt - 1]}. Pierde el premio el cartón ${last.serial}, que ganó en el turno ${last.wonAt}.`,
  );
  expect(night.shown.message).toMatch(/It takes the prize from card/);
  expect(JSON.stringify(night)).not.toMatch(/"id":"\w+\./);
});

test("the winners' CSV is in the reader's language", async () => {
  await loadLanguage('et');
  const night = view({ games: ['uk90: full = Tort'] }, 'call 7', 'award Mari');
  expect(winnersAsCsv(night, say).split('\n')).toEqual([
    '\uFEFFMäng;Formaat;Võit;Auhind;Kaart;Nimi;Mitmenda hõikega;Pall;Võidu jagajaid',
    '1;90 palli bingo;Täismäng;Tort;;Mari;1;7;1',
    '',
  ]);
});
