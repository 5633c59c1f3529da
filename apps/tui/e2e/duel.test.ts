import { pickSecret, RULE_SETS, score } from '@parlour/engine/internal/bulls-and-cows';
import { expect, test } from 'vitest';
import { openTerminal } from './terminal.ts';

test('a duel is won, and the computer starts the next one, even after a restart', async () => {
  const secret = pickSecret(RULE_SETS.classic, 'a');
  const terminal = openTerminal('bulls duel --seed a');
  await terminal.shows('Choose your secret.');
  terminal.press('m Right Enter');
  await terminal.shows('perfect computer');
  terminal.paste(`2381\r9876\r${secret}\r`);
  await terminal.shows('You won in 2 guesses!');
  terminal.press('r');
  await terminal.shows('Perfect play takes 4.93');

  const next = openTerminal('bulls duel', terminal);
  await next.shows('You won in 2 guesses!');
  next.press('Enter');
  await next.shows(/perfect computer.*Choose your secret/s);
  next.press('r');
  await next.shows(/^ {25,}1\.( +\d){4} +[●○·]/m);
});

test('friends type their secrets unseen', async () => {
  const terminal = openTerminal('bulls duel --opponent friend');
  await terminal.shows('Player 1, choose your secret');
  terminal.paste('2381\r4286');
  await terminal.shows(/Player 2, choose.*│ • │ • │ • │ • │/s);
  terminal.paste('\r1234\r');
  await terminal.shows('Player 2, make a guess.');
  expect(terminal.screen()).not.toMatch(/2381|4286/);
  terminal.paste('2381\r');
  await terminal.shows(/to crack: 4286.*Player 2 won in 1 guess!/s);
  terminal.press('1');
  await terminal.shows('try again from here');
  terminal.press('t');
  await terminal.shows('second try');
  terminal.paste('4286\r');
  await terminal.shows('You cracked it in 1 guess!');
});

test('with a secret on paper, a slip is corrected and the computer goes on to win', async () => {
  const terminal = openTerminal('bulls duel --paper --second --opponent perfect --seed a');
  const waiting = async (turn: number) => {
    const prompt = new RegExp(`${turn}\\. (\\d{4}) │`);
    await terminal.shows(prompt);
    const { bulls, cows } = score('2381', prompt.exec(terminal.screen())[1]);
    return `${bulls}${cows}`;
  };
  const first = await waiting(1);
  terminal.paste('31\r');
  await terminal.shows('is impossible');
  terminal.paste(`${first === '22' ? '13' : '22'}\rc`);
  await terminal.shows('Type the right reply');
  terminal.paste(`${first}\r`);
  let turn = 1;
  for (let reply = first; reply !== '40';) {
    terminal.paste(`098${turn}\r`);
    reply = await waiting(++turn);
    terminal.paste(`${reply}\r`);
  }
  await terminal.shows(`The computer won in ${turn} guesses.`);
});

test('a mistyped win is corrected after the end, and the statistics follow', async () => {
  const terminal = openTerminal('bulls duel --paper --second --seed parlour');
  await terminal.shows('against your secret');
  terminal.paste('4S0B\r');
  await terminal.shows(/to crack: \?{4}.*The computer won in 1 guess/s);
  terminal.paste('c+1-0\r');
  await terminal.shows('Make a guess.');
  terminal.paste('6842\r');
  await terminal.shows('You won in 1 guess!');
  const stats = openTerminal('bulls stats', terminal);
  await stats.shows(/Duels won: 1 of 1.*duel, medium +you won in 1 guess/s);
  stats.press('Enter');
  await stats.shows(/1 of 2 guesses.*Computer guessed \d{4}: 1 bull, 0 cows/s);
  stats.press('Right');
  await stats.shows(/You guessed 6842.*You won in 1 guess!/s);
});

test('a contradiction stops the duel until a suspect is mended', async () => {
  const terminal = openTerminal('bulls duel --paper --opponent friend');
  await terminal.shows('Player 1, make a guess.');
  terminal.paste('1234\r00\r9876\r01\r5678\r00\r');
  await terminal.shows(/check clue 1 or 2.*Clue 1: 1234 would fit as/s);
  terminal.press('Down 40 Enter');
  await terminal.shows('Player 1 won in 2 guesses!');
});

test('line mode hides secrets, and a finished duel counts', async () => {
  const terminal = openTerminal('bulls duel --opponent friend --plain');
  for (const [prompt, keys] of [
    ['Player 1, choose', '2381'],
    ['Player 2, choose', '4286'],
    ['Player 1, make a guess:', '1234'],
  ]) {
    await terminal.shows(prompt);
    terminal.press(`${keys} Enter`);
  }
  await terminal.shows('make a guess: 1234\nPlayer 1, guess 1, 1234: 1 bull, 1 cow');
  expect(terminal.screen()).not.toMatch(/2381|4286/);
  terminal.paste('resign n\r');
  await terminal.endsCleanly();
  await openTerminal('bulls stats', terminal).shows('Duels won: 1 of 1 as Player 1.');
});

test('in line mode, a mistyped 4 bulls is corrected although it ended the duel', async () => {
  const terminal = openTerminal('bulls duel --paper --second --seed a --plain');
  await terminal.shows(/bulls/i);
  terminal.paste('4/0\r');
  await terminal.shows('That reply ends the duel.');
  terminal.paste('correct 1 0/3\r');
  await terminal.shows('0 bulls, 3 cows');
  terminal.paste(`${pickSecret(RULE_SETS.classic, 'a')}\r`);
  await terminal.shows('You won in 1 guess!');
});
