import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, parlour, scratchFolder } from '../tests/parlour.ts';
import { openNight, readyNight } from './night.ts';
import { openTerminal } from './terminal.ts';

const commitmentOn = (screen: string) => /([0-9a-f]{4} ){7}[0-9a-f]{4}/.exec(screen)[0];
const byHand = (balls: number[]) => balls.map((ball) => `${ball} Enter`).join(' ');

test('a quick start calls a ball in two keys', async () => {
  const host = openNight();
  await host.shows('Start the night');
  host.press('Enter Space');
  await host.shows(/75-ball American.*Call 1 of 75.*Playing for: Line/s);
});

test('a programme is planned on screen, with the length of each game', async () => {
  const host = openNight();
  await host.shows('Start the night');
  host.press('Down Enter Quiz? Enter Down Enter many Enter');
  await host.shows('must be a whole number');
  host.press('BSpace BSpace BSpace BSpace 120 Enter');
  await host.shows(/Title +Quiz\?.*Cards +120.*75-ball American +about \d\d calls/s);
  host.press('Down Down Down Down Down r €10 Enter Down d Down Enter Enter Tab Enter');
  await host.shows(/Game 2 +90-ball +about \d+ calls/);
  host.press(`${'Up '.repeat(10)}Enter`);
  await host.shows(/Quiz\? +Game 1 of 2.*120 cards in play.*Line \(€10\).*Full card/s);
});

test('a planned game can be moved, and stays chosen', async () => {
  const host = await readyNight(`--game 'us75: line' --game uk90 --game speed30`);
  host.press('g Down Down Down Right Right Right Left');
  await host.shows(/Game 1 +90-ball.*▸ Game 2 +75-ball American.*Game 3 +30-ball/s);
  host.press(`${'Up '.repeat(7)}Enter`);
  await host.shows('Game 1 of 3 · 90-ball');
});

test('a night of three games, from the first commitment to its audit', async () => {
  const games = `--game 'us75: line = Cake' --game speed30 --game 'uk90: line, full'`;
  const host = await readyNight(`--seed parlour --title Fair --cards 50 ${games}`);
  const projector = openNight('--projector', host);
  await projector.shows('Commitment to game 1');
  const commitments = [commitmentOn(projector.screen())];
  const series = /Series (\w+)/.exec(host.screen())[1];

  host.press('s 1-40 Enter');
  await host.shows('40 cards in play');
  for (let call = 1; call <= 18; call++) await host.tap('Space', `Call ${call} of 75`);
  await host.shows(/\d+ cards? one away/);
  await host.tap('16 Enter', 'Card 16 still needs 53.');
  await host.tap('c 45 Enter', 'Card 45 is not in play.');
  await host.tap('Enter Space', '1 complete (16)');
  await projector.shows('Call 19: G 53');
  expect(projector.screen()).not.toMatch(/one away|seed/);
  host.press('c 16 Enter p');
  await projector.shows(/┗━┓ ╺━┫.*BINGO! Card 16 won on call 19/s);
  projector.resize(160, 45);
  await projector.shows(/( ▄{16}.*\n(.*██.*\n){5}.*▀{16}.*\n)(.*\n)+.*BINGO! Card 16/);
  projector.resize(80, 24);
  await host.tap('Enter Mari Enter', 'won by Mari (card 16)');
  await host.tap('c Tab Quentin Enter', 'shared by Mari (card 16) and Quentin');
  await host.tap('r Down Enter', 'won by Mari (card 16)');
  await host.tap('n y', 'Game 1 has ended');

  await host.tap('n', 'Commitment to game 2');
  await projector.shows('Commitment to game 2');
  commitments.push(commitmentOn(projector.screen()));
  const { tickets } = await json(`bingo tickets --count 1 --format speed30 --seed ${series}`);
  await host.tap(`d ${byHand(tickets[0].rows.flat())} c 1 Enter Enter Enter`, 'won by card 1');
  await host.tap('d e y', 'Game 2 has ended');

  await host.tap('n w owl Enter', "The audience's words: owl");
  await projector.shows("The audience's words: owl");
  commitments.push(commitmentOn(projector.screen()));
  await host.tap('Space n', 'Playing for: Full house. Nobody won the line; b goes back.');
  await host.tap('b', 'Playing for: Line');
  await host.tap('g Down Down Down Enter Up Up Up Enter', 'Game 3 of 4');
  await host.tap('m z y', /The night is over.*Game 1, Line: won by Mari.*Game 2/s);
  await projector.shows('The night is over');

  const folder = scratchFolder();
  await host.tap(`l ${join(folder, 'winners.csv')} Enter`, "The winners' list is in");
  await host.tap(`f ${join(folder, 'night.json')} Enter`, "The night's file is in");
  host.press('q');
  await host.endsCleanly();
  expect(readFileSync(join(folder, 'winners.csv'), 'utf8').split('\n').slice(1)).toEqual([
    '1,75-ball American,Line,Cake,16,Mari,19,53,1',
    expect.stringMatching(/^2,30-ball speed,Full house,,1,,9,/),
    '',
  ]);
  const seen = commitments.flatMap((commitment) => ['--commitment', commitment]);
  const audit = await parlour(['bingo', 'audit', join(folder, 'night.json'), '--json', ...seen]);
  expect(JSON.parse(audit.stdout)).toMatchObject({
    sound: true,
    games: ['verified', 'unverifiable', 'verified'].map((verdict) => ({
      verdict,
      witnessed: true,
    })),
  });
}, 300_000);

test('the projector waits for a night, and grows with its window', async () => {
  const projector = openNight('--projector');
  await projector.shows('Waiting for a night');
  const host = await readyNight(undefined, { data: projector.data });
  host.press('Space');
  await projector.shows('Call 1: B 1');
  const ink = () => projector.screen().split('█').length;
  const small = ink();
  projector.resize(220, 50);
  await expect.poll(ink).toBeGreaterThan(3 * small);
});

test('a title that no card can carry may be left off', async () => {
  const host = await readyNight('--title Bingo🎉');
  const file = join(scratchFolder(), 'cards.pdf');
  host.press(`p 1-4 Enter Down Down Down Down Right Enter ${file} Enter`);
  await host.shows('Wrote 4 cards');
});

test('printed cards come into play', async () => {
  const host = await readyNight('--format uk90');
  const file = join(scratchFolder(), 'cards.pdf');
  host.press(`p 1-12 Enter Enter ${file} Enter`);
  await host.shows(/12 cards in play.*Wrote 12 cards/s);
  expect(readFileSync(file, 'latin1')).toMatch(/^%PDF.*\/Count 2\b/s);
});

test('cards that are made from the menu are those of the next night', async () => {
  const terminal = openTerminal('');
  await terminal.shows('Pull up a chair');
  const file = join(scratchFolder(), 'cards.pdf');
  terminal.press(`6 Down Enter 99 C-u 12 Enter Enter ${file} Enter`);
  await terminal.shows(/90-ball +12 printed.*Wrote 12 cards/s);
  const [series] = terminal.screen().match(/(?<=series )\w+/)!;
  expect(readFileSync(file, 'latin1')).toMatch(/^%PDF.*\/Count 2\b/s);
  terminal.press('Escape');
  await terminal.shows('▸ 6');
  terminal.press('7');
  await terminal.shows(new RegExp(`Cards +12\\b.*Series code +${series}.*Game 1 +90-ball`, 's'));
});

test('books are taken up by printing them, and single cards follow them', async () => {
  const host = await readyNight('--game uk90 --game us75');
  const [books, cards] = ['books.pdf', 'cards.pdf'].map((name) => join(scratchFolder(), name));
  host.press(`p Tab 1-5 Enter Enter ${books} Enter`);
  await host.shows(/5 cards in play.*Wrote 5 books of 2 pages/s);
  expect(readFileSync(books!, 'latin1')).toMatch(/^%PDF.*\/Count 4\b/s);
  host.press(`p Tab 6-8 Enter Enter ${cards} Enter`);
  await host.shows(/8 cards in play.*Wrote 3 cards/s);
});

test('the box for an answer is drawn whole above its hint', async () => {
  const host = await readyNight();
  await host.tap('f', 'Where should it go?');
  expect(host.screen()).toMatch(/╰─+╯\s+A bare name/);
});
