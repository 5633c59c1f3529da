import { emitKeypressEvents, type Interface } from 'node:readline';
import type { ReactElement } from 'react';
import { speakAsSystem } from '../cli/language.ts';
import { farewell } from './farewell.ts';

const ENTER_ALTERNATE_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_ALTERNATE_SCREEN = '\x1b[?1049l\x1b[?25h';
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** How long an Escape may wait for the rest of an arrow key. Node's own half second feels stuck. */
const ESCAPE_WAIT_MS = 40;

const { stdin, stdout } = process;

/** Takes over the terminal and shows the screen that `load` gives. */
export async function takeOver(load: () => Promise<ReactElement>): Promise<void> {
  // Ink reads these as it loads. Under CI it draws nothing until it exits, under DEV it looks for
  // developer tools, and it ignores NO_COLOR.
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  process.env.FORCE_COLOR = !process.env.NO_COLOR && stdout.hasColors() ? '2' : '0';
  await speakAsSystem();
  const { render } = await importInk();
  const [{ app }, first] = await Promise.all([import('./App.tsx'), load()]);

  stdin.setRawMode(true);
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stdout.write(ENTER_ALTERNATE_SCREEN);
  const ink = render(app(first), { stdout: withEndlessRows(stdout), patchConsole: false });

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

/** Given `fetch`, Ink's layout engine loads all of Node's HTTP client to decode its own bytes. */
async function importInk(): Promise<typeof import('ink')> {
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, 'fetch');
  return import('ink').finally(() => (globalThis.fetch = fetch));
}

/** Ink wipes the scrollback if a frame is as tall as the terminal, as when a window shrinks. */
function withEndlessRows(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return new Proxy(stream, {
    get: (target, name): unknown => (name === 'rows' ? Infinity : Reflect.get(target, name)),
  });
}
