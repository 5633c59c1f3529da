import { FORMATS } from '@parlour/engine/internal/bingo';
import { expect, test } from 'vitest';
import { json } from '../tests/parlour.ts';
import { openTerminal } from './terminal.ts';

test.each(Object.values(FORMATS))(
  '$id is played to the end, with all of it on screen',
  async ({ id, balls, prizes, free }) => {
    const game = `bingo --format ${id} --balls ${balls} --seed a`;
    const { ticket } = await json(game);
    const terminal = openTerminal(game);
    await terminal.shows(`${balls} balls to come`);
    terminal.press('Space');
    await terminal.shows(`Ball 1 of ${balls}`);
    terminal.press('e');
    await terminal.shows(/Bingo! You won.*esc quit/s);
    const screen = terminal.screen();
    expect(screen.match(/\*[ \d]\d\*/g).map((cell) => Number(cell.slice(1, 3)))).toEqual(
      ticket.flat().filter(Boolean),
    );
    expect(screen.includes('FREE')).toBe(free !== 0);
    expect(screen).toContain(' 1  2  3  4  5  6  7  8  9 10');
    expect(screen).toContain(`${balls - 2} ${balls - 1} ${balls}`);
    for (const { title } of prizes) expect(screen).toMatch(new RegExp(`★ ${title} +Won on call`));
    terminal.resize(60, 20);
    await terminal.shows(new RegExp(`╔.*╝.*★ ${prizes.at(-1).title}.*Bingo!.*\n─{60}\n`, 's'));
  },
);

test('the ticket points out the pattern, and its chance is told', async () => {
  const terminal = openTerminal('bingo --pattern corners --seed a');
  await terminal.shows(/Corner game +Needs 5, 7, 66 and 75 +chance: 1 in 23/);
  expect(terminal.screen().match(/‹..›/g)).toEqual(['‹ 5›', '‹75›', '‹ 7›', '‹66›']);
});

test('the picker changes the format, the pattern and the balls', async () => {
  const terminal = openTerminal('bingo --seed a');
  await terminal.shows('35 balls to come');
  terminal.press('m Tab Tab Right Right +');
  await terminal.shows('Two lines: any two lines (3 ways)');
  terminal.press('Enter s');
  await terminal.shows('parlour bingo --format uk90 --balls 61 --pattern two-lines --seed a');
});

test('a pattern is drawn in the editor, and played', async () => {
  const terminal = openTerminal('bingo --format speed30 --seed a');
  await terminal.shows('26 balls to come');
  terminal.press('m e');
  await terminal.shows('A pattern needs at least one cell');
  terminal.press('Space Right Space t');
  await terminal.shows('4 ways to win');
  terminal.press('Enter');
  await terminal.shows(/Own pattern +Needs 2 and 17/);
  terminal.press('s');
  await terminal.shows("--pattern 'XX./.../... turned'");
  terminal.press('Enter m e Down Space');
  await terminal.shows('XX./X../... turned');
});

test("the lottery's draw and format are changed on screen", async () => {
  const { drawn } = await json('bingo lottery --seed a --format us75 --until');
  const terminal = openTerminal('bingo lottery --seed a');
  await terminal.shows('35 balls');
  terminal.press('d d');
  await terminal.shows(/Centre game.*by ball 33.*▸ Full game.*No jackpot/s);
  terminal.press('m Tab Enter');
  await terminal.shows(`Call ${drawn.length} won the full card and ended the draw.`);
});

test('a number typed on the odds is read whole, or refused', async () => {
  const terminal = openTerminal('');
  await terminal.shows('Pull up a chair');
  terminal.press('Up Enter 6');
  await terminal.shows('15.6 calls');
  terminal.paste('1 200');
  await terminal.shows('1,200 tickets');
  terminal.press('Left 1 . 5');
  await terminal.shows('from 1 to 60, not "1.5"');
});

test('the odds follow the tickets, the format and the pattern', async () => {
  const terminal = openTerminal('');
  await terminal.shows('Pull up a chair');
  terminal.press('Up Enter 6');
  await terminal.shows(/15\.6 calls.*██.*\n call .*\n time /s);
  terminal.press('1');
  await terminal.shows('41.4 calls');
  await terminal.shows('75-ball American · exact');
  terminal.press('Right Down Right Down Down');
  await terminal.shows(/90-ball +Full house.*85\.3 calls/s);
  terminal.press('m Left Enter');
  await terminal.shows(/Bingo odds.*1 ticket +90-ball +Two lines/s);
});
