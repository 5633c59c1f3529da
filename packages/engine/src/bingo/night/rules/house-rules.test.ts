import { describe, expect, test } from 'vitest';
import { calls, drum, host, numbersOf, refusal, view, viewOf } from '../../../../tests/night.ts';
import { unwrap } from '../../../result.ts';
import { auditNight } from '../fairness/audit.ts';
import { exportNight } from '../files/file.ts';
import { nightGame } from '../game.ts';
import { judgeClaim } from '../judging/judge.ts';
import { parseGamePlan } from '../plan.ts';
import { winsOf } from '../wins.ts';
import { countBalls } from '../hall.ts';

const [TOP, MIDDLE, CORNER] = ['XXX/.../...', '.../XXX/...', 'X../.../...'];
const night = (game, more) => ({ series: 'fair', cards: 40, games: [game], ...more });
const on = (picture, serial) => numbersOf('speed30', 'fair', serial, picture);
const wins = ({ winners }) => winners.map(({ prize, serial }) => [prize, serial]);
const other = (...balls) => [...Array(30).keys()].findLast((ball) => !balls.flat().includes(ball));

/** The cards whose top left number is that of card 1, so that they tie. */
const TIED = [...Array(40).keys()]
  .map((index) => index + 1)
  .filter((serial) => on(CORNER, serial)[0] === on(CORNER, 1)[0]);

test('a line gives a game its house rules', () => {
  const line =
    'us75 together Skip-Columns draw-ties: x on two cards, full within 50 = €99 else Tea';
  expect(unwrap(parseGamePlan(line))).toEqual({
    format: 'us75',
    together: true,
    skipColumns: true,
    drawTies: true,
    prizes: [
      { pattern: expect.any(String), twoCards: true },
      { pattern: 'full', reward: '€99', within: 50, consolation: 'Tea' },
    ],
  });
  expect(parseGamePlan('us75: full = Tea or else cake').value.prizes[0].reward).toContain('else');
  expect(parseGamePlan('us75 skip').problem.message).toContain('skip-columns');
  expect(parseGamePlan('us75: full within 76').problem.message).toContain('from 1 to 75');
  const alone = { prizes: [{ pattern: 'full', consolation: 'Tea' }] };
  expect(parseGamePlan(alone).problem.message).toContain('needs a jackpot');
});

test('each rule changes the commitment', () => {
  const rules = ['', ' together', ' skip-columns', ' draw-ties'].map((rule) => `us75${rule}: full`);
  const games = [...rules, 'us75: full within 50', 'us75: full within 51', 'us75: full on 2 cards'];
  expect(new Set(games.map((game) => view(night(game)).commitment)).size).toBe(games.length);
});

describe('prizes that are open at once', () => {
  const BOTH = night(`speed30 together: ${TOP}, ${MIDDLE}, full`);
  const MIDDLE_WON = [...drum(on(MIDDLE, 1)), 'claim 1'];

  test('are won in any order, and one claim takes all that a card has', () => {
    expect(wins(view(BOTH, ...MIDDLE_WON))).toEqual([[1, 1]]);
    const rows = drum(on(MIDDLE, 1), on(TOP, 1));
    expect(judgeClaim(view(BOTH, ...rows), 1).message).toMatch(/on call 6.* on call 3/);
    expect(wins(view(BOTH, ...rows, 'claim 1'))).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  test('close with the next ball, and reopen if it is undone', () => {
    const ball = `call ${on(TOP, 1)[0]}`;
    expect(view(BOTH, ...MIDDLE_WON).open).toEqual([0, 1, 2]);
    expect(view(BOTH, ...MIDDLE_WON, ball).open).toEqual([0, 2]);
    expect(view(BOTH, ...MIDDLE_WON, ball, 'undo').open).toEqual([0, 1, 2]);
    expect(view(BOTH, ...MIDDLE_WON, ball, 'withdraw 1').open).toEqual([0, 1, 2]);
    expect(view(BOTH, ...MIDDLE_WON, 'next').open).toEqual([0, 2]);
    expect(view(BOTH, ...MIDDLE_WON, 'next', 'back').open).toEqual([0, 1, 2]);
  });

  test('do not let a second `next` end the game while one is unwon', () => {
    expect(refusal(BOTH, ...MIDDLE_WON, 'next', 'next')).toContain('all open at once');
    expect(view(BOTH, ...calls(30), 'claim 1', 'next').status).toBe('ended');
  });

  test('keep a second house for another card', () => {
    const houses = night(`speed30 together: ${TOP}, ${TOP}`);
    const first = [...drum(on(TOP, 1), on(TOP, 2)), 'claim 1'];
    expect(view(houses, ...first).open).toEqual([0]);
    expect(refusal(houses, ...first, 'next', 'claim 1')).toContain('already been paid');
    expect(wins(view(houses, ...first, 'next', 'claim 2'))).toEqual([
      [0, 1],
      [1, 2],
    ]);
  });

  test('make the host say which one a card from elsewhere has', () => {
    expect(refusal(BOTH, 'call', 'award Jo')).toContain('Say which one');
    expect(view(BOTH, 'call', 'award-prize 3 Jo').winners).toMatchObject([{ prize: 2 }]);
    expect(refusal(BOTH, 'call', 'award-prize 3', 'call', 'award-prize 3')).toContain('not open');
  });

  test('let a guest claim again for a new prize, and only then', () => {
    const [middle, top] = [drum(on(MIDDLE, 9996)), drum(on(TOP, 9996))];
    const first = [[1, 'join Mari'], ...middle, [1, 'claim']];
    expect(refusal(BOTH, ...first, [1, 'claim'])).toContain('already been counted');
    expect(winsOf(viewOf(1, BOTH, ...first, ...top, [1, 'claim']))).toHaveLength(2);
  });

  test('are judged again after a correction', () => {
    const [wrong] = on(MIDDLE, 1);
    const mended = view(BOTH, ...MIDDLE_WON, `call ${on(TOP, 1)[0]}`, `strike ${wrong}`);
    expect([mended.winners, mended.open]).toEqual([[], [0, 1, 2]]);
    const kept = view(BOTH, ...MIDDLE_WON, `call ${on(TOP, 1)[0]}`, `strike ${on(TOP, 1)[0]}`);
    expect(wins(kept)).toEqual([[1, 1]]);
  });
});

test('skipped columns keep their order, and come back for a prize that uses them', () => {
  const skipping = night('us75 skip-columns: corners, full');
  const order = view(night('us75: corners, full'), ...calls(75)).called;
  const outer = order.filter((ball) => ball <= 15 || ball > 60);
  const corners = view(skipping, ...calls(30));
  expect(corners).toMatchObject({ called: outer, skipped: [1, 2, 3], status: 'all-called' });
  expect(refusal(skipping, ...calls(31))).toBe('All 30 balls have been called.');
  const rest = order.filter((ball) => !outer.slice(0, 9).includes(ball));
  expect(view(skipping, ...calls(9), 'next', ...calls(66)).called.slice(9)).toEqual(rest);
  expect(view(night('us75 skip-columns: diagonals')).skipped).toEqual([2]);
  expect(view(skipping, 'call 20').called).toEqual([20]);
});

test('going back and forth between prizes cannot steer the balls', () => {
  const calledAfter = (game, ...moves) => view(night(`us75 ${game}`), ...moves).called;
  const [wide, narrow] = ['skip-columns: line, corners', 'skip-columns: corners, full'];
  expect(calledAfter(wide, 'next', ...calls(9), 'back')).toEqual(calledAfter(wide, ...calls(9)));
  expect(calledAfter(narrow, 'next', 'call', 'back', ...calls(8))).toEqual(
    calledAfter(wide, ...calls(9)),
  );
  const undone = [...calls(5), ...Array(5).fill('undo'), 'next', ...calls(5)];
  expect(calledAfter(narrow, ...undone)).toEqual(calledAfter(narrow, ...calls(5)));
  const both = 'together skip-columns: corners, full';
  expect(calledAfter(both, 'call', 'award-prize 2', ...calls(8))).toEqual(
    calledAfter(wide, ...calls(9)),
  );
});

test('the audit tells when columns came back, and of a winner by lot who was withdrawn', async () => {
  const lots = ['award Jo', 'award Mari', 'draw-lots', 'withdraw 1'];
  const moves = [...calls(7), ...lots, 'next', 'call'];
  const session = await host(night('us75 skip-columns draw-ties: corners, full'), moves);
  const [{ notes }] = unwrap(auditNight(exportNight(session.snapshot().record))).games;
  expect(notes.join(' ')).toMatch(
    /came back after 7 balls\. Awarded, and then withdrawn: (Jo|Mari)/,
  );
});

test('a plan that version 1 stored ignores the fields that it did not know', () => {
  const stored =
    'plan [{"format":"uk90","together":true,"page":"front","prizes":[{"pattern":"full","within":9}]}]';
  expect(nightGame.parseMove(stored, 1).value.games).toEqual([
    { format: 'uk90', prizes: [{ pattern: 'full' }] },
  ]);
});

test('a jackpot is paid within its calls, and the consolation after them', () => {
  const prices = { currency: 'GBP' };
  const jackpot = night(`speed30: ${TOP} within 3 = £100 else £20`, { prices });
  const [balls, spare] = [on(TOP, 1), other(on(TOP, 1))];
  expect(view(jackpot).message).toContain('£100.00 within 3 calls, else £20.00');
  expect(view(jackpot, ...drum(balls, spare), 'claim 1').winners[0].paid).toBe(10_000);
  expect(view(jackpot, ...drum(spare, balls), 'claim 1').winners[0].paid).toBe(2000);
  expect(view(jackpot, ...drum(balls)).message).toContain('£100.00');
  expect(view(jackpot, ...drum(spare, balls)).message).toMatch(/\(£20\.00\)/);
});

describe('a prize that needs two cards', () => {
  const PAIR = night(`speed30: ${TOP} on two cards`);
  const balls = drum(on(TOP, 1), on(TOP, 2));

  test("finds a buyer's other card, and is won on the call that completes it", () => {
    const won = view(PAIR, 'sell 1: Mari', 'sell 2-3: mari', ...balls, 'claim 2', 'claim 1');
    expect(won.winners).toMatchObject([{ serial: 1, partner: 2, wonAt: balls.length }]);
    expect(refusal(PAIR, 'sell 1-2: Mari', ...balls.slice(0, 3), 'claim 1')).toContain(
      'needs two cards, and card 2 is not',
    );
  });

  test("takes the host's word for two cards, unless it knows better", () => {
    expect(refusal(PAIR, 'sell 1-40', ...balls, 'claim 1')).toContain('Give both, as in 1+2');
    expect(wins(view(PAIR, ...balls, 'claim 2+1', 'claim 1+2'))).toEqual([[0, 1]]);
    const apart = ['sell 1: Mari', 'sell 2: Jo', ...balls];
    expect(refusal(PAIR, ...apart, 'claim 1+2')).toContain('different holders');
    expect(refusal(PAIR, 'sell 1', ...balls, 'claim 1+2')).toBe('Card 2 is not in play.');
    expect(refusal(PAIR, ...balls, 'claim 1+1')).toContain('two different cards');
  });

  test('refuses a pair that would undo two others', () => {
    const tied = night(`speed30: ${CORNER} on two cards`);
    const [a, b, c, d] = TIED;
    const won = [...drum(on(CORNER, 1)), `claim ${a}+${b}`, `claim ${c}+${d}`];
    expect(refusal(tied, ...won, `claim ${b}+${c}`)).toContain('already been paid');
  });

  test('needs the last ball on only one of them', () => {
    const strict = { ...PAIR, lastBall: true };
    expect(wins(view(strict, ...balls, 'claim 1+2'))).toEqual([[0, 1]]);
    const late = [...balls, `call ${other(on(TOP, 1), on(TOP, 2))}`];
    expect(refusal(strict, ...late, 'claim 1+2')).toContain('must include the last ball');
  });

  test('gives a guest one share, and tells nobody else who holds what', () => {
    const moves = ['cards-each 3', [1, 'join Mari'], ...calls(30), [1, 'claim']];
    const own = viewOf(1, PAIR, ...moves);
    const [, second] = own.you.serials
      .map((serial) => Math.max(...on(TOP, serial).map((ball) => own.called.indexOf(ball) + 1)))
      .sort((a, b) => a - b);
    expect(own.winners).toMatchObject([{ name: 'Mari', wonAt: second }]);
    expect(judgeClaim(own, own.winners[0].serial).won).toBe(true);
    expect(viewOf('audience', PAIR, ...moves).holdings).toBeUndefined();
  });

  test('is taken back if a correction spoils either card', () => {
    const moves = [...balls, 'claim 1+2', balls.at(-1).replace('call', 'strike')];
    expect(view(PAIR, ...moves).winners).toEqual([]);
  });
});

describe('a tie that is settled by a draw', () => {
  const LOTS = night(`speed30 draw-ties: ${CORNER} = 9, full`, { prices: { currency: 'EUR' } });
  const tie = (serials = TIED) => [...drum(on(CORNER, 1)), ...serials.map((it) => `claim ${it}`)];

  test('pays nobody until the lots are drawn, and then one card in full', () => {
    const waiting = view(LOTS, ...tie());
    expect([waiting.undrawn, waiting.winners.length]).toEqual([[0], TIED.length]);
    expect(waiting.winners.some(({ paid }) => paid)).toBe(false);
    const { winners, outdrawn } = view(LOTS, ...tie(), 'draw-lots');
    expect(winners).toMatchObject([{ paid: 900 }]);
    expect(refusal(LOTS, ...tie(), 'draw-lots', `claim ${outdrawn[0].serial}`)).toContain('lost');
    expect(refusal(LOTS, ...tie(), 'draw-lots', 'draw-lots')).toContain('No tie');
  });

  test('comes out the same in any order of claims, and however the host moves on', () => {
    const drawn = wins(view(LOTS, ...tie(), 'draw-lots'));
    for (const move of ['draw-lots', 'next', 'end', 'close'])
      expect(wins(view(LOTS, ...tie(TIED.toReversed()), move))).toEqual(drawn);
  });

  test('favours no card', () => {
    const counts = new Map();
    for (let words = 0; words < 300; words++) {
      const [{ serial }] = view(LOTS, `words ${words}`, ...tie(TIED.slice(0, 3)), 'next').winners;
      counts.set(serial, (counts.get(serial) ?? 0) + 1);
    }
    expect([...counts.values()].map((count) => Math.abs(count - 100) < 30)).toEqual([
      true,
      true,
      true,
    ]);
  });
});

test('an interval lasts until the host resumes or calls', () => {
  const interval = 'interval 2026-12-01T20:15:00Z The bar is open';
  expect(viewOf('audience', {}, interval)).toMatchObject({
    interval: { until: '2026-12-01T20:15:00Z', message: 'The bar is open' },
    message: 'Interval. The bar is open',
  });
  for (const move of ['resume', 'call']) expect(view({}, interval, move).interval).toBeUndefined();
  expect(refusal({}, 'interval 15')).toContain('the time at which the interval ends');
});

test('a game counts only the balls that can come', () => {
  const night = { games: ['us75 skip-columns: corners, full'] };
  expect(countBalls(view(night, 'call'))).toBe(30);
  expect(countBalls(view(night, 'call', 'next'))).toBe(75);
});
