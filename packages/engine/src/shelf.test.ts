import { describe, expect, test } from 'vitest';
import { host } from '../tests/night.ts';
import { device } from '../tests/playing.ts';
import { deleteNight } from './bingo/night/files/delete.ts';
import { listNights } from './bingo/night/files/library.ts';
import { nightGame } from './bingo/night/game.ts';
import { duelGame } from './bulls-and-cows/duel/game.ts';
import { bullsGame } from './bulls-and-cows/game.ts';
import { readStats } from './bulls-and-cows/stats/stats.ts';
import { exportHistory, importHistory } from './bulls-and-cows/stats/transfer.ts';
import { formatRecord } from './record.ts';
import { unwrap } from './result.ts';
import { Session } from './session.ts';

const idOf = (session) => session.snapshot().record.id;

describe('what an older release kept aside as too new', () => {
  async function setAside({ store }, session, shelf) {
    const { game, id } = session.snapshot().record;
    await store.move(`${game}/${shelf}/${id}`, `${game}/aside/${id}-abcdef`);
  }

  test.each([
    ['playing', ['call']],
    ['finished', ['call', 'close']],
  ])('is listed, and opens by its id: a %s night', async (shelf, moves) => {
    const platform = device();
    const night = await host({}, moves, platform);
    await setAside(platform, night, shelf);
    expect(await listNights(platform.store)).toMatchObject([{ record: night.snapshot().record }]);
    expect(await platform.store.list(`bingo-night/${shelf}`)).toHaveLength(1);
    await setAside(platform, night, shelf);
    expect(idOf(await Session.reopen(nightGame, platform, idOf(night)))).toBe(idOf(night));
  });

  test('counts in the statistics', async () => {
    const platform = device();
    const round = await Session.open(bullsGame, platform, { seed: 'parlour' });
    await round.play('guess 6842');
    await setAside(platform, round, 'finished');
    expect(await readStats(platform.store, '2026-12-02')).toMatchObject({ played: 1, won: 1 });
  });

  test('does not bring a deleted night back', async () => {
    const platform = device();
    const { record } = (await host({}, ['call'], platform)).snapshot();
    await platform.store.swap('bingo-night/aside/copy', undefined, formatRecord(record));
    await deleteNight(platform.store, record.id);
    expect(await listNights(platform.store)).toEqual([]);
  });
});

describe('a paper duel that is lost on a reply', () => {
  const config = { paper: true };

  async function beforeTheReply(platform) {
    const duel = await Session.open(duelGame, platform, { config, seed: 'q' });
    unwrap(await duel.play('guess 1234'));
    unwrap(await duel.play('guess 5678', 1));
    return duel;
  }

  test('resumes if another window corrects it before it is shelved', async () => {
    const platform = device();
    async function move(from, to) {
      if (to.includes('/finished/')) {
        const other = await Session.reopen(duelGame, platform, idOf(duel));
        unwrap(await other.play('correct 1 0/0'));
      }
      await platform.store.move(from, to);
    }
    const duel = await beforeTheReply({ ...platform, store: { ...platform.store, move } });
    unwrap(await duel.play('reply 4/0'));
    const { record } = (await Session.open(duelGame, platform, { config })).snapshot();
    expect(record.moves.at(-1)?.text).toBe('correct 1 0/0');
    expect((await exportHistory(platform.store)).games).toBe(0);
  });

  test.each([
    ['give up', 1],
    ['correct 1 0/0', 0],
  ])('is known to an import after "%s"', async (move, games) => {
    const platform = device();
    const duel = await beforeTheReply(platform);
    unwrap(await duel.play('reply 4/0'));
    const { text } = await exportHistory(platform.store);
    unwrap(await duel.play(move));
    expect(unwrap(await importHistory(platform.store, text))).toMatchObject({ added: 0, known: 1 });
    expect((await exportHistory(platform.store)).games).toBe(games);
  });

  test('is brought up to date by a later export, and counts once', async () => {
    const [home, away] = [device(), device()];
    const duel = await beforeTheReply(home);
    for (const move of ['reply 4/0', 'give up']) {
      unwrap(await duel.play(move));
      unwrap(await importHistory(away.store, (await exportHistory(home.store)).text));
    }
    expect(await exportHistory(away.store)).toEqual(await exportHistory(home.store));
  });
});
