import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../../result.ts';
import { exportNight } from '../files/file.ts';
import { auditNight } from './audit.ts';

const FILE = readFileSync(
  new URL('../../../../fixtures/night-file.fundraiser.v1.json', import.meta.url),
  'utf8',
);
const DIGEST = '6cf39a944bb89c8dcafecdaf9faa6631';

function tampered(change, witness) {
  const night = JSON.parse(FILE);
  change(night);
  return unwrap(auditNight(JSON.stringify(night), witness));
}

test("a stored fundraiser passes, with its takings and the hall's digest", () => {
  const audit = unwrap(auditNight(FILE, { digest: DIGEST }));
  expect(audit).toMatchObject({ sound: true, sealed: true, takings: { books: 30, raised: 7140 } });
  expect(audit.notes).toEqual([
    'Taken €99.00, paid out €27.60, raised €71.40.',
    '1 entry of the takings corrects an earlier one.',
    'The host had helpers: Dee (door).',
  ]);
  expect(audit.games.flatMap(({ notes }) => notes).join(' ')).toMatch(
    /drawn by lot from \d+ that tied.*its sale was entered in mid-game.*skipped/,
  );
});

test.each([
  ['the total', (night) => (night.takings.raised -= 100)],
  ['the takings', (night) => delete night.takings],
  ["a winner's sum", (night) => (night.announced[0].winners[0].paid += 1)],
  ["a prize's sum", (night) => (night.announced[0].prizes[0].amount += 1)],
  ['a page', (night) => (night.announced[0].page = 2)],
  ['a house rule', (night) => delete night.announced[1].skipColumns],
  ["a jackpot's calls", (night) => (night.announced[0].prizes[1].within += 1)],
  ['the losers of a draw', (night) => night.announced[0].outdrawn.pop()],
  ["a pair's second card", (night) => (night.announced[1].winners[0].partner += 1)],
  ['a sale', (night) => replaceMove(night, 'extra 3 Raffle', 'extra 2 Raffle')],
])('a change to %s is found', (_, change) => {
  expect(tampered(change).sound).toBe(false);
});

test.each([
  ['extra 3 Raffle', 'extra 2 Raffle'],
  ['pay 15: The hall', 'pay 15: Me'],
  ['sell 1-2: Mari', 'sell 1-2: Jo'],
  ['appoint door Dee', 'appoint door Di'],
])('only the digest finds a file that was recomputed with "%s" as "%s"', (move, forged) => {
  const forge = (night) => {
    replaceMove(night, move, forged);
    Object.assign(night, JSON.parse(exportNight(night.record)));
  };
  expect([tampered(forge).sound, tampered(forge, { digest: DIGEST }).sound]).toEqual([true, false]);
});

function replaceMove({ record }, text, other) {
  record.moves.find((move) => move.text === text).text = other;
}
