// Stands in for `@parlour/messages/built-in`. Parsing every message would take a tenth of a short
// command's time, so the build writes them one to a line, and each is read when it is first said.
import { readFileSync } from 'node:fs';

const found = new Map<string, unknown>();
let lines: Buffer | undefined;

function find(id: string): unknown {
  if (!found.has(id)) found.set(id, read(id));
  return found.get(id);
}

function read(id: string): unknown {
  lines ??= readFileSync(new URL('en.txt', import.meta.url));
  const label = `\n${JSON.stringify(id)}\t`;
  const at = lines.indexOf(label);
  if (at < 0) return undefined;
  const start = at + label.length;
  return JSON.parse(lines.toString('utf8', start, lines.indexOf('\n', start)));
}

export const catalogue = new Proxy(
  {},
  {
    get: (_, id: string) => find(id),
    getOwnPropertyDescriptor: (_, id: string) =>
      find(id) === undefined ? undefined : { value: find(id), configurable: true },
  },
);

export const language = 'en';
