import { expect, test } from 'vitest';
import { openTerminal } from './terminal.ts';

test.each([1, 2])('Ctrl-C stops %i threads and erases the progress line', async (threads) => {
  const terminal = openTerminal(
    `bulls solve --length 5 --symbols 6 --repeats --threads ${threads}`,
  );
  await terminal.shows('may take minutes or days');
  await terminal.shows(/^Searching [━─]+ +\d+% {2}0:(?!00)\d\d {2}Ctrl-C stops$/m);
  // A pressed Ctrl-C would also stop the script that reports on the terminal.
  terminal.signal('SIGINT');
  await terminal.endsCleanly(130);
  expect(terminal.screen('-S', '-')).not.toContain('Searching');
});

test.each([
  ['', true],
  ['NO_COLOR=1', false],
])('with %j the histogram takes the place of the progress line', async (env, hasColour) => {
  const terminal = openTerminal('bulls solve', { env: `env -u CI TERM=xterm-256color ${env}` });
  await terminal.endsCleanly();
  expect(terminal.screen()).toMatch(/earlier line 40\nRules .*\n5 {2}█+ {2}1,\d+ +5\d\.\d%\n/s);
  expect(terminal.screen()).toContain('14,914 guesses for 3,024 secrets');
  expect(terminal.screen('-e').includes('\x1b[')).toBe(hasColour);
});
