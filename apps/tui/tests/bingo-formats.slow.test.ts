import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { unwrap } from '@parlour/engine';
import {
  bingoInvitation,
  FORMATS,
  lotteryInvitation,
  oddsInvitation,
  parseBingoConfig,
  parseLotteryConfig,
  parsePacedQuestion,
  runLottery,
} from '@parlour/engine/internal/bingo';
import { formatCommand } from '@parlour/engine/internal/shared';
import { expect, test } from 'vitest';
import { BIN, json, parlour } from './parlour.ts';

/** Pastes an invitation's command into a shell. */
async function accept(invitation) {
  const script = `parlour() { '${process.execPath}' '${BIN}' "$@"; }; ${formatCommand(invitation)} --json`;
  return JSON.parse((await promisify(execFile)('sh', ['-c', script])).stdout);
}

test.each(Object.values(FORMATS))(
  'in $id, checking the printed tickets finds all the winners of a draw until a line',
  async ({ id }) => {
    const game = `--format ${id} --seed a`;
    const { drawn, serials } = await json(`bingo lottery ${game} --tickets 60 --until line`);
    const { stdout } = await parlour(`bingo tickets ${game} --count 60`);
    const { format, tickets } = await json(`bingo check - --pattern line --drawn ${drawn}`, stdout);
    expect(format).toBe(id);
    const winners = tickets.flatMap(({ wonAt }, at) => (wonAt.line ? [[at + 1, wonAt.line]] : []));
    expect(winners.length).toBeGreaterThan(0);
    expect(winners).toEqual(serials.line.map((serial) => [serial, drawn.length]));
  },
);

test('a Tambola game is checked as one, and says how many of its numbers will do', async () => {
  const { stdout } = await parlour('bingo --format tambola --seed a --balls 12');
  const { format, tickets } = await json('bingo check -', stdout);
  expect(format).toBe('tambola');
  expect(tickets[0].needs.corners).toEqual([11, 81, 83]);
  expect(tickets[0].needsAny).toEqual({ 'early-five': 2 });
  const verify = 'bingo verify --format tambola --seed a --card 1 --pattern terno --drawn 11';
  expect((await parlour(verify)).stdout).toContain('still needs any 2 of 21, 43, 55 and 81.');
});

test("a typed grid is played for, and the game's JSON is checked on its own draw", async () => {
  const game = 'bingo --format speed30 --pattern x../.../..x --balls 30 --seed a';
  const played = await json(game);
  const id = 'X../.../..X';
  expect(played.wins).toEqual({ [id]: true });
  const calls = [played.ticket[0][0], played.ticket[2][2]].map(
    (ball) => played.drawn.indexOf(ball) + 1,
  );
  const { tickets } = await json('bingo check -', JSON.stringify(played));
  expect(tickets[0].wonAt).toEqual({ [id]: Math.max(...calls) });
  expect((await parlour(game)).stdout).toContain(
    'Own pattern: yes\nChances by ball 30: own pattern certain\n',
  );
});

test.each([
  { format: 'uk90', balls: 70, pattern: 'two-lines' },
  { format: 'us75', until: 'XX/X. turned anywhere', tickets: 7 },
  { format: 'speed30', pattern: 'X../.../...|.../.../..X', until: true },
  { preset: 'bingo-loto', jackpotLimit: 70, tickets: 500 },
])('the invitation to the lottery %j works in a shell', async (options) => {
  const config = unwrap(parseLotteryConfig(options));
  expect(await accept(lotteryInvitation(config, "it's"))).toMatchObject(runLottery(config, "it's"));
});

test('the invitations to a game and to its odds work in a shell', async () => {
  const config = unwrap(
    parseBingoConfig({ format: 'shutter80', balls: 9, pattern: 'XX turned anywhere' }),
  );
  const game = await accept(bingoInvitation(config, 'a'));
  expect({ ...game, balls: game.drawn.length }).toMatchObject(config);
  const question = unwrap(parsePacedQuestion({ ...config, tickets: 3 }));
  expect(await accept(oddsInvitation(question))).toMatchObject(question);
});

test("Bingo Loto tells each prize's limit and the jackpot", async () => {
  const loto = 'bingo lottery --preset bingo-loto --tickets 1000 --seed a';
  const { stdout } = await parlour(loto);
  expect(stdout).toContain('Corner game, by ball 33: 41 winners');
  expect(stdout).toContain('No jackpot. The first full ticket came on call 60; the limit was 41.');
  expect((await parlour(`${loto} --jackpot-limit 60`)).stdout).toContain('Jackpot!');
});

test('more than 20 winners can be listed', async () => {
  const lottery = 'bingo lottery --tickets 1000 --seed a --winners';
  const { winners, serials } = await json(`${lottery} all`);
  expect(winners.corners).toBeGreaterThan(30);
  expect(serials.corners).toHaveLength(winners.corners);
  expect((await json(`${lottery} 30`)).serials.corners).toEqual(serials.corners.slice(0, 30));
});

test('a series can be continued, and 90-ball tickets stand in strips', async () => {
  const series = 'bingo tickets --format uk90 --seed a';
  const { tickets } = await json(`${series} --count 12`);
  expect((await json(`${series} --count 4 --from 5`)).tickets).toEqual(tickets.slice(4, 8));
  const { stdout } = await parlour(`${series} --count 3 --from 5`);
  expect(stdout.match(/(Strip|Ticket) \d+/g).join()).toBe(
    'Strip 1,Ticket 5,Ticket 6,Strip 2,Ticket 7',
  );
});

test('the library is pictured, and given as grids', async () => {
  const { patterns } = await json('bingo patterns --format us75');
  expect(patterns.length).toBeGreaterThanOrEqual(30);
  expect(patterns.find(({ id }) => id === 'corners').grids).toEqual([
    'X...X/...../...../...../X...X',
  ]);
  const { stdout } = await parlour('bingo patterns --format us75');
  for (const { id } of patterns) expect(stdout).toContain(`  ${id}`);
  expect(stdout).toContain('● · · · ●  corners');
  expect(stdout).not.toMatch(/^.{81}/m);
});

test.each([
  ['bingo --pattern wheel', '"wheel" is not a pattern of lotto75'],
  ['bingo --format speed30 --pattern XX/XX', 'A speed30 grid has 3 rows'],
  ['bingo lottery --until --balls 9', 'not both'],
  ['bingo lottery --winners some', 'if not "all", must be a whole number'],
  ['bingo tickets --count 2 --from 0', 'The first serial must be'],
  ['bingo check a.csv b.csv', 'Give one file, not "a.csv" and "b.csv"'],
  ['bingo odds --seconds 0', 'The seconds a call must be'],
  ['bingo simulate --games 1', 'The number of games must be'],
])('%s is refused', async (args, cause) => {
  const { stdout, stderr, code } = await parlour(args);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(cause);
});
