import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BIN, scratchFolder } from '../tests/parlour.ts';

export type Sight = string | RegExp;

/**
 * Runs the built command in an 80×24 terminal, on a tmux server of its own.
 * `translate` turns what a test waits for into what the screen will show.
 */
export function openTerminal(
  args: string,
  { data = scratchFolder(), env = '', bin = BIN, translate = (sight: Sight) => sight } = {},
) {
  const folder = scratchFolder();
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...words], {
      encoding: 'utf8',
    });
  writeFileSync(
    join(folder, 'run.sh'),
    `unset NO_COLOR FORCE_COLOR PARLOUR_LANG LC_ALL LC_MESSAGES
    export LANG=C.UTF-8
    seq -f 'earlier line %g' 40
    modes=$(stty -g)
    PARLOUR_DATA='${data}' ${env} sh -c 'echo $$ > pid; exec "$@"' sh '${process.execPath}' '${bin}' ${args}
    code=$?
    [ "$modes" = "$(stty -g)" ] && echo 'modes restored'
    echo "exit $code"
    exec cat`,
  );
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', folder, 'sh run.sh');
  onTestFinished(() => void tmux('kill-server'));

  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags);
  let lastKey: string | undefined;
  return {
    data,
    screen,
    /** Each word is a key as tmux names it, or else text to type. */
    press(keys: string) {
      const words = keys.split(' ');
      // Without a rest, it would be the second half of a double press.
      if (/^(Enter|Escape)$/.test(words[0]) && words.every((word) => word === lastKey)) rest(700);
      lastKey = words.at(-1);
      tmux('send-keys', '--', ...words);
    },
    paste: (text: string) => void tmux('send-keys', '-l', '--', text),
    shows: (wanted: Sight) => expect.poll(() => screen()).toMatch(translate(wanted)),
    hides: (unwanted: Sight) => expect.poll(() => screen()).not.toMatch(translate(unwanted)),
    resize: (columns: number, rows: number) =>
      void tmux('resize-window', '-x', String(columns), '-y', String(rows)),
    signal: (name: string) => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), name),
    /** Waits for the command to end, leaving the terminal as it found it. */
    async endsCleanly(code = 0) {
      await expect.poll(() => screen()).toContain(`modes restored\nexit ${code}\n`);
      expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag}')).toBe('0 1\n');
      expect(screen('-S', '-')).toMatch(/^earlier line 1\n/);
    },
  };
}

const rest = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** The setting that starts a command's clock at a local time. */
export function clockAt(time: string) {
  const file = join(scratchFolder(), 'clock.cjs');
  writeFileSync(
    file,
    `const shift = Date.parse('${time}') - Date.now();
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length > 0 ? given : [Date.now() + shift])); }
    };`,
  );
  return `NODE_OPTIONS='--require ${file}'`;
}
