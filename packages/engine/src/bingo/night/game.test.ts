import { say } from '@parlour/messages';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { calls, finishOrder, refusal, view } from '../../../tests/night.ts';
import { nightGame } from './game.ts';
import { closenessOf } from './judging/closeness.ts';
import { winnersAsCsv } from './files/winners-csv.ts';

const LINE = { format: 'us75', prizes: ['line', 'full'], cards: 400 };
const cards = finishOrder(LINE, 400);
const tie = cards.findIndex(
  (card, index) =>
    index > 0 && card.wonAt === cards[index + 1].wonAt && card.wonAt > cards[0].wonAt,
);
const [first, tied, alsoTied, last] = [cards[0], cards[tie], cards[tie + 1], cards.at(-1)];

describe('calling', () => {
  test('undo takes back a call, and the same ball returns', () => {
    expect(view({}, ...calls(3), 'undo').called).toEqual(view({}, ...calls(2)).called);
    expect(view({}, ...calls(3), 'undo', 'undo', ...calls(2)).called).toEqual(
      view({}, ...calls(3)).called,
    );
  });

  test('balls from a drum can be taken back, and are never entered twice', () => {
    const entered = ['call 1', 'call 02', 'call b3', 'undo'];
    expect(view({}, ...entered)).toMatchObject({ called: [1, 2], byHand: true });
    expect(refusal({}, ...entered, 'call 2')).toBe('Ball 2 was already called, as call 2.');
    expect(refusal({}, 'call G 7')).toBe('Ball 7 is not under G.');
    expect(refusal({}, 'call 76')).toMatch(/from 1 to 75/);
  });

  test('the computer can take over from a drum without repeating a ball', () => {
    const [one, two] = view({}, ...calls(2)).called;
    expect(view({}, `call ${one}`, 'call').called).toEqual([one, two]);
  });

  test('after the last ball nothing more is called, and a card can still claim', () => {
    const all = view(LINE, ...calls(75));
    expect(all).toMatchObject({ status: 'all-called', message: 'All 75 balls have been called.' });
    expect(new Set(all.called).size).toBe(75);
    expect(refusal(LINE, ...calls(76))).toBe('All 75 balls have been called.');
    expect(refusal(LINE, ...calls(75), 'claim 1')).toBeUndefined();
  });
});

describe('the fair draw', () => {
  test('a night is frozen', () => {
    const { series, commitment, called, drawSeed } = view({}, 'words owl', ...calls(5), 'end');
    expect({ series, commitment, called: called.join(), drawSeed }).toMatchInlineSnapshot(`
      {
        "called": "65,2,5,27,63",
        "commitment": "fbacb3104fbf94b4d4d56fc9d6f07656",
        "drawSeed": "sgb8a5gy1y41b9a3",
        "series": "vpxawm8t",
      }
    `);
  });

  test('anyone can recompute the commitment once the seed is revealed', () => {
    expect(view(LINE, 'call').drawSeed).toBeUndefined();
    const { series, drawSeed } = view(LINE, 'call', 'end');
    const facts = `["parlour night",1,"${series}","us75",["line","full"],false,"${drawSeed}"]`;
    expect(createHash('sha256').update(facts).digest('hex').slice(0, 32)).toBe(
      view(LINE).commitment,
    );
  });

  test("the audience's words change the balls and not the commitment, and undo does not unlock them", () => {
    const [plain, mixed] = [view({}, ...calls(9)), view({}, 'words owl', ...calls(9))];
    expect(mixed.commitment).toBe(plain.commitment);
    expect(mixed.called).not.toEqual(plain.called);
    expect(refusal({}, 'call', 'undo', 'words owl')).toMatch(/only before the first ball/);
  });
});

describe('the programme', () => {
  const games = ['uk90: line = €1,50, full house', 'speed30'];

  test('moves through prizes and games, and erases none', () => {
    const moves = ['call', 'next', 'next', 'next', 'call', 'next', 'again'];
    const { host, game, format } = view({ games }, ...moves);
    expect({ game, format }).toEqual({ game: 3, format: 'speed30' });
    expect(host.past.map(({ called }) => called.length)).toEqual([1, 1]);
    expect(host.past[0].prizes[0]).toEqual({ pattern: 'line', reward: '€1,50', title: 'Line' });
    expect(
      new Set([...host.past, view({ games }, ...moves)].map(({ commitment }) => commitment)).size,
    ).toBe(3);
  });

  test('only games that have not begun can be replanned', () => {
    expect(view({ games }, 'plan ["us75"]')).toMatchObject({ format: 'us75', games: 1 });
    expect(view({ games }, 'call', 'undo', 'plan ["us75"]')).toMatchObject({
      format: 'uk90',
      games: 2,
    });
    expect(refusal({ games }, 'plan ["us75", "uk90: kite"]')).toMatch(
      /^Game 2: "kite" is not a pattern/,
    );
  });
});

describe('claims', () => {
  const upToTie = calls(tied.wonAt + 2);

  test('a card that has not won is told what it lacks', () => {
    expect(refusal(LINE, ...calls(first.wonAt - 1), `claim ${first.serial}`)).toBe(
      `Card ${first.serial} still needs ${view(LINE, ...calls(first.wonAt)).called.at(-1)}.`,
    );
  });

  test('cards that won on the same call share the prize, and a later one does not', () => {
    const claims = [`claim ${tied.serial} Mari`, `claim ${alsoTied.serial}`];
    expect(view(LINE, ...upToTie, ...claims).message).toBe(
      `Line: shared by Mari (card ${tied.serial}) and card ${alsoTied.serial} on call ${tied.wonAt}.`,
    );
    expect(refusal(LINE, ...calls(75), ...claims, `claim ${last.serial}`)).toMatch(
      /already won on call/,
    );
  });

  test('an earlier win takes an open prize, and withdrawing it gives the prize back', () => {
    const moves = [...upToTie, `claim ${tied.serial}`, `claim ${first.serial}`];
    expect(view(LINE, ...moves).winners).toMatchObject([{ serial: first.serial }]);
    expect(view(LINE, ...moves, 'withdraw 1').winners).toMatchObject([{ serial: tied.serial }]);
  });

  test('the ball that a card won on cannot be taken back', () => {
    expect(refusal(LINE, ...calls(first.wonAt), `claim ${first.serial}`, 'undo')).toMatch(
      /withdraw that win first/,
    );
  });

  test('a beaten claim does not hold up an undo, and goes with its ball', () => {
    const moves = [...calls(tied.wonAt), `claim ${tied.serial}`, `claim ${first.serial}`, 'undo'];
    expect(view(LINE, ...moves).winners).toMatchObject([{ serial: first.serial }]);
    expect(view(LINE, ...moves, 'withdraw 1').winners).toEqual([]);
  });

  test('a second house goes to another card, and a winner keeps their name', () => {
    const twice = { ...LINE, prizes: ['line', 'line'] };
    const moves = [...upToTie, `claim ${first.serial} Mari`, `claim ${first.serial}`, 'next'];
    expect(refusal(twice, ...moves, `claim ${first.serial}`)).toMatch(/already been paid/);
    expect(view(twice, ...moves, `claim ${tied.serial}`).winners).toMatchObject([
      { name: 'Mari' },
      { prize: 1 },
    ]);
  });

  test('fewer cards cannot be printed than were sold', () => {
    expect(refusal(LINE, 'sell 1-80', 'cards 50')).toBe(
      'Card 80 is sold, so at least that many are printed.',
    );
  });

  test('only cards in play can win', () => {
    const others = `sell ${tied.serial}, ${last.serial}`;
    expect(refusal(LINE, others, ...upToTie, `claim ${first.serial}`)).toBe(
      `Card ${first.serial} is not in play.`,
    );
    expect(refusal(LINE, others, ...upToTie, 'sell all', `claim ${first.serial}`)).toBeUndefined();
    expect(refusal(LINE, ...calls(75), 'claim 401')).toBe('Card 401 is not in play.');
    expect(refusal(LINE, 'sell 1-500')).toBe('Card 500 is beyond the 400 that are printed.');
  });

  test('under the last-ball rule a missed line is lost, and the next line wins', () => {
    const strict = { ...LINE, lastBall: true };
    const outcomes = Array.from({ length: 75 }, (_, call) =>
      refusal(strict, ...calls(call + 1), `claim ${first.serial}`),
    );
    const wins = outcomes.flatMap((outcome, call) => (outcome ? [] : [call + 1]));
    expect(wins[0]).toBe(first.wonAt);
    expect(wins.length).toBeGreaterThan(3);
    expect(outcomes[first.wonAt]).toMatch(/must include the last ball/);
  });

  test('a card on the projector leaves with the next ball', () => {
    const moves = [...calls(first.wonAt), `show ${first.serial}`];
    expect(view(LINE, ...moves).shown).toMatchObject({ won: true, wonAt: first.wonAt });
    expect(view(LINE, ...moves, 'call').shown).toBeUndefined();
  });

  test('the host sees how many cards in play are one away', () => {
    const now = view(LINE, 'sell 1-80, 95', ...calls(22));
    const needs = [...Array(80).keys(), 94].map(
      (index) => view(LINE, ...calls(22), `show ${index + 1}`).shown.needs.length,
    );
    const { oneAway, complete } = closenessOf(now);
    expect([oneAway, complete.length]).toEqual(
      [1, 0].map((count) => needs.filter((need) => need === count).length),
    );
    expect(oneAway).toBeGreaterThan(5);
  });

  test('names stay text in the list of winners', () => {
    const moves = [
      ...calls(tied.wonAt),
      `claim ${tied.serial} =1+1;@A1`,
      'award Õie, "Jr"',
      'next',
      'next',
      'again',
    ];
    const ball = view(LINE, ...calls(tied.wonAt)).called.at(-1);
    expect(
      winnersAsCsv(view(LINE, ...moves), say)
        .split('\n')
        .slice(1),
    ).toEqual([
      `1,75-ball American,Line,,${tied.serial},'=1+1;'@A1,${tied.wonAt},${ball},2`,
      `1,75-ball American,Line,,,"Õie, ""Jr""",${tied.wonAt},${ball},2`,
      '',
    ]);
  });

  test.each([
    ['£10', '£10'],
    ['2 cinema tickets', '2 cinema tickets'],
    ['-20% on cake', "'-20% on cake"],
    ['+1 book', "'+1 book"],
  ])('the reward %s is written %s', (reward, cell) => {
    const night = view({ games: [`us75: line = ${reward}`] }, 'call', 'award');
    expect(winnersAsCsv(night, say).split('\n')[1].split(',')[3]).toBe(cell);
  });
});

describe('guests with phones', () => {
  const joins = ['cards-each 2', [1, 'join Ann'], [2, 'join  Bo ']];
  const [best] = finishOrder(LINE, 4, 9993);
  const [holder, other] = best.serial > 9994 ? [1, 2] : [2, 1];

  test('get cards of their own, beyond the printed ones', () => {
    expect(view(LINE, ...joins).host.guests).toMatchObject([
      { name: 'Ann', serials: [9995, 9996] },
      { name: 'Bo', serials: [9993, 9994] },
    ]);
    expect(refusal(LINE, ...joins, 'cards 9993')).toMatch(/on guests' phones/);
    expect(refusal({ cards: 9996 }, [1, 'join Ann'])).toBe('Every card has been dealt.');
    expect(refusal(LINE, 'lock', [1, 'join Ann'])).toMatch(/locked/);
  });

  test('claim with their own cards only, and once', () => {
    const won = [...joins, ...calls(best.wonAt)];
    expect(view(LINE, ...won, [holder, 'claim']).winners).toMatchObject([
      { serial: best.serial, wonAt: best.wonAt },
    ]);
    expect(refusal(LINE, ...won, [other, `claim ${best.serial}`])).toMatch(/is not yours/);
    expect(refusal(LINE, ...won, [holder, 'claim'], [holder, 'claim'])).toMatch(
      /already been counted/,
    );
    expect(refusal(LINE, ...won, [holder, 'call'])).toBe('Only the host can do that.');
  });

  test('cannot win with a card that was complete when they joined', () => {
    const late = [
      ...calls(best.wonAt + 5),
      ...joins,
      'admit all',
      [holder, `claim ${best.serial}`],
    ];
    expect(refusal(LINE, ...late)).toMatch(/already complete when it was dealt/);
    const inTime = [
      ...calls(best.wonAt - 1),
      ...joins,
      `admit ${holder}`,
      'call',
      [holder, 'claim'],
    ];
    expect(view(LINE, ...inTime).winners).toMatchObject([{ wonAt: best.wonAt }]);
  });

  test('lose the open prize when removed', () => {
    const removed = [...joins, ...calls(best.wonAt), [holder, 'claim'], `remove ${holder}`];
    expect(view(LINE, ...removed)).toMatchObject({ winners: [], players: 1 });
    expect(refusal(LINE, ...removed, [holder, 'claim'])).toMatch(/not playing/);
    expect(refusal(LINE, ...removed, `claim ${best.serial}`)).toMatch(/not in play/);
  });
});

test.each([
  [{ format: 'uk90', prizes: ['full'], note: 'last' }, '"note" is not a setting'],
  [{ format: 'uk90', prizes: [{ pattern: 'full', rewrad: 'Cake' }] }, '"rewrad" is not a setting'],
  [{ format: 'uk90', prizes: ['full'], pattern: 'line' }, 'not both'],
])('a plan of %j is refused, unless version 1 stored it', (game, cause) => {
  const move = `plan ${JSON.stringify([game])}`;
  expect(nightGame.parseMove(move).problem.message).toContain(cause);
  expect(nightGame.parseMove(move, 1).value.games).toEqual([
    { format: 'uk90', prizes: [{ pattern: 'full' }] },
  ]);
});
