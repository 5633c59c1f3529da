import { describe, expect, test, vi } from 'vitest';
import { nightGame } from './bingo/night/game.ts';
import { bullsGame } from './bulls-and-cows/game.ts';
import { RULE_SETS } from './bulls-and-cows/rules.ts';
import { replay } from './record.ts';
import { ok } from './result.ts';
import { Session } from './session.ts';
import { memoryStore } from './store.ts';

/** The secret of this seed is 6842. */
const seed = 'parlour';

let seconds = 0;
const now = () => new Date(1000 * seconds++).toISOString();
const open = (store, wish = {}) => Session.open(bullsGame, { store, now }, wish);
const guesses = (session) => session.snapshot().view.clues.map(({ guess }) => guess);
const idOf = (session) => session.snapshot().record.id;

/** A store that asks `refuses` before each operation. */
function unreliable(store, refuses) {
  const guarded = ['list', 'load', 'swap', 'move'].map((name) => [
    name,
    (...input) => (refuses(name) ? Promise.reject(new Error('disk full')) : store[name](...input)),
  ]);
  return { ...store, ...Object.fromEntries(guarded) };
}

describe('playing', () => {
  test('moves run in the order they were made, and a mistake is not recorded', async () => {
    const session = await open(memoryStore(), { seed });
    const results = await Promise.all(
      ['guess 1234', 'guess 12', 'guess 5678'].map((text) => session.play(text)),
    );
    expect(results.map(({ ok }) => ok)).toEqual([true, false, true]);
    expect(session.snapshot().record.moves.map(({ text }) => text)).toEqual([
      'guess 1234',
      'guess 5678',
    ]);
  });

  test('a move is in the store before a listener hears of it', async () => {
    const entries = new Map();
    const session = await open(memoryStore(entries), { seed });
    const heard = [];
    const stop = session.subscribe(() => heard.push([...entries.values()].join()));
    await session.play('guess 1234');
    stop();
    await session.play('guess 5678');
    expect(heard).toEqual([expect.stringContaining('guess 1234')]);
  });

  test('a listener that throws does not block later moves', async () => {
    const session = await open(memoryStore(), { seed });
    session.subscribe(
      vi.fn().mockImplementationOnce(() => {
        throw new Error('cannot draw');
      }),
    );
    await expect(session.play('guess 1234')).rejects.toThrow('cannot draw');
    await session.play('guess 5678');
    expect(guesses(session)).toEqual(['1234', '5678']);
  });
});

describe('resuming', () => {
  test('an unfinished game comes back as it was left, and a finished one does not', async () => {
    const store = memoryStore();
    const first = await open(store, { seed });
    await first.play('guess 1234');
    await first.play('note 4 certain');
    expect((await open(store)).snapshot()).toEqual(first.snapshot());
    await first.play('guess 6842');
    expect(idOf(await open(store))).not.toBe(idOf(first));
  });

  test('the wish chooses among unfinished games', async () => {
    const store = memoryStore();
    const [older, pegs, untouched] = [
      await open(store, { seed }),
      await open(store, { config: RULE_SETS.pegs }),
      await open(store, { fresh: true }),
    ];
    await older.play('guess 1234');
    await pegs.play('guess 1122');
    expect(idOf(await open(store))).toBe(idOf(pegs));
    expect(idOf(await open(store, { seed }))).toBe(idOf(older));
    expect(idOf(await open(store, { config: RULE_SETS.classic }))).toBe(idOf(older));
    expect(idOf(await open(store, { id: idOf(untouched) }))).toBe(idOf(untouched));
    expect(guesses(await open(store, { seed, fresh: true }))).toEqual([]);
  });

  test('the game that was played last comes back, whichever was dealt last', async () => {
    const store = memoryStore();
    const [older, newer] = [await open(store, { seed }), await open(store, { fresh: true })];
    await newer.play('guess 0123');
    await older.play('guess 1234');
    expect(idOf(await open(store))).toBe(idOf(older));
  });

  test('a kill between any two storage steps loses no move that was shown', async () => {
    const moves = ['1234', '5678', '6842'];
    for (let lastStep = 0, killed = true; killed; lastStep++) {
      const entries = new Map();
      let steps = 0;
      const session = await open(
        unreliable(memoryStore(entries), () => ++steps > lastStep),
        { seed },
      );
      let shown = 0;
      for (const guess of moves) {
        await session.play(`guess ${guess}`);
        if (steps <= lastStep) shown++;
      }
      killed = steps > lastStep;

      const restarted = await open(memoryStore(entries), { seed });
      const finished = [...entries.keys()].filter((key) => key.includes('/finished/'));
      const kept = finished.length > 0 ? moves : guesses(restarted);
      expect(kept.slice(0, shown)).toEqual(moves.slice(0, shown));
      expect(restarted.snapshot()).toMatchObject({ over: false, notices: [] });
    }
  });
});

describe('two windows', () => {
  test('keep their different games', async () => {
    const store = memoryStore();
    const [left, right] = [await open(store, { seed }), await open(store, { seed: 'other' })];
    await Promise.all([left.play('guess 1234'), right.play('guess 5678')]);
    expect(guesses(await open(store, { seed }))).toEqual(['1234']);
    expect(guesses(await open(store, { seed: 'other' }))).toEqual(['5678']);
  });

  test('on one game: the late one catches up, and can then play', async () => {
    const store = memoryStore();
    const [left, right] = [await open(store, { seed }), await open(store, { seed })];
    const [, late] = await Promise.all([left.play('guess 1234'), right.play('guess 5678')]);
    expect(late.problem.code).toBe('moved-on');
    expect(guesses(right)).toEqual(['1234']);
    await right.play('guess 5678');
    expect(guesses(await open(store))).toEqual(['1234', '5678']);
  });

  test('one that is behind refuses a move only as the game now stands', async () => {
    const store = memoryStore();
    const [left, right] = [await open(store, { seed }), await open(store, { seed })];
    await left.play('guess 1234');
    expect((await right.play('guess 11')).problem).toEqual((await left.play('guess 11')).problem);
    expect(guesses(right)).toEqual(['1234']);
  });

  test('a game won in one is not reopened by the other', async () => {
    const store = memoryStore();
    const [left, right] = [await open(store, { seed }), await open(store, { seed })];
    await left.play('guess 6842');
    expect((await right.play('give up')).problem.code).toBe('moved-on');
    expect(right.snapshot().view.status).toBe('won');
    expect(await store.list('bulls-and-cows/playing')).toEqual([]);
  });
});

describe('a win that could not be saved, when another window has played on', () => {
  const movesOf = (session) => session.snapshot().record.moves.map(({ text }) => text);

  async function diverged() {
    const store = memoryStore();
    const disk = { full: false };
    const failing = unreliable(store, (step) => disk.full && step === 'swap');
    const here = await Session.open(nightGame, { store: failing, now }, { seed });
    await here.play('call');
    disk.full = true;
    await here.play('award Anna');
    here.dismissNotices();
    const reopen = (id) => Session.reopen(nightGame, { store, now }, id);
    await (await reopen(idOf(here))).play('call');
    return { here, disk, reopen, store };
  }

  describe.each([
    ['a move', (session) => session.play('show 1')],
    ['a refused move', (session) => session.play('claim 99999')],
    ['a refresh', (session) => session.refresh()],
  ])('and %s follows', (_, act) => {
    test('is kept once, under the id that a notice gives', async () => {
      const { here, disk, reopen, store } = await diverged();
      disk.full = false;
      await act(here);
      await here.refresh();
      expect(movesOf(here)).toEqual(['call', 'call']);
      const { notices } = here.snapshot();
      expect(notices).toMatchObject([{ code: 'kept-apart' }]);
      const kept = await reopen(/the id (\S+)\.$/.exec(notices[0].message)[1]);
      expect(movesOf(kept)).toEqual(['call', 'award Anna']);
      expect(await store.list(`${nightGame.id}/playing`)).toHaveLength(2);
    });

    test('stays on show as unsaved while the disk is full', async () => {
      const { here } = await diverged();
      await act(here);
      expect(here.snapshot().view.winners).toHaveLength(1);
      expect(here.snapshot().notices).toMatchObject([{ code: 'unsaved' }]);
    });
  });
});

test('a last move that was written but not shelved is not kept twice', async () => {
  const entries = new Map();
  const session = await open(
    unreliable(memoryStore(entries), (step) => step === 'move'),
    { seed },
  );
  await session.play('guess 6842');
  await session.refresh();
  expect(session.snapshot()).toMatchObject({ over: true, notices: [] });
  expect(entries.size).toBe(1);
});

test('a game that is not to be kept is saved by its first move, and no sooner', async () => {
  const entries = new Map();
  const session = await open(memoryStore(entries), { keep: false });
  await session.play('guess 11');
  await session.refresh();
  expect(entries.size).toBe(0);
  await session.play('guess 1234');
  expect([...entries.values()]).toEqual([expect.stringContaining('guess 1234')]);
});

describe('notices', () => {
  test('without storage play goes on, and all of it is saved once storage returns', async () => {
    const store = memoryStore();
    let full = true;
    const session = await open(
      unreliable(store, () => full),
      { seed },
    );
    expect((await session.play('guess 1234')).ok).toBe(true);
    expect(session.snapshot().notices).toMatchObject([
      {
        code: 'unsaved',
        message: 'You can play on, but this game is not being saved (disk full).',
      },
    ]);
    full = false;
    await session.play('guess 5678');
    expect(session.snapshot().notices).toEqual([]);
    expect(guesses(await open(store))).toEqual(['1234', '5678']);
  });

  test('a damaged save is reported until the player dismisses it', async () => {
    const session = await open(memoryStore(new Map([['bulls-and-cows/playing/a', '{']])), { seed });
    await session.play('guess 1234');
    expect(session.snapshot().notices).toMatchObject([{ code: 'damaged' }]);
    session.dismissNotices();
    expect(session.snapshot().notices).toEqual([]);
  });
});

test('saves that cannot be listed are reported, though new ones can be written', async () => {
  const store = { ...memoryStore(), list: () => Promise.reject(new Error('no access')) };
  const session = await Session.open(bullsGame, { store, now: () => '2026-12-01T00:00:00.000Z' });
  expect(session.snapshot().notices).toMatchObject([
    { code: 'unread', message: 'Earlier games could not be read (no access).' },
  ]);
});

describe('the wish', () => {
  test('resumes a game whose settings are spelt in another way', async () => {
    const store = memoryStore();
    const first = await open(store, { config: { length: 4, symbols: 6, repeats: true } });
    await first.play('guess 1122');
    for (const config of [{ repeats: true, symbols: 6, length: 4 }, { rules: 'pegs' }])
      expect(idOf(await open(store, { config }))).toBe(idOf(first));
  });

  test.each([
    [{ config: { length: 9, symbols: 3 } }, '3 symbols cannot fill 9 places'],
    [{ config: { lenght: 5 } }, '"lenght" is not a setting'],
    [{ rules: 'pegs' }, '"rules" is not a setting; use config, seed, id, fresh or keep.'],
    [{ seed: 7 }, 'A seed must be text, not 7.'],
  ])('%j is refused, and starts nothing', async (wish, message) => {
    const entries = new Map();
    await expect(open(memoryStore(entries), wish)).rejects.toThrow(message);
    expect(entries.size).toBe(0);
  });
});

describe('a game that gains a version', () => {
  const tally = (version, parseMove) => ({
    id: 'tally',
    version,
    parseConfig: (config, stored = version) =>
      ok(stored < version ? { from: config.start } : config),
    start: ({ start, from }) => start ?? from,
    parseMove,
    apply: (total, points) => ok(total + points),
    view: (total) => total,
    isOver: () => false,
  });
  const older = tally(1, (text) => ok(Number(text)));
  const newer = tally(2, (text, version) => ok(Number(text) * (version === 1 ? 1 : 10)));

  test('reads old moves as they were meant, and is known to be newer once it is played on', async () => {
    const platform = { store: memoryStore(), now };
    await (await Session.open(older, platform, { config: { start: 100 } })).play('3');
    await (await Session.open(newer, platform)).play('4');
    const { view, record } = (await Session.open(newer, platform)).snapshot();
    expect(view).toBe(143);
    expect(record).toMatchObject({ version: 2, config: { from: 100 } });
    expect(replay(older, record).problem.code).toBe('newer');
  });

  test('refuses a move that claims an older version after a newer one', async () => {
    const session = await Session.open(
      newer,
      { store: memoryStore(), now },
      { config: { from: 0 } },
    );
    const moves = [
      { by: 0, text: '1' },
      { by: 0, text: '1', version: 1 },
    ];
    expect(replay(newer, { ...session.snapshot().record, moves }).problem.message).toBe(
      'The part "moves.1.version" is missing or damaged.',
    );
  });
});

describe('games that were never begun', () => {
  test('do not pile up, and take no begun game and no night with them', async () => {
    const store = memoryStore();
    const begun = await open(store);
    await begun.play('guess 0123');
    for (let deal = 0; deal < 5; deal++) {
      await open(store, { fresh: true });
      await Session.open(nightGame, { store, now }, { fresh: true });
    }
    expect(await store.list('bulls-and-cows/playing')).toHaveLength(3);
    expect(guesses(await open(store))).toEqual(['0123']);
    expect(await store.list('bingo-night/playing')).toHaveLength(5);
  });

  test('can still be played in a window that shows one', async () => {
    const store = memoryStore();
    const shown = await open(store, { seed });
    for (let deal = 0; deal < 3; deal++) await open(store, { fresh: true });
    expect(await store.load(`bulls-and-cows/playing/${idOf(shown)}`)).toBeUndefined();
    await shown.play('guess 1234');
    expect(guesses(await open(store, { seed }))).toEqual(['1234']);
  });
});
