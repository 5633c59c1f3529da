// Every described screen, in a language that has no plain letter and is 40% longer than English.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { cutLines, inPseudo, plainWords } from '../tests/pseudo.ts';
import { fits, type Terminal } from './accidents.ts';
import { SCREENS } from './screens/index.ts';
import { openTerminal } from './terminal.ts';

const KNOWN = [
  // What the screens' steps type.
  'Quiz Cake Mari Ann Anna Bob owl RGBYKW',
  // The titles of the ready-made decks.
  'Times tables Animals Food Capitals of Europe Meeting Road trip',
  // Keys, by what is printed on them.
  'enter esc tab delete end pageup pagedown Ctrl Tab',
  // A currency's code, and kinds of file.
  'EUR GBP INR USD PDF CSV',
  // What sells every card.
  'all',
].join(' ');

/** The night's title, which is too long on purpose. */
const TITLE = /The Friends( [A-Za-z]*)*…?/g;

test.for(SCREENS)('$name is all translated, and fits 80×24', async (screen) => {
  const data = scratchFolder();
  const args = typeof screen.args === 'string' ? screen.args : await screen.args(data);
  const env = screen.env?.();
  const terminal = openTerminal(`${args} --lang qps`, { data, env, translate: inPseudo });
  await terminal.shows(screen.isBare ? screen.main[0] : /^─{80}$/m);
  await screen.open?.(terminal);
  await screen.work?.(terminal);
  if (screen.shows) await terminal.shows(screen.shows);
  await fits(terminal, screen, 80, 24);
  expectWhole(terminal);
  if (inPseudo(/\? (help|more keys)/).test(terminal.screen())) await readHelp(terminal);
});

function expectWhole(terminal: Terminal) {
  const text = terminal.screen().replace(TITLE, '');
  expect(plainWords(text, KNOWN), `hard-coded in\n${text}`).toEqual([]);
  expect(cutLines(text), 'cut short').toEqual([]);
}

async function readHelp(terminal: Terminal) {
  terminal.press('?');
  await fits(terminal, { main: [/Help\n─/] }, 80, 24);
  expectWhole(terminal);
  if (!inPseudo('↑↓ scroll').test(terminal.screen())) return;
  // Down to its end, a page at a time.
  for (let page = ''; page !== terminal.screen();) {
    page = terminal.screen();
    terminal.press(Array(18).fill('Down').join(' '));
    await pause(200);
    expectWhole(terminal);
  }
}
