import type { Key as Keypress } from 'node:readline';

/** A typed character, or a name such as `enter`, `escape`, `backspace`, `tab`, `space` or `up`. */
export type Key = string;

export interface Press {
  readonly key: Key;
  readonly at: number;
  /** Whether it was read with more than Enters, which a busy machine reads in bursts when held. */
  readonly isPasted: boolean;
  /** The press that followed it, once there is one. */
  next?: Press;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const KEY_NAMES: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x15': 'ctrl-u',
  '\x1b': 'escape',
  ' ': 'space',
};

/** Ctrl-C waits its turn, so that the keys before it are saved, but no longer than this. */
const INTERRUPT_WAIT_MS = 2000;
export const INTERRUPT: Key = 'ctrl-c';

const { stdin, stdout } = process;

export function terminalSize(): Size {
  // A frame on the last row would scroll, because Ink ends it with a line end.
  return { columns: stdout.columns || 80, rows: (stdout.rows || 24) - 1 };
}

export function quit(): void {
  process.exit(0);
}

/** Listens until the returned function is called. Unlike Ink's `useInput`, it splits a paste. */
export function onKey(listener: (press: Press) => void): () => void {
  let previous: string | undefined;
  let isPasted = false;
  let latest: Press | undefined;
  const press = (key: Key): void => {
    const next = { key, at: performance.now(), isPasted };
    if (latest) latest.next = next;
    listener((latest = next));
  };
  const note = (read: Buffer): void => void (isPasted = /[^\r\n]/.test(String(read)));
  const relay = (_: unknown, keypress: Keypress): void => {
    if (keypress.ctrl && keypress.name === 'c') {
      setTimeout(quit, INTERRUPT_WAIT_MS);
      return press(INTERRUPT);
    }
    const endsWindowsLine = previous === '\r' && keypress.sequence === '\n';
    previous = keypress.sequence;
    if (endsWindowsLine) return;
    for (const key of keysOf(keypress)) press(key);
  };
  stdin.prependListener('data', note).on('keypress', relay);
  return () => stdin.off('data', note).off('keypress', relay);
}

function keysOf({ sequence = '', name }: Keypress): Key[] {
  // A key that follows Escape closely is reported together with it, as if Alt were held.
  const characters = [...sequence];
  if (characters.length > 2) return name && name !== 'undefined' ? [name] : [];
  return characters.map((typed) => KEY_NAMES[typed] ?? typed).filter((key) => key >= ' ');
}
