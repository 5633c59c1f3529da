import { describe, expect, test } from 'vitest';
import { calls, refusal, view, viewOf } from '../../../../tests/night.ts';
import { unwrap } from '../../../result.ts';
import { formatOf } from '../../format-of.ts';
import { parsePattern } from '../../patterns/parse.ts';
import { standingOf } from '../../tickets/card.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { nightGame } from '../game.ts';
import { markedMove, planMove } from '../move-text.ts';

const items = Array.from({ length: 12 }, (_, at) => ({
  face: `${7 * (at + 1)}`,
  questions: [`7 × ${at + 1}`],
}));
const QUIZ = { deck: { title: 'Sevens', items }, series: 'fair' };
const MEETING = { ...QUIZ, deck: { items: items.map(({ face }) => `w${face}`) }, noCaller: true };
const ANN = [1, 'join Ann'];
const cardOf = (night, serial) => dealTicket(formatOf(view(night)), 'fair', serial);

describe('questions', () => {
  const order = view(QUIZ, ...calls(12), 'reveal').called;
  const line = unwrap(parsePattern(formatOf(view(QUIZ)), 'line'));
  const { wonAt } = standingOf(cardOf(QUIZ, 9996), line, order);

  test('keep their answers back until the host shows them', () => {
    const asked = order.slice(0, 2).map((ball) => `7 × ${ball}`);
    expect(view(QUIZ, ...calls(2))).toMatchObject({
      called: [],
      asked,
      host: { hidden: order.slice(0, 2) },
    });
    const shown = view(QUIZ, ...calls(2), 'reveal');
    expect(shown).toMatchObject({ called: order.slice(0, 2), question: asked[1] });
    expect(shown.asked).toBeUndefined();
    expect(view(QUIZ, ...calls(2), 'undo').asked).toEqual(asked.slice(0, 1));
    expect(view(QUIZ, ...calls(2), 'end').called).toEqual(order.slice(0, 2));
    expect(refusal(QUIZ, 'reveal')).toMatch('No question');
  });

  test('tell a guest nothing but the question', () => {
    const seen = (ball) => viewOf(1, QUIZ, ANN, `call ${ball}`, 'show 9996', [1, 'claim']);
    expect({ ...seen(3), asked: ['7 × 4'] }).toEqual(seen(4));
    expect(JSON.stringify(seen(3)).match(/7 ×/g)).toHaveLength(1);
    expect(refusal(QUIZ, 'call', 'claim 1')).toMatch('once the answers are shown');
  });

  test('hold a claim, and judge it by what had been asked when it was made', () => {
    const claimedAt = (call, night = QUIZ) =>
      view(night, ANN, ...calls(call), [1, 'claim'], 'call', 'reveal');
    expect(claimedAt(wonAt).winners).toEqual([{ prize: 0, serial: 9996, name: 'Ann', wonAt }]);
    expect(claimedAt(wonAt, { ...QUIZ, lastBall: true }).winners).toHaveLength(1);
    expect(claimedAt(wonAt - 1).winners).toEqual([]);
    const waiting = [ANN, ...calls(wonAt), [1, 'claim']];
    expect(viewOf('audience', QUIZ, ...waiting).shouts).toEqual([{ serial: 9996 }]);
    expect(refusal(QUIZ, ...waiting, 'next')).toMatch('is waiting');
    expect(view(QUIZ, ...waiting, 'close').winners).toHaveLength(1);
  });

  test('do not refuse a winner’s other cards, nor one card twice', () => {
    const twice = (call) => [...calls(call), [1, 'claim'], 'call', [1, 'claim'], 'reveal'];
    const won = view(QUIZ, 'cards-each 6', ANN, ...twice(wonAt));
    expect(won.winners).not.toEqual([]);
    expect(won.refused).toBeUndefined();
    expect(view(QUIZ, ANN, ...twice(1)).refused).toEqual([{ serial: 9996, calls: 2 }]);
  });

  test('name faces in a verdict', () => {
    const verdict = (call) => view(QUIZ, ANN, ...calls(call), 'reveal', 'show 9996').shown.message;
    expect(verdict(wonAt)).toBe(`Card 9996 won on call ${wonAt}, with “${7 * order[wonAt - 1]}”.`);
    expect(verdict(wonAt - 1)).toMatch(/^Card 9996 still needs “\d+”\.$/);
  });
});

describe('with no caller', () => {
  const [top] = cardOf(MEETING, 9996);
  const marked = [1, markedMove(9996, top)];

  test('the host accepts or declines what a guest has marked', () => {
    expect(view(MEETING, ANN, marked)).toMatchObject({
      winners: [],
      shouts: [{ serial: 9996, name: 'Ann', marks: top }],
    });
    const accepted = view(MEETING, ANN, marked, 'accept 9996');
    expect(accepted).toMatchObject({ message: 'Line: won by Ann (card 9996).', called: top });
    expect(refusal(MEETING, ANN, marked, 'decline 9996', 'accept 9996')).toMatch(
      'no claim waiting',
    );
    expect(refusal(MEETING, ANN, marked, [1, 'accept 9996'])).toMatch('host');
  });

  test('marks must make the pattern, on a card of one’s own', () => {
    expect(refusal(MEETING, ANN, [1, markedMove(9996, top.slice(1))])).toMatch('still needs “w');
    expect(refusal(MEETING, ANN, [1, markedMove(9995, top)])).toMatch('9995');
    expect(refusal(MEETING, ANN, [1, markedMove(9996, Array(99).fill(top).flat())])).toMatch(
      'up to 300 characters',
    );
  });

  test('a paper card that is accepted too shares the prize', () => {
    const paper = markedMove(2, cardOf(MEETING, 2)[1], 'accept');
    expect(view(MEETING, ANN, marked, 'accept 9996', paper).message).toMatch('shared');
  });

  test('nothing is called', () => {
    for (const move of ['call', 'undo', 'claim 1'])
      expect(refusal(MEETING, move)).toMatch('no caller');
    expect(nightGame.parseConfig({ noCaller: true }).problem.message).toMatch('with a deck');
  });
});

test('a programme holds each deck once, and every game has it', () => {
  const games = [{ deck: QUIZ.deck }, 'us75', { deck: QUIZ.deck, free: true }];
  const config = unwrap(nightGame.parseConfig({ games }));
  const { unplayed } = view(config).host;
  for (const text of [JSON.stringify(config), planMove(unplayed)])
    expect(text.match(/Sevens/g)).toHaveLength(1);
  const third = view({}, planMove(unplayed), 'end', 'next', 'end', 'next');
  expect(third.host.deck).toEqual(QUIZ.deck);
});

test('a night refuses the series code of another deck’s cards', () => {
  const { fingerprint } = formatOf(view(QUIZ));
  expect(view({ ...QUIZ, series: `x@${fingerprint}` }).series).toBe('x');
  expect(nightGame.parseConfig({ ...QUIZ, series: 'x@00000000' }).problem.code).toBe('other-deck');
  expect(refusal(QUIZ, 'series x@00000000')).toMatch('from deck 00000000');
});
