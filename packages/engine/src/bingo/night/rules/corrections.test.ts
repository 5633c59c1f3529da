import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calls, host, refusal, view } from '../../../../tests/night.ts';
import { playMove } from '../../../game.ts';
import { unwrap } from '../../../result.ts';
import { FORMATS } from '../../formats.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { auditNight } from '../fairness/audit.ts';
import { exportNight } from '../files/file.ts';
import { nightGame } from '../game.ts';

const NIGHT = { games: ['us75: line, full'], series: 'hall', cards: 50 };
const typed = (...balls) => balls.map((ball) => `call ${ball}`);
/** The top row of card 1. */
const ROW = [1, 22, 41, 57, 62];
const WON = [...typed(2, ...ROW), 'claim 1 Mari'];
const fileOf = async (moves) => exportNight((await host(NIGHT, moves)).snapshot().record);
const audited = async (...moves) => unwrap(auditNight(await fileOf(moves))).games[0];

describe('a call from a drum', () => {
  test.each([
    ['correct 13 to 31', [5, 31, 7], 'Correction: call 2 was 31, not 13.'],
    ['correct B13 TO n 31', [5, 31, 7], 'Correction: call 2 was 31, not 13.'],
    ['strike 13', [5, 7], 'Correction: 13 was not drawn, so call 2 is struck out.'],
    ['insert 31 before 5', [31, 5, 13, 7], 'Correction: call 1 was 31, which had been missed.'],
  ])('is mended by %s, which is news until the next ball', (move, called, corrected) => {
    expect(view(NIGHT, ...typed(5, 13, 7), move)).toMatchObject({ called, corrected });
    expect(view(NIGHT, ...typed(5, 13, 7), move, 'call 1').corrected).toBeUndefined();
  });

  test.each([
    ['correct 14 to 31', 'Ball 14 has not been called.'],
    ['correct 13 to 7', 'Ball 7 was already called, as call 3.'],
    ['insert 76 before 7', 'A ball must be a whole number from 1 to 75, not "76".'],
    ['correct 13 to G 31', 'Ball 31 is not under G.'],
    ['correct 13 31', 'Give the wrong ball and the right one: correct 13 to 31.'],
    ['insert 31', 'Give the missed ball and the next: insert 31 before 7.'],
  ])('is not mended by %s', (move, message) => {
    expect(refusal(NIGHT, ...typed(5, 13, 7), move)).toBe(message);
  });

  test("stands once its game has ended, and is not a guest's to mend", () => {
    expect(refusal(NIGHT, 'call 13', 'end', 'strike 13')).toMatch(/ended, so its calls stand/);
    expect(refusal(NIGHT, [1, 'join Bo'], 'call 13', [1, 'strike 13'])).toMatch(/Only the host/);
  });

  test('is mended up to 50 times in a game', () => {
    const toAndFro = Array(25).fill(['correct 1 to 2', 'correct 2 to 1']).flat();
    expect(refusal(NIGHT, 'call 1', ...toAndFro, 'strike 1')).toMatch(/up to 50 corrections/);
  });
});

test('a drawn ball is never corrected, even among typed ones', () => {
  const [drawn] = view(NIGHT, 'call').called;
  const message = `Parlour drew ball ${drawn}. Only a real drum's calls can be corrected.`;
  expect(refusal(NIGHT, 'call', `insert 31 before ${drawn}`)).toBe(message);
  for (const move of [`correct ${drawn} to 31`, `strike ${drawn}`]) {
    expect(refusal(NIGHT, 'call', 'call 13', move)).toBe(message);
    expect(refusal(NIGHT, `call ${drawn}`, 'undo', 'call', move)).toBe(message);
  }
});

describe('wins are judged again', () => {
  test('one that no longer holds is taken back, and its prize opens again', () => {
    expect(view(NIGHT, ...WON, 'next', 'call 3', 'correct 22 to 23')).toMatchObject({
      winners: [],
      prize: 0,
      corrected: 'Correction: call 3 was 23, not 22. Line is taken back from Mari (card 1).',
    });
  });

  test('one that holds moves with its ball, and the open prize stays', () => {
    const after = (move) => view(NIGHT, ...WON, 'next', 'call 3', move);
    expect(['strike 2', 'insert 4 before 62', 'insert 4 before 3'].map(after)).toMatchObject(
      [5, 7, 6].map((wonAt) => ({ prize: 1, winners: [{ serial: 1, name: 'Mari', wonAt }] })),
    );
  });

  test('mending a wrong correction gives the win back, unless it was withdrawn since', () => {
    const wrong = [...WON, 'correct 22 to 23'];
    expect(view(NIGHT, ...wrong, 'correct 23 to 22').winners).toEqual(view(NIGHT, ...WON).winners);
    expect(view(NIGHT, ...wrong, 'correct 23 to 22').corrected).not.toContain('taken back');
    const withdrawn = [...wrong, 'call 22', 'claim 1', 'withdraw 1', 'strike 22'];
    expect(view(NIGHT, ...withdrawn, 'correct 23 to 22').winners).toEqual([]);
  });

  test('an undo in between does not stop a win from coming back', () => {
    const moves = [...typed(...ROW, 2), 'claim 1', 'correct 62 to 75', 'undo', 'correct 75 to 62'];
    expect(view(NIGHT, ...moves).winners).toMatchObject([{ serial: 1, wonAt: 5 }]);
  });

  test('a beaten card takes the prize only if it is still in play', () => {
    const beaten = [...typed(...ROW, 8, 30, 44, 60, 69), 'claim 2 Bo', 'claim 1 Mari'];
    expect(view(NIGHT, ...beaten, 'correct 62 to 75').winners).toMatchObject([{ name: 'Bo' }]);
    expect(view(NIGHT, ...beaten, 'unsell 2', 'correct 62 to 75').winners).toEqual([]);
  });

  test('the audit notices a file that hides a win taken back', async () => {
    const file = JSON.parse(await fileOf([...WON, 'correct 22 to 23', 'end']));
    file.announced[0].corrections[0].lost = [];
    expect(JSON.stringify(auditNight(JSON.stringify(file)))).toContain('The corrections announced');
  });

  test('a win checked by eye stays with its ball', () => {
    expect(view(NIGHT, ...typed(1, 2, 3), 'award Jo', 'strike 1').winners).toEqual([
      { prize: 0, name: 'Jo', wonAt: 2 },
    ]);
  });

  test('a guest who has left keeps an earlier prize', () => {
    const [row] = dealTicket(FORMATS.us75, NIGHT.series, 9996);
    const moves = [[1, 'join Bo'], ...typed(...row), [1, 'claim'], 'next', 'remove 1'];
    const spare = [1, 2].find((ball) => ball !== row[0]);
    expect(view(NIGHT, ...moves, `insert ${spare} before ${row[0]}`).winners).toMatchObject([
      { name: 'Bo', wonAt: 6 },
    ]);
  });
});

describe('the audit', () => {
  test('shows a correction, and names a file that hides it', async () => {
    const moves = [...WON, 'correct 22 to 23'];
    expect((await audited(...moves)).notes).toContain(view(NIGHT, ...moves).corrected);
    const file = JSON.parse(await fileOf(moves));
    delete file.announced[0].corrections;
    expect(unwrap(auditNight(JSON.stringify(file))).games[0].faults).toEqual([
      "The corrections announced are not the record's.",
    ]);
  });

  test('verifies a game whose one typed ball was undone at once, and names the ball', async () => {
    const game = await audited('call', 'call 13', 'undo', 'call');
    expect(game).toMatchObject({ verdict: 'verified', called: view(NIGHT, ...calls(2)).called });
    expect(game.notes).toContain(
      'Entered by hand and taken back at once: 13. That did not change the draw.',
    );
  });

  test.each([
    ['call 13', 'call', 'strike 13'],
    ['call 13', 'call', 'undo', 'undo'],
    ['call 13', 'call 14', 'undo', 'undo', 'call 13', 'undo'],
    ['call 13', 'insert 14 before 13', 'undo'],
  ])('does not verify a game that went on from a typed ball: %s, %s, %s', async (...moves) => {
    expect((await audited(...moves)).verdict).toBe('unverifiable');
  });

  test('a game that it verifies has only the balls committed to, in their order', () => {
    const { called: order } = view(NIGHT, ...calls(75));
    const [one, two] = order;
    const moves = ['call', 'undo', ...typed(one, two), `strike ${one}`, `correct ${two} to ${one}`];
    const property = fc.property(fc.array(fc.constantFrom(...moves)), (tried) => {
      let state = nightGame.start(unwrap(nightGame.parseConfig(NIGHT)), 'parlour');
      for (const move of tried) state = playMove(nightGame, state, move, 0).value ?? state;
      const { byHand, called } = state.game;
      if (!byHand) expect(called).toEqual(order.slice(0, called.length));
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('keeps the label that version 1 gave an undone ball', async () => {
    const { record } = (await host(NIGHT, ['call 13', 'undo'])).snapshot();
    const { games } = unwrap(auditNight(exportNight({ ...record, version: 1 })));
    expect(games[0].verdict).toBe('unverifiable');
  });

  test('the digest covers corrections and slips', () => {
    const nights = [
      ['call 31'],
      ['call 13', 'correct 13 to 31'],
      ['call 14', 'correct 14 to 31'],
      ['call', 'undo'],
      ['call 13', 'undo'],
    ];
    expect(new Set(nights.map((moves) => view(NIGHT, ...moves, 'close').digest)).size).toBe(5);
  });
});
