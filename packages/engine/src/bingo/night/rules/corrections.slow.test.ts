import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMove } from '../../../game.ts';
import { unwrap } from '../../../result.ts';
import { nightGame } from '../game.ts';

const typed = (...balls) => balls.map((ball) => `call ${ball}`);

test('a corrected night equals the night called rightly from the start', () => {
  const balls = Array.from({ length: 30 }, (_, index) => index + 1);
  const night = fc.record({
    order: fc.shuffledSubarray(balls, { minLength: 30 }),
    at: fc.nat(22),
    verb: fc.constantFrom('correct', 'strike', 'insert'),
    lastBall: fc.boolean(),
    // After each ball, whether the hall's cards are all checked.
    checks: fc.array(fc.boolean(), { minLength: 24, maxLength: 24 }),
  });
  let takenBack = 0;
  const property = fc.property(night, ({ order, at, verb, lastBall, checks }) => {
    const games = ['speed30: XXX/.../... anywhere, XXX/.../... anywhere, full'];
    const start = nightGame.start(unwrap(nightGame.parseConfig({ games, lastBall })), 'parlour');
    const [ball, other] = [order[at], order[29]];
    const [wrongly, rightly, mend] = {
      correct: [typed(other), typed(ball), `correct ${other} to ${ball}`],
      strike: [typed(other, ball), typed(ball), `strike ${other}`],
      insert: [typed(ball), typed(other, ball), `insert ${other} before ${ball}`],
    }[verb];
    let [wrong, right] = [start, start];
    const play = (move) => {
      const made = playMove(nightGame, wrong, move, 0);
      // A refused claim leaves no record, so only those that were entered can be judged again.
      if (!made.ok) return;
      wrong = made.value;
      right = playMove(nightGame, right, move, 0).value ?? right;
    };
    const playAll = (state, moves) =>
      moves.reduce((now, move) => unwrap(playMove(nightGame, now, move, 0)), state);
    for (const [index, isChecked] of checks.entries()) {
      if (index === at) [wrong, right] = [playAll(wrong, wrongly), playAll(right, rightly)];
      else play(`call ${order[index]}`);
      if (!isChecked) continue;
      for (const serial of [4, 3, 2, 1]) {
        const isNew = !wrong.game.claims.some((claim) => claim.serial === serial);
        if (isNew) play(`claim ${serial}`);
      }
      const { prize, claims } = wrong.game;
      if (prize < 2 && claims.some((claim) => claim.prize === prize)) play('next');
    }
    const [mended, wanted] = [playAll(wrong, [mend]), right].map((state) =>
      nightGame.view(state, 0),
    );
    expect([mended.called, mended.winners]).toEqual([wanted.called, wanted.winners]);
    const unwon = [0, 1, 2].find((prize) => !wanted.winners.some((won) => won.prize === prize));
    expect(mended.prize).toBe(unwon ?? 2);
    takenBack += mended.corrections[0].lost.length;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(takenBack).toBeGreaterThan(10);
});
