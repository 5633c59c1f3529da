import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { ReactElement } from 'react';
import { farewell } from './farewell.ts';

// Everything that Ink leaves undone, or does badly, in a real terminal is put right here.

/** A typed character, or a name such as `enter`, `escape`, `backspace`, `tab`, `space` or `up`. */
export type Key = string;

/** A number of character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The terminal as the screens see it. Each `on…` returns the function that stops listening. */
export interface Terminal {
  readonly size: () => Size;
  readonly onResize: (listener: () => void) => () => void;
  readonly onKey: (listener: (key: Key) => void) => () => void;
  readonly quit: () => void;
}

const ENTER_ALTERNATE_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_ALTERNATE_SCREEN = '\x1b[?1049l\x1b[?25h';
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** How long an Escape may wait for the rest of an arrow key. Node's own half second feels stuck. */
const ESCAPE_WAIT_MS = 40;

const KEY_NAMES: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x1b': 'escape',
  ' ': 'space',
};

const { stdin, stdout } = process;

/** Takes over the terminal and shows the screen that `load` gives. */
export async function takeOver(load: () => Promise<ReactElement>): Promise<void> {
  // Ink reads these as it loads. Under CI it draws nothing until it exits, under DEV it looks for
  // developer tools, and it ignores NO_COLOR.
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  process.env.FORCE_COLOR = !process.env.NO_COLOR && stdout.hasColors() ? '2' : '0';
  const [{ render }, { app }, first] = await withoutFetch(() =>
    Promise.all([import('ink'), import('./App.tsx'), load()]),
  );

  stdin.setRawMode(true);
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stdout.write(ENTER_ALTERNATE_SCREEN);
  const ink = render(app(terminal, first), { stdout: bottomless(stdout), patchConsole: false });

  // Node emits `exit` before it prints a crash, so the report lands on the restored screen.
  process.on('exit', () => {
    ink.unmount();
    stdout.write(LEAVE_ALTERNATE_SCREEN + farewell());
  });
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.on(signal, () => process.exit(code));
  }
  await ink.waitUntilExit();
}

const terminal: Terminal = {
  // A frame on the last row would scroll, because Ink ends it with a line end.
  size: () => ({ columns: stdout.columns || 80, rows: (stdout.rows || 24) - 1 }),
  onResize(listener) {
    stdout.on('resize', listener);
    return () => stdout.off('resize', listener);
  },
  // Ink's `useInput` delivers a paste as one key; Node's decoder splits it.
  onKey(listener) {
    let previous: string | undefined;
    const relay = (_: unknown, keypress: Keypress): void => {
      if (keypress.ctrl && keypress.name === 'c') terminal.quit();
      const endsWindowsLine = previous === '\r' && keypress.sequence === '\n';
      previous = keypress.sequence;
      if (!endsWindowsLine) for (const key of keysOf(keypress)) listener(key);
    };
    stdin.on('keypress', relay);
    return () => stdin.off('keypress', relay);
  },
  quit: () => process.exit(0),
};

function keysOf({ sequence = '', name }: Keypress): Key[] {
  // A key that follows Escape closely is reported together with it, as if Alt were held.
  const characters = [...sequence];
  if (characters.length > 2) return name && name !== 'undefined' ? [name] : [];
  return characters.map((typed) => KEY_NAMES[typed] ?? typed).filter((key) => key >= ' ');
}

/** Given `fetch`, Ink's layout engine loads all of Node's HTTP client to decode its own bytes. */
async function withoutFetch<Value>(load: () => Promise<Value>): Promise<Value> {
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, 'fetch');
  return load().finally(() => (globalThis.fetch = fetch));
}

/** Ink wipes the scrollback if a frame is as tall as the terminal, as when a window shrinks. */
function bottomless(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return new Proxy(stream, {
    get: (target, name): unknown => (name === 'rows' ? Infinity : Reflect.get(target, name)),
  });
}
