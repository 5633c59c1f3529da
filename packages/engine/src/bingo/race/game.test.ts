import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { playMove } from '../../game.ts';
import { unwrap } from '../../result.ts';
import { finish } from '../../steps.ts';
import { oddsOf } from '../odds/odds.ts';
import { raceChanceSteps } from './chance.ts';
import { changeRace, parseRaceConfig, secondsPerBall } from './config.ts';
import { raceGame } from './game.ts';
import type { RaceState } from './state.ts';
import { describeFinish, describeWinner } from './words.ts';

const configOf = (settings: object) => unwrap(parseRaceConfig(settings));
const start = (seed: string, settings = {}) => raceGame.start(configOf(settings), seed);
const view = (state: RaceState) => raceGame.view(state, 0);
const play = (state: RaceState, ...moves: string[]) =>
  moves.reduce((before, move) => unwrap(playMove(raceGame, before, move)), state);
const next = (balls: number) => Array<string>(balls).fill('next');
const marks = (...balls: number[]) => balls.map((ball) => `mark ${ball}`);
const deckOf = (count: number) => ({ items: [...Array(count).keys()].map((n) => `word ${n}`) });

function ending(state: RaceState) {
  const seen = view(state);
  const words = [
    describeWinner(seen, seen.result!),
    describeFinish(state.config, seen, seen.result!),
  ];
  return words.map(inEnglish).join(' ');
}

function waitOut(state: RaceState): RaceState {
  return raceGame.isOver(state) ? state : waitOut(play(state, 'beat'));
}

// Under this seed, the first card's last column and one of Fox's lines are complete on call 30.
const TIE = play(start('a'), ...next(30));
const COLUMN = [63, 66, 62, 71, 67];

test('a tie goes to whoever calls first', () => {
  const marked = play(TIE, ...marks(...COLUMN));
  expect(
    view(marked)
      .runners.map(({ toGo }) => toGo)
      .slice(0, 2),
  ).toEqual([0, 1]);
  expect(ending(play(marked, 'beat', 'beat', 'beat', 'bingo'))).toBe(
    'Bingo! You won on call 30. Fox was complete too, but you called first.',
  );
  const lost = waitOut(play(marked, 'unmark 66 1'));
  expect(ending(lost)).toBe(
    'Fox won on call 30. Your card 1 was complete on that very call. You had 4 seconds to call it. You had not marked 66.',
  );
  expect(view(lost).result!.card.prizes[0]).toMatchObject({ won: true });
  expect(play(TIE, 'next')).toMatchObject({ beat: lost.beat, winner: lost.winner });
});

test('a pattern must be both called and marked, and a false call costs two balls', () => {
  expect(view(play(TIE, ...marks(63, 66), 'bingo')).sitsOut).toBe(2);
  const early = play(start('a'), ...next(20), ...marks(...COLUMN), 'bingo');
  expect(early.marks[0]).toEqual([66, 67]);
  for (const move of ['mark 63', 'bingo']) {
    const refused = playMove(raceGame, play(early, 'next'), move);
    expect(refused).toMatchObject({ problem: { code: 'sitting-out' } });
  }
  expect(play(early, 'next', 'next', 'mark 63').marks[0]).toContain(63);
});

test('six cards on 90 balls are a strip, and so are each rival’s', () => {
  const { tickets, rivals } = start('a', { format: 'uk90', cards: 6 });
  for (const hand of [tickets, ...rivals.map((rival) => rival.tickets)]) {
    expect(new Set(hand.flat(2).filter(Boolean)).size).toBe(90);
  }
});

test('an answer shows with the next question, and counts before then', () => {
  const items = [...'abcdefghi'].map((face) => ({ face, questions: [`After ${face}?`] }));
  const first = play(start('a', { deck: { items }, cards: 1, pattern: 'full' }), 'beat');
  const [ball] = first.draw;
  const question = items[ball! - 1]!.questions[0];
  expect(view(first)).toMatchObject({ calls: 1, called: [], asking: { question } });
  expect(JSON.stringify(view(first)).match(/After/g)).toHaveLength(1);
  expect(view(play(first, 'next'))).toMatchObject({ called: [ball], answered: question });
  const last = play(first, ...next(8), ...marks(...first.draw), 'bingo');
  expect(view(last)).toMatchObject({ called: first.draw, result: { winner: 'player' } });
  expect(secondsPerBall(first.config)).toBe(8);
});

test('a deck’s id needs its deck', () => {
  const { format } = configOf({ deck: deckOf(9) });
  expect(parseRaceConfig({ format }).ok).toBe(false);
  expect(parseRaceConfig({ format, deck: deckOf(10) }).ok).toBe(false);
});

test('other cards keep the settings, and the pattern if they have it', () => {
  const kite = configOf({ pattern: 'kite', cards: 6 });
  const small = changeRace(kite, { format: undefined, deck: deckOf(9) });
  expect(small).toMatchObject({ pattern: 'line', cards: 6 });
  const numbers = changeRace({ ...small, pattern: 'full' }, { format: 'uk90', deck: undefined });
  expect(numbers).toEqual({ ...kite, format: 'uk90', pattern: 'full' });
});

test.each([
  { format: 'shutter80', cards: 1, rivals: 1 },
  { format: 'us75', pattern: 'corners', cards: 1, rivals: 1 },
])('against one card, the chance is a half and half of the ties: %o', (settings) => {
  const config = configOf(settings);
  const { tieRate } = oddsOf({ ...config, tickets: 2, balls: 1 });
  const { probability, error } = finish(raceChanceSteps(config));
  expect(probability).toBeCloseTo((1 + tieRate) / 2, 10);
  expect(error).toBe(0);
});
