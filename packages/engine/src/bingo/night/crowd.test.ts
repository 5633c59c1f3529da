import { describe, expect, test, vi } from 'vitest';
import { inEnglish, list } from '@parlour/messages';
import { Stream } from '@parlour/rng/stream';
import { playMove } from '../../game.ts';
import { unwrap } from '../../result.ts';
import { nightGame } from './game.ts';
import { nextView } from './next-view.ts';
import { winsOf } from './wins.ts';
import { nameEachWinner } from './words.ts';

const ANY_ONE = 'X../.../... anywhere';
const DRUM = Array.from({ length: 30 }, (_, at) => `call ${at + 1}`);
const items = [...'abcdefghi'].map((face) => ({ face, questions: [`after ${face}`] }));

const play = (state, text, by = 0) => unwrap(playMove(nightGame, state, text, by));
const view = (state, viewer = 'audience') => nightGame.view(state, viewer);
const seats = (count) => Array.from({ length: count }, (_, at) => at + 1);
const size = (state) => JSON.stringify(view(state)).length;
const watchedBy = (read) => (entry) =>
  new Proxy(entry, { get: (target, key) => (read.add(target), target[key]) });

function hall(config, guests, ...moves) {
  const empty = nightGame.start(unwrap(nightGame.parseConfig(config)), 'crowd');
  const full = seats(guests).reduce((state, seat) => play(state, 'join Guest', seat), empty);
  return moves.reduce((state, move) => play(state, move), full);
}

/** The night after each claim that is taken, from the first seat on. */
function claims(state, text = () => 'claim') {
  return seats(state.guests.length).flatMap((seat) => {
    const claimed = playMove(nightGame, state, text(seat), seat);
    return claimed.ok ? { seat, state: (state = claimed.value) } : [];
  });
}

/** How often a phone that follows every event has to ask, checking each view that it works out. */
function follow(seat, states) {
  let [shown, asked] = [view(states[0], seat), 0];
  for (const state of states) {
    const next = nextView(shown, view(state));
    if (next) expect(next).toEqual(view(state, seat));
    else asked++;
    shown = next ?? view(state, seat);
  }
  return asked;
}

describe('a tie of a crowd', () => {
  const config = { lastBall: true, prices: { currency: 'EUR' } };
  const start = hall({ ...config, games: ['speed30: full = 100'] }, 300, ...DRUM);
  const won = claims(start);
  const [end, last] = [won.at(-1).state, won.at(-1).seat];
  const states = [start, ...won.map(({ state }) => state)];

  test('is whole for the host, and no longer for the audience as it grows', () => {
    const { winners } = view(end, 0);
    expect(winners.map(({ serial }) => serial)).toEqual(won.map(({ seat }) => 9997 - seat));
    expect(winners.length).toBeGreaterThan(70);
    expect(winners.reduce((sum, { paid }) => sum + paid, 0)).toBe(10_000);
    expect(view(won[19].state).winners).toEqual(view(won[19].state, 0).winners);
    expect(size(end)).toBeLessThan(size(won[19].state));
    expect(view(end).message).toBe(`Full house: shared by ${won.length} cards on call 30.`);
    expect(inEnglish(list(nameEachWinner(view(end), 0)))).toMatch(` and ${won.length - 8} others`);
  });

  test('tells each winner their share, in this game and the next', () => {
    const next = play(play(end, 'end'), 'again');
    for (const { serial, paid } of view(end, 0).winners)
      for (const state of [end, next])
        expect(winsOf(view(state, 9997 - serial))).toMatchObject([
          { serial, paid, isShared: true },
        ]);
  });

  test('has a phone ask only when it joins the crowd', () => {
    const loser = seats(300).find((seat) => !won.some((win) => win.seat === seat));
    const withdrawn = play(end, 'withdraw 31');
    expect(winsOf(view(withdrawn, won[30].seat))).toEqual([]);
    const phones = [loser, won[0].seat, won[10].seat, won[30].seat, last];
    expect(phones.map((seat) => follow(seat, [...states, withdrawn]))).toEqual([0, 0, 0, 1, 1]);
  });

  test('has only its winners ask in the next game, and any phone that missed a move', () => {
    const ended = play(end, 'end');
    const next = play(ended, 'again');
    for (const seat of seats(300)) {
      const hasWon = won.some((win) => win.seat === seat);
      const derived = nextView(view(ended, seat), view(next), true);
      expect(derived).toEqual(hasWon ? undefined : view(next, seat));
      expect(nextView(view(start, seat), view(next), false)).toBeUndefined();
    }
  });

  test('that a correction takes back is counted, and each of its guests told', () => {
    const struck = play(end, 'strike 30');
    expect(view(struck).corrected).toBe(view(struck, 0).corrected);
    expect(size(struck)).toBeLessThan(size(won[19].state));
    expect(view(struck, last).corrections[0].lost.at(-1).serial).toBe(9997 - last);
    expect(follow(last, [end, struck, play(struck, 'call 30')])).toBe(1);
  });

  test('is drawn by lot among all of it', () => {
    const tied = claims(
      hall({ ...config, games: ['speed30 draw-ties: full = 100'] }, 150, ...DRUM),
    );
    const drawn = play(tied.at(-1).state, 'draw-lots');
    expect(view(drawn).winners).toEqual(view(drawn, 0).winners);
    expect(view(drawn).message).toMatch(`from ${tied.length} that tied`);
    expect(view(drawn).outdrawn.length).toBeLessThanOrEqual(8);
    expect(follow(tied.at(-1).seat, [tied.at(-1).state, drawn])).toBe(0);
  });

  test('is not read again for a claim or a view', () => {
    const read = new Set();
    const watched = watchedBy(read);
    const { game, guests, ...rest } = won.at(-2).state;
    const state = {
      ...rest,
      guests: guests.map(watched),
      game: { ...game, claims: game.claims.map(watched) },
    };
    // The first use of each list makes its index.
    view(play(state, 'join Bo', 301), 1);
    play(state, `claim ${9997 - last}`);
    read.clear();
    view(play(play(state, 'join Bo', 301), 'claim', last), last);
    expect(playMove(nightGame, state, 'claim', won[40].seat).problem.code).toBe('claimed');
    expect(read.size).toBeLessThan(25);
  });
});

test('claims that wait for an answer, and those that it fails, are abridged too', () => {
  const waiting = claims(hall({ deck: { items }, pattern: 'full' }, 60, 'call'));
  const states = waiting.map(({ state }) => state);
  const failed = play(states.at(-1), 'reveal');
  expect(view(states.at(-1), 0).shouts).toHaveLength(60);
  expect(view(states.at(-1))).toMatchObject({ allShouts: { count: 60 }, shouts: { length: 8 } });
  expect(view(failed)).toMatchObject({ allRefused: { count: 60 }, refused: { length: 8 } });
  expect(view(failed, 50).refused.at(-1)).toEqual({ serial: 9947, calls: 1 });
  expect(follow(50, [...states, failed, play(failed, 'call')])).toBe(2);
});

test('with no caller, a phone in a crowd hears that its card is accepted', () => {
  const start = hall({ deck: { items }, pattern: ANY_ONE, noCaller: true }, 30);
  let { state } = claims(start, (seat) => `marked ${9997 - seat} 1`).at(-1);
  const states = [
    state,
    ...seats(30).map((seat) => (state = play(state, `accept ${9997 - seat}`))),
  ];
  expect(follow(25, states)).toBe(1);
  expect(winsOf(view(state, 25))).toHaveLength(1);
});

test('with no caller, a card that is shown again keeps its turn, and the others are not read', () => {
  const start = hall({ deck: { items }, pattern: ANY_ONE, noCaller: true }, 60);
  const { game, ...rest } = claims(start, (seat) => `marked ${9997 - seat} 1`).at(-1).state;
  const read = new Set();
  let state = { ...rest, game: { ...game, shouts: game.shouts.map(watchedBy(read)) } };
  view(state);
  read.clear();
  for (const seat of [1, 30]) view((state = play(state, `marked ${9997 - seat} 1,2`, seat)), seat);
  expect(read.size).toBeLessThan(12);
  expect(view(state, 0).shouts).toHaveLength(60);
  expect(view(state, 0).shouts[0].marks.toSorted()).toEqual([1, 2]);
});

test.each([
  ['speed30', { format: 'speed30' }],
  ['a deck', { deck: { items: [...'abcdefghijklmnopqrstuvwxyz'] }, size: 3 }],
])('a claim in %s reads the words of one card, not of its series', (_, config) => {
  const state = hall(config, 2, 'call');
  playMove(nightGame, state, 'claim', 1);
  const reads = vi.spyOn(Stream.prototype, 'wordsAt');
  expect(playMove(nightGame, state, 'claim', 2).problem.code).toBe('not-won');
  const words = reads.mock.calls.reduce((sum, [, count]) => sum + count, 0);
  reads.mockRestore();
  expect(words).toBeGreaterThan(0);
  expect(words).toBeLessThan(100);
});

test('the last four cards of the series go to phones when no others are left', () => {
  const state = hall({ cards: 9994 }, 6);
  expect(state.guests.flatMap(({ serials }) => serials)).toEqual([
    9996, 9995, 10_000, 9999, 9998, 9997,
  ]);
  expect(view(state)).toMatchObject({ phoneCards: [[9995, 10_000]], phonesFrom: 9995 });
  expect(playMove(nightGame, state, 'join Bo', 7).problem.code).toBe('full');
});
