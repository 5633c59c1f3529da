// What each release left on people's disks and in their chats must go on opening.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '@parlour/engine';
import { bingoGame } from '@parlour/engine/internal/bingo';
import { bullsGame } from '@parlour/engine/internal/bulls-and-cows';
import { readDeckFile } from '@parlour/engine/internal/decks';
import { loadSeat } from '@parlour/client/internal/rooms';
import { RoomServer } from '@parlour/server';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { fileStore } from '../src/storage/file-store.ts';
import { BIN, json, outcome, parlour, scratchFolder } from './parlour.ts';

const FIXTURES = new URL('../../../packages/engine/fixtures/', import.meta.url);

function useOldFolder(version = 1) {
  const folder = scratchFolder();
  cpSync(new URL(`data-folder.v${version}`, FIXTURES), folder, { recursive: true });
  vi.stubEnv('PARLOUR_DATA', folder);
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

test('the command finds the games and nights in a data folder of version 1', async () => {
  const deleted = join(useOldFolder(), 'bingo-night/deleted.json');
  expect(await json('bulls stats')).toMatchObject({ played: 2, won: 1, duels: [{ played: 1 }] });
  expect((await json('bingo night')).nights).toMatchObject([
    { title: 'Winter fair', closed: false, calls: 2 },
    { title: 'Harvest supper', closed: true },
  ]);
  await parlour(['bingo', 'night', '--open', deleted], '');
  expect((await json('bingo night')).nights).toContainEqual(
    expect.objectContaining({ title: 'Rehearsal', calls: 1 }),
  );
});

test('a night that was stored with the usual title resumes by the command that began it', async () => {
  const file = join(useOldFolder(), 'bingo-night/playing/60e30tye1kbw0ptm.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Winter fair', 'Bingo night'));
  await parlour(['bingo', 'night', '--cards', '50', '--game', 'us75: line = Cake'], 'call\n');
  expect((await json('bingo night')).nights).toMatchObject([{ calls: 3 }, { closed: true }]);
});

test('its unfinished games resume, and so does one that was kept aside', async () => {
  const platform = { store: fileStore(useOldFolder()), now: () => '2027-01-01T00:00:00.000Z' };
  const resume = async (game, wish) => (await Session.open(game, platform, wish)).snapshot();
  const pegs = bullsGame.parseConfig({ rules: 'pegs' }).value;
  expect((await resume(bullsGame)).view).toMatchObject({ notes: { 1: 'ruled-out' } });
  expect((await resume(bullsGame, { config: pegs })).view.clues).toMatchObject([{ guess: '1122' }]);
  expect((await resume(bingoGame)).view.called).toEqual([33, 24, 37]);
});

test('its room is served, and its seat there is kept', async () => {
  const dataFolder = useOldFolder();
  const [origin, code] = ['http://parlour.test', '4R85YC'];
  const { token } = await loadSeat(fileStore(dataFolder), { origin, code });
  const server = new RoomServer({ dataFolder, now: () => new Date('2026-12-02') });
  onTestFinished(() => server.close());
  const headers = { Authorization: `Bearer ${token}` };
  const request = new Request(`${origin}/api/rooms/${code}`, { headers });
  const { view } = await (await server.handle(request, '192.0.2.1')).json();
  expect(view).toMatchObject({ you: { name: 'Ann' }, called: [17] });
});

test('version 2 gives back a deck, the version that cards came from, and its photo', async () => {
  const folder = useOldFolder(2);
  expect((await json('bingo decks pets')).items.at(-1)).toEqual({ face: 'ant' });
  const file = join(scratchFolder(), 'pets.deck');
  const { items } = await json(`bingo decks pets@d6713ec3 --export ${file}`);
  const photo = join(folder, 'bingo-decks/media', items[0].picture);
  const { media } = readDeckFile(file, readFileSync(file)).value;
  expect(Buffer.from(media.get(items[0].picture))).toEqual(readFileSync(photo));
  await parlour('bingo decks pets --delete');
  expect(existsSync(photo)).toBe(false);
});

test('version 2 remembers a secret that was set for a friend', async () => {
  useOldFolder(2);
  const { glimpses } = JSON.parse((await parlour('bulls stats --export -')).stdout);
  expect(glimpses).toEqual([{ source: 'challenge aatkc9eahj', at: '2026-12-31T12:55:21.674Z' }]);
});

test('every shared command still runs', async () => {
  useOldFolder();
  const links = ['links.json', 'links.v2.json'].flatMap((file) =>
    JSON.parse(readFileSync(new URL(file, FIXTURES), 'utf8')),
  );
  const commands = links.flatMap(({ command }) => command ?? []);
  const script = ['parlour() { "$0" "$BIN" "$@" </dev/null; }', ...commands].join('\n');
  const shell = spawn('sh', ['-ec', script, process.execPath], { env: { ...process.env, BIN } });
  expect(await outcome(shell)).toMatchObject({ code: 0 });
});
