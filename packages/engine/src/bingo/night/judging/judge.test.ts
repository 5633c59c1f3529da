import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calls, finishOrder, refusal, view } from '../../../../tests/night.ts';
import { tryMoves } from '../../../../tests/playing.ts';
import { formatRecord, parseRecord } from '../../../record.ts';
import { unwrap } from '../../../result.ts';
import { closenessOf, unclaimedByPrize, unclaimedOf } from './closeness.ts';
import { nightGame } from '../game.ts';
import { judgeClaim } from './judge.ts';

const ROOM = { format: 'us75', prizes: ['line', 'line'] };
const HALL = { ...ROOM, cards: 50 };
const [first, second] = finishOrder(HALL, 50);
const JOIN = [1, 'join Ann'];

/** What the desk, the projector, a phone and the rules say of a card, which must be one thing. */
function verdictOn(settings, moves, serial) {
  const state = unwrap(tryMoves(nightGame, settings, ...moves));
  const asked = [0, 1, 'audience'].map((viewer) =>
    judgeClaim(nightGame.view(state, viewer), serial),
  );
  const { won, message } = view(settings, ...moves, `show ${serial}`).shown;
  for (const verdict of asked) expect(verdict).toMatchObject({ won, message });
  expect(refusal(settings, ...moves, `claim ${serial}`)).toBe(won ? undefined : message);
  return message;
}

describe('in a room', () => {
  test('with no paper cards, a card that nobody holds cannot win', () => {
    expect(verdictOn(ROOM, [JOIN, ...calls(75)], 37)).toBe(
      'Card 37 is not in play: no paper card is sold.',
    );
    expect(verdictOn(ROOM, [JOIN, 'cards 40', ...calls(75)], 37)).toMatch(/^Card 37 won/);
  });

  test.each([ROOM, HALL, { ...ROOM, series: 'uncounted' }])(
    "a removed guest's card cannot win (%#)",
    (settings) => {
      const moves = [JOIN, 'remove 1', ...calls(75)];
      expect(verdictOn(settings, moves, 9996)).toBe('Card 9996 is not in play.');
    },
  );

  test('a late card plays from the next game, unless the host lets it in', () => {
    const late = ['call', JOIN, ...calls(74)];
    expect(verdictOn(ROOM, late, 9996)).toMatch(/plays from the next game/);
    expect(closenessOf(view(ROOM, ...late))).toBeUndefined();
    expect(verdictOn(ROOM, [...late, 'admit 1'], 9996)).toMatch(/^Card 9996 won/);
    expect(verdictOn(ROOM, [...late, 'end', 'again', ...calls(75)], 9996)).toMatch(
      /^Card 9996 won/,
    );
    expect(refusal(ROOM, JOIN, 'admit 1')).toBe('Ann is not waiting for the next game.');
    expect(refusal(ROOM, ...late, [1, 'admit 1'])).toBe('Only the host can do that.');
  });

  test('a card that was dealt complete cannot win even then', () => {
    const moves = [...calls(75), JOIN, 'admit all'];
    expect(verdictOn(ROOM, moves, 9996)).toBe('Card 9996 was already complete when it was dealt.');
    const hall = view(ROOM, ...moves);
    expect(unclaimedOf(hall, closenessOf(hall))).toEqual([]);
  });

  test('a crowd that comes late adds little to what every phone is sent', () => {
    const joins = Array.from({ length: 300 }, (_, index) => [index + 1, 'join Ann']);
    expect(view(ROOM, 'call', ...joins)).toMatchObject({
      late: [{ first: 9697, last: 9996, calls: 1 }],
      waiting: [[9697, 9996]],
    });
  });
});

describe('two houses', () => {
  const [claimFirst, claimSecond] = [first, second].map(({ serial }) => `claim ${serial}`);

  test('do not go to one card by way of the previous prize', () => {
    const moves = [...calls(75), 'next', claimFirst, 'back'];
    expect(verdictOn(HALL, moves, first.serial)).toMatch(/already been paid for this pattern/);
  });

  test('nor by way of a beaten claim that comes back', () => {
    const moves = [
      ...calls(75),
      claimSecond,
      claimFirst,
      'next',
      claimSecond,
      'back',
      'withdraw 1',
    ];
    expect(view(HALL, ...moves).winners).toMatchObject([{ prize: 1, serial: second.serial }]);
  });
});

test('a card that would displace a winner says so, and the host is told afterwards', () => {
  const moves = [...calls(75), `claim ${second.serial} Jo`];
  expect(verdictOn(HALL, moves, first.serial)).toContain(
    `It takes the prize from Jo (card ${second.serial}), who won on call ${second.wonAt}.`,
  );
  expect(view(HALL, ...moves, `claim ${first.serial}`).host.beaten).toMatchObject([{ name: 'Jo' }]);
});

test('a beaten claim does not come back once its card is out of play', () => {
  const moves = [...calls(75), `claim ${second.serial}`, `claim ${first.serial}`];
  expect(view(HALL, ...moves, `sell ${first.serial}`, 'withdraw 1').winners).toEqual([]);
});

test('a false claim leaves the projector when the prize is awarded, and a true one stays', () => {
  const shownAfter = (serial, move) =>
    view(HALL, ...calls(first.wonAt), `show ${serial}`, move).shown?.serial;
  expect(shownAfter(second.serial, `claim ${first.serial}`)).toBeUndefined();
  expect(shownAfter(second.serial, 'award Jo')).toBeUndefined();
  expect(shownAfter(first.serial, `claim ${first.serial}`)).toBe(first.serial);
});

test('a night of version 1 keeps what its own rules decided', () => {
  const text = readFileSync(new URL('../fixtures/older-rules.v1.json', import.meta.url), 'utf8');
  const { record, state } = unwrap(parseRecord(nightGame, text));
  const { series, host, winners } = nightGame.view(state, 0);
  expect(series).toBe('spring\u200b fair');
  expect(host.guests.map(({ name }) => name)).toEqual(['Gone', '\u3164']);
  expect(host.past[0].winners.map(({ prize, serial }) => [prize, serial])).toEqual([
    [0, 9995],
    [1, 9995],
    [2, 9996],
  ]);
  expect([host.sold, winners.map(({ serial }) => serial)]).toEqual([[[15, 15]], [37]]);
  expect(unwrap(parseRecord(nightGame, formatRecord(record))).state).toEqual(state);
});

test('the unclaimed cards are those that would win, on a page of a book and on any open prize', () => {
  const hall = view({ games: ['tambola'], books: 30, cards: 30 }, ...calls(22));
  const serials = Array.from({ length: 60 }, (_, index) => index + 1);
  const winning = serials.filter((serial) => judgeClaim(hall, serial).won);
  expect(winning.length).toBeGreaterThan(5);
  expect(unclaimedOf(hall, closenessOf(hall))).toEqual(winning);
  const byPrize = unclaimedByPrize(hall, winning);
  expect(new Set(byPrize.flatMap(({ serials }) => serials))).toEqual(new Set(winning));
  // So early, none has the full house.
  expect(byPrize.map(({ prize }) => prize)).not.toContain(hall.prizes.length - 1);
});
