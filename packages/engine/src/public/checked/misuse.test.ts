import { formatRecord, memoryStore, parseRecord, playMove, Session, unwrap } from '@parlour/engine';
import * as bingo from '@parlour/engine/bingo';
import * as bulls from '@parlour/engine/bulls-and-cows';
import { Coach, parseSolveRequest, solve } from '@parlour/engine/solver';
import { expect, test } from 'vitest';
import { device } from '../../../tests/playing.ts';

const { us75, speed30 } = bingo.FORMATS;
const ticket = bingo.dealTicket(us75, 'parlour', 7);
const balls = bingo.drawBalls(us75, 'parlour', 75);
const round = bulls.bullsGame.start({}, 'parlour');
const coach = new Coach();

test.each([
  [() => bulls.listCandidates('classic', []).length, 3024],
  [() => bulls.listCandidates('classic', ['6281=1/2']).length, 180],
  [() => bulls.listCandidates({ length: 2 }).length, 72],
  [() => bulls.pickSecret('classic', 'parlour'), '6842'],
  [() => bulls.describeRules('moo'), '4 different digits from 0 to 9'],
  [() => bulls.parseSecret('moo', '0123').value, '0123'],
  [() => bingo.parsePattern('uk90', 'line').value.alternatives.length, 3],
  [() => [...bingo.dealCells('us75', 'parlour', 1, 7)], ticket.flat().map(Number)],
  [() => bulls.parseRules('pegs').value.symbols, 6],
  [() => bulls.parseClues('classic', '1234=1/2 5678=0/1').value.length, 2],
  [() => playMove(bulls.bullsGame, round, 'guess 6842').value.status, 'won'],
  [() => coach.consult({ rules: 'classic', clues: ['6281=1/2'] }).value.hint.best, '6324'],
  [() => parseSolveRequest({ rules: bulls.RULE_SETS.pegs }).value.rules.symbols, 6],
  [() => bingo.dealTickets('us75', 'parlour', '2', '7')[1].serial, 8],
  [() => bingo.standingOf(ticket, 'line', balls.map(String)).wonAt, 46],
  [() => bingo.oddsOf({ pattern: 'corners' }).fraction, '5236/121545'],
  [() => bingo.runLottery({}, 'friday').serials.corners, [24]],
  [() => bingo.checkTickets(JSON.stringify(ticket), { drawn: [1, 2] }).value.drawn, [1, 2]],
  [() => new bingo.BingoLottery().generateTickets('1 000').length, 1000],
])('%s does what was meant', (call, value) => {
  expect(call()).toEqual(value);
});

test('a given secret is that of the first round', () => {
  const game = new bulls.BullsAndCows({ secret: '1234', seed: 'parlour' });
  game.start();
  expect(game.guess('1234').value).toEqual({ bulls: 4, cows: 0 });
  game.start();
  expect(game.guess('1234').value.bulls).toBeLessThan(4);
});

test.each([
  [() => bulls.score('1234', '12'), 'The secret has 4 digits, but the guess has 2.'],
  [() => bulls.score('', ''), 'A secret must be at least one digit'],
  [
    () => unwrap(coach.consult({ rules: 'classic', clues: [], hrd: true })),
    '"hrd" is not a setting',
  ],
  [
    () =>
      bingo.standingOf(bingo.dealTicket('uk90', 'a'), unwrap(bingo.parsePattern(us75, 'line')), []),
    'is that of lotto75 or us75, but the ticket is uk90',
  ],
  [() => bulls.score('1234', 1234), 'A guess must be text, not 1234.'],
  [() => bulls.listCandidates({ lenght: 3 }), '"lenght" is not a setting'],
  [() => bulls.listCandidates(bulls.parseRules('moo')), 'unwrap it first'],
  [
    () => bulls.listCandidates('moo', [{ guess: '12', bulls: 1, cows: 0 }]),
    'Clue 1: A guess needs 4',
  ],
  [
    () => bulls.listCandidates('moo', [{ guess: '1234', bulls: 1 }]),
    'Clue 1: The cows must be given',
  ],
  [() => bulls.describeReply('1/2'), 'A reply must be an object with bulls and cows'],
  [() => bulls.formatClue({ bulls: 1, cows: 2 }), 'The guess must be given, as text.'],
  [() => bulls.dailyGame.start({ date: 'Monday' }, 'a'), '"Monday" is not a date'],
  [() => bingo.lotterySteps({ tickets: 0 }, 'a'), 'The number of tickets must be'],
  [() => bulls.pickSecret('classic'), 'A seed must be given, as text.'],
  [() => bulls.duelGame.start({ length: 11 }, 'a'), 'The length must be'],
  [() => bulls.bullsGame.isOver(playMove(bulls.bullsGame, round, 'hint')), 'unwrap it first'],
  [() => new bulls.BullsAndCows('parlour'), 'The settings must be an object'],
  [() => new bulls.BullsAndCows({ secret: '1123' }), '1 is repeated'],
  [() => coach.duelGuess({ rules: 'classic', clues: [] }, 'hard', 'a'), 'perfect or champion'],
  [() => coach.duelGuess({ rules: 'classic', clues: [] }, 'champion', 'a'), 'The rival must be'],
  [() => new bingo.Bingo({ format: 'us75' }), '"format" is not a setting'],
  [() => bingo.dealTicket(us75, 'a', 0), 'A serial must be a whole number from 1'],
  [() => bingo.dealTickets(us75, 'a'), 'The number of tickets must be given'],
  [() => bingo.formatTicket(speed30, ticket), 'the rows and columns of speed30'],
  [() => bingo.standingOf(ticket, speed30.prizes[0].pattern, balls), 'is that of speed30'],
  [
    () =>
      bingo.standingOf(
        ticket.map((row) => row.map(String)),
        'line',
        balls,
      ),
    'A cell must be',
  ],
  [() => bingo.standingOf(ticket, 'line', '1 2 3'), 'The drawn balls must be a list'],
  [() => bingo.oddsOf(bingo.parseQuestion({})), 'unwrap it first'],
  [() => bingo.simulationSteps({ games: 10 }), 'A seed must be given'],
  [() => unwrap(Promise.resolve()), 'await it first'],
  [() => formatRecord(round), 'The record must be'],
  [() => memoryStore({}), 'The entries must be a Map'],
])('%s throws', (call, cause) => {
  expect(call).toThrow(cause);
});

test.each([
  [() => bingo.parseQuestion({ patern: 'full' }), '"patern" is not a setting'],
  [() => bingo.parseLotteryConfig({ ticket: 5 }), '"ticket" is not a setting'],
  [() => bingo.parseSimulation({}), 'The number of games must be given'],
  [() => bingo.checkTickets('1 2 3', { balls: '1' }), '"balls" is not a setting'],
  [() => bingo.checkTickets(ticket), 'A file of tickets must be text'],
  [() => bulls.parseRules({ digits: 5 }), '"digits" is not a setting'],
  [() => bulls.parseGuess('classic', 1234), 'A guess must be text'],
  [() => playMove(bulls.bullsGame, round, 1234), 'A move must be text'],
  [() => parseRecord(bulls.bullsGame, {}), "A record's JSON must be text"],
  [() => coach.review({ rules: 'classic' }), 'The clues must be given'],
  [() => solve({ stratgy: 'knuth' }), '"stratgy" is not a setting'],
])('%s fails', async (call, cause) => {
  expect((await call()).problem.message).toContain(cause);
});

test.each([bingo.bingoGame, bingo.nightGame, bulls.bullsGame, bulls.duelGame, bulls.matchGame])(
  'a record of $id replays through the public names',
  async (game) => {
    const { record } = (await Session.open(game, device())).snapshot();
    expect(parseRecord(game, formatRecord(record)).value.record).toEqual(record);
  },
);

test('a night of version 1 replays with an invisible character in its series', async () => {
  const { record } = (await Session.open(bingo.nightGame, device())).snapshot();
  const stored = { ...record, version: 1, config: { ...record.config, series: 'love\uFE0F' } };
  expect(bingo.nightGame.parseConfig(stored.config).ok).toBe(false);
  const replayed = unwrap(parseRecord(bingo.nightGame, formatRecord(stored)));
  expect(replayed.record.config.series).toBe('love\uFE0F');
});

test('solo Bingo is played through the public names', () => {
  const state = unwrap(playMove(bingo.bingoGame, bingo.bingoGame.start({}, 'a'), 'call all'));
  expect(bingo.bingoGame.view(state, 0).called).toHaveLength(35);
});
