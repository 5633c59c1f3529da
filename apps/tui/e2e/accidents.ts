// The ordinary accidents, which every full screen must survive. Each file in screens/ describes
// some screens, and accidents.test.ts puts them all through these.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { openTerminal, type Sight } from './terminal.ts';

export type Terminal = ReturnType<typeof openTerminal>;
type Step = (terminal: Terminal) => unknown;

export interface Screen {
  name: string;
  /** The command's arguments. A function may first set up a server, or saves in the data folder. */
  args: string | ((data: string) => Promise<string>);
  env?: () => string;
  /** Whether it has no heading and no footer, as a projector. */
  isBare?: boolean;
  /** Leads from the command's first screen to this one. */
  open?: Step;
  /** What must be in sight at every size, after any work. Name its top and its foot. */
  main: Sight[];
  /** Types, chooses or wins something. */
  work?: Step;
  /** The work, which is not there before it and is after Ctrl-C and a restart. */
  shows?: Sight;
  /** Leads back to the work after a restart. By default, as `open` does. */
  reopen?: Step;
  /** Enters that must act once, each with what the screen then shows. They follow one another. */
  presses?: { /** It waits until the screen shows its keys. */ before?: Step; once: Sight }[];
}

/** The smallest that the docs promise, and the usual one. */
const SIZES = [
  [60, 20],
  [80, 24],
];

export function putThroughAccidents(screen: Screen) {
  test(`${screen.name} survives the accidents`, async () => {
    const data = scratchFolder();
    const args = typeof screen.args === 'string' ? screen.args : await screen.args(data);
    async function start(open: Step | undefined) {
      const terminal = openTerminal(args, { data, env: screen.env?.() });
      await terminal.shows(screen.isBare ? screen.main[0] : /^─{80}$/m);
      await open?.(terminal);
      return terminal;
    }

    let terminal = await start(screen.open);
    if (screen.work) {
      expect(terminal.screen()).not.toMatch(screen.shows!);
      await screen.work(terminal);
      await terminal.shows(screen.shows!);
    }
    for (const [columns, rows] of SIZES) await fits(terminal, screen, columns, rows);
    if (screen.work) {
      terminal.press('C-c');
      await terminal.endsCleanly();
      terminal = await start(screen.reopen ?? screen.open);
      await terminal.shows(screen.shows!);
    }
    for (const { before, once } of screen.presses ?? []) {
      await before?.(terminal);
      await holdEnter(terminal);
      await terminal.shows(once);
    }
  });
}

/** The footer is drawn from the bindings, so if it is whole, no key that works is left untold. */
export async function fits(
  terminal: Terminal,
  { main, isBare }: Pick<Screen, 'main' | 'isBare'>,
  columns: number,
  rows: number,
) {
  terminal.resize(columns, rows);
  const rule = `─{${columns}}\n`;
  const framed = `^ ● .*\n${rule}(.*\n)+${rule}(.+\n){1,2}\n$`;
  const bare = `^.{${columns - 1}}\n(.*\n){${rows - 3}}.+\n\n$`;
  await terminal.shows(new RegExp(isBare ? bare : framed));
  for (const sight of main) await terminal.shows(sight);
  const count = (corner: string) => terminal.screen().split(corner).length;
  await expect.poll(() => count('╭') - count('╰'), { message: 'boxes cut off' }).toBe(0);
}

/** The Enters have no gap that a busy machine could stretch. Read with other keys, they would be a paste. */
async function holdEnter(terminal: Terminal) {
  await pause(300);
  terminal.press('Enter Enter Enter');
  await pause(600);
}
