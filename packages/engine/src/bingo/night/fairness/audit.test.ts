import { say } from '@parlour/messages';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calls, finishOrder, host } from '../../../../tests/night.ts';
import { device } from '../../../../tests/playing.ts';
import { formatRecord } from '../../../record.ts';
import { unwrap } from '../../../result.ts';
import { Session } from '../../../session.ts';
import { auditNight, headlineOf } from './audit.ts';
import { formatCommitment } from './fair-draw.ts';
import { exportNight } from '../files/file.ts';
import { fileStemOf } from '../files/stem.ts';
import { nightGame } from '../game.ts';
import { importNight } from '../files/import.ts';
import { deleteNight, keyOfDeleted } from '../files/delete.ts';
import { listNights } from '../files/library.ts';

const SETTINGS = { title: 'Kevadpidu', cards: 50, games: ['us75: line = Cake', 'uk90'] };
const [winner] = finishOrder(SETTINGS, 50);
const MOVES = [
  ...calls(winner.wonAt + 1),
  'undo',
  `claim ${winner.serial} Mari`,
  'next',
  'next',
  'call 17',
  'close',
];
const fileAfter = async (moves) => exportNight((await host(SETTINGS, moves)).snapshot().record);
const FILE = await fileAfter(MOVES);
const { commitment } = JSON.parse(FILE).announced[0];

function tampered(change) {
  const night = JSON.parse(FILE);
  change(night);
  return unwrap(auditNight(JSON.stringify(night, null, 2)));
}

test('an honest night passes, with what the hall should know', () => {
  expect(
    unwrap(auditNight(FILE, { commitments: [formatCommitment(commitment).toUpperCase()] })),
  ).toMatchObject({
    sound: true,
    message:
      'Every call and winner agrees with the record. The draw of game 2 is unverifiable: it was made by hand. ' +
      "A forger can change the winners, the rewards and the audience's words in a whole file; to rule that out, compare the digest that the hall saw at the close.",
    games: [
      {
        verdict: 'verified',
        witnessed: true,
        notes: ['No words from the audience were mixed in.', '1 call was taken back.'],
      },
      { verdict: 'unverifiable', witnessed: false },
    ],
  });
});

test.each([
  [
    ({ announced }) => announced[0].called.reverse(),
    /^Call 1 was announced as \d+, but the draw gives/,
  ],
  [({ announced }) => announced[0].called.pop(), /calls were announced, but the record has/],
  [({ announced }) => announced[0].winners[0].serial++, /that the record does not have/],
  [({ announced }) => (announced[0].winners[0].name = 'Jo'), /name "Jo"/],
  [({ announced }) => (announced[0].winners = []), /^Line was won by Mari .* not announced/],
  [({ announced }) => (announced[0].prizes[0].reward = 'Car'), /prizes announced/],
  [({ announced }) => (announced[0].game = 2), /^The number announced \(2\)/],
  [({ announced }) => (announced[0].status = 'calling'), /^The status announced/],
  [({ announced }) => announced[0].winners.push(announced[0].winners[0]), /does not have/],
  [({ announced }) => announced.pop(), /announcements are missing/],
  [({ announced }) => (announced[0] = null), /^The commitment announced/],
  [({ record }) => (record.config.lastBall = true), /^The commitment announced/],
  [({ record }) => (record.seed = 'lucky'), /does not replay.* still needs/],
  [({ record }) => record.moves.splice(-3), /2 games were announced/],
])('an alteration is reported (%#)', (change, fault) => {
  const { sound, faults, games } = tampered(change);
  expect(sound).toBe(false);
  expect([...faults, ...games.flatMap((game) => game.faults)][0]).toMatch(fault);
});

test('a prize that an older version worded otherwise is no alteration', () => {
  expect(tampered(({ announced }) => (announced[0].prizes[0].title = 'A row')).sound).toBe(true);
});

test('a share cannot be moved between winners who were checked by eye', async () => {
  const night = JSON.parse(await fileAfter(['call', 'award Jo', 'award Jo', 'award Mari']));
  night.announced[0].winners[0].name = 'Mari';
  expect(unwrap(auditNight(JSON.stringify(night))).games[0].faults).toEqual([
    expect.stringContaining('name "Mari"'),
    expect.stringContaining('won by Jo'),
  ]);
});

test('a wholly recomputed file passes alone, and fails against what the hall saw', () => {
  const forged = exportNight({
    ...JSON.parse(FILE).record,
    seed: 'lucky',
    moves: [{ by: 0, text: 'call' }],
  });
  expect(unwrap(auditNight(forged)).message).toMatch(
    /To rule out a picked draw, compare the commitment of game 1/,
  );
  expect(unwrap(auditNight(forged, { commitments: [commitment.slice(0, 16)] })).sound).toBe(false);
});

test.each([
  [FILE.slice(0, -9), [], /not valid JSON/],
  ['{}', [], /not a night's record/],
  ['['.repeat(1e6) + ']'.repeat(1e6), [], /too many lists and objects/],
  ['{"record":{"version":{"toString":1}}}', [], /not a night's record/],
  [FILE.replace('"version":1', '"version":2'), [], /newer version/],
  [FILE, ['abc'], /is not a commitment/],
])('what cannot be read is refused (%#)', (text, seen, message) => {
  expect(auditNight(text, { commitments: seen }).problem.message).toMatch(message);
});

test("only the hall's commitments to every draw make a file witnessed", async () => {
  const drawn = await fileAfter(['call', 'close']);
  const audits = [
    auditNight(drawn, { commitments: [commitment] }),
    auditNight(drawn),
    auditNight(FILE, { commitments: [commitment] }),
  ];
  expect(audits.map(({ value }) => value.witnessed)).toEqual([true, false, false]);
});

describe('the digest that the hall kept', async () => {
  const moves = [...calls(winner.wonAt), `claim ${winner.serial} Mari`, 'close'];
  const { record, view } = (await host(SETTINGS, moves)).snapshot();
  const audit = (text, digest) => unwrap(auditNight(text, { commitments: [commitment], digest }));
  const honest = exportNight(record);
  const replayedWith = async (...more) => fileAfter([...more, ...moves]);

  test('vouches for an honest file', () => {
    expect(say(headlineOf(audit(honest, formatCommitment(view.digest))))).toBe(
      "The file matches the hall's digest and commitments",
    );
  });

  test.each([
    ['a winner', honest.replaceAll('Mari', 'Jo')],
    ['a reward', honest.replaceAll('Cake', 'Car')],
    ['the title', honest.replaceAll('Kevadpidu', 'Other')],
    ['the sales', replayedWith(`sell ${winner.serial}`)],
    ['a call that was taken back', replayedWith('call', 'undo')],
    ['a claim left out', fileAfter([...calls(winner.wonAt), 'close'])],
  ])('exposes %s, changed in both halves', async (_, forging) => {
    const forged = await forging;
    expect(say(headlineOf(audit(forged)))).toBe(
      'The draws are those committed to; the winners are unchecked',
    );
    expect(audit(forged, view.digest)).toMatchObject({ sound: false, sealed: false });
  });

  test('does not fit a night that is still open', async () => {
    expect(audit(await fileAfter(moves.slice(0, -1)), view.digest).faults).toEqual([
      'The hall saw a digest, but the night in this file is not closed.',
    ]);
  });

  test('is the hash that the reference describes', async () => {
    const { view } = (await host(SETTINGS, ['call 7', 'award Jo', 'close'])).snapshot();
    const game = [[commitment, '', [7], true, 0, false], ['Cake'], [[0, null, 'Jo', 1]]];
    const facts = [
      'parlour night digest',
      1,
      ['Kevadpidu', view.series, false, 50, null],
      [],
      [game],
    ];
    expect(view.digest).toBe(
      createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32),
    );
  });
});

test('a series code that changed in mid-game is never witnessed', async () => {
  const file = await fileAfter(['call', 'series other', 'close']);
  expect(unwrap(auditNight(file, { commitments: [commitment] }))).toMatchObject({
    sound: true,
    witnessed: false,
    games: [{ verdict: 'unverifiable' }],
  });
});

test('a file that fails the audit is not opened', async () => {
  const { store, entries } = device();
  expect((await importNight(store, FILE.replace('Mari', 'Jo'))).problem.message).toMatch(
    /^This file fails the audit, so it was not opened\. A winner was announced/,
  );
  expect(entries.size).toBe(0);
});

test('a file of version 1 still passes', () => {
  const text = readFileSync(
    new URL('../../../../fixtures/night-file.v1.json', import.meta.url),
    'utf8',
  );
  expect(unwrap(auditNight(text))).toMatchObject({
    sound: true,
    games: [{ winners: [{ name: 'Mari' }] }, {}],
  });
});

test('a stored night of decks keeps its digest, and opens with its questions and songs', async () => {
  const text = readFileSync(
    new URL('../../../../fixtures/night-file.decks.v1.json', import.meta.url),
    'utf8',
  );
  expect(unwrap(auditNight(text))).toMatchObject({
    sound: true,
    digest: '564d4bbfb38345cc851d77367ab188a1',
    games: [
      { verdict: 'verified', winners: [{ name: 'Ann', wonAt: 8 }] },
      { format: 'deck-3x3free-12-d3018861', called: [11] },
      { noCaller: true, winners: [{ name: 'Ann' }, { name: 'Bo' }] },
    ],
  });
  const platform = device();
  const id = unwrap(await importNight(platform.store, text));
  const { record } = (await Session.reopen(nightGame, platform, id)).snapshot();
  expect(record.config).toEqual(JSON.parse(text).record.config);
});

describe('moving a night', () => {
  test('goes on where it left off, and an old copy takes nothing back', async () => {
    const platform = device();
    const { record } = (await host(SETTINGS, MOVES)).snapshot();
    const upTo = (count) => exportNight({ ...record, moves: record.moves.slice(0, count) });
    for (const count of [3, 5, 4])
      expect(unwrap(await importNight(platform.store, upTo(count)))).toBe(record.id);
    const session = await Session.reopen(nightGame, platform, record.id);
    expect(session.snapshot().view.called).toHaveLength(5);

    unwrap(await session.play('end'));
    await importNight(platform.store, exportNight(record));
    await importNight(platform.store, exportNight(record));
    const nights = await listNights(platform.store);
    expect(nights.map(({ view }) => view.closed).sort()).toEqual([false, true]);
  });

  test('a night is deleted even from full storage, and its record brings it back', async () => {
    const { store, entries } = device();
    const closed = unwrap(await importNight(store, FILE));
    const open = (await host(SETTINGS, calls(2), { ...device(), store })).snapshot().record.id;
    const full = { ...store, swap: () => Promise.reject(new Error('no space')) };
    expect(await deleteNight(full, 'other')).toBeUndefined();
    const first = await deleteNight(full, open);
    expect((await listNights(store)).map(({ record }) => record.id)).toEqual([closed]);
    const record = await deleteNight(full, closed);
    expect([...entries]).toEqual(
      [first, record].map((one) => [keyOfDeleted(one), formatRecord(one)]),
    );
    unwrap(await importNight(store, entries.get(keyOfDeleted(record))));
    expect((await listNights(store)).map(({ record }) => exportNight(record))).toEqual([FILE]);
  });

  test('every copy of a night is deleted, and the longest is given', async () => {
    const { store, entries } = device();
    const { record } = (await host(SETTINGS, calls(3))).snapshot();
    const upTo = (count) => formatRecord({ ...record, moves: record.moves.slice(0, count) });
    entries.set(`bingo-night/playing/${record.id}`, upTo(1));
    entries.set(`bingo-night/playing/${record.id} copy`, upTo(3));
    entries.set('bingo-night/finished/renamed', upTo(2));
    expect(await deleteNight(store, record.id)).toEqual(record);
    expect(await listNights(store)).toEqual([]);
    expect([...entries.values()]).toEqual([1, 2, 3].map(upTo));
  });

  test('its files are named after its title, without a path', async () => {
    const { view } = (await host({ ...SETTINGS, title: '../Jõulu bingo!' })).snapshot();
    expect(fileStemOf(view, say)).toBe(`jõulu-bingo-${commitment.slice(0, 6)}`);
  });

  test('a file that does not replay changes nothing', async () => {
    const { store, entries } = device();
    expect(
      (await importNight(store, FILE.replace('"parlour"', '"lucky"'))).problem.message,
    ).toMatch(/cannot be opened/);
    expect(entries.size).toBe(0);
  });
});
