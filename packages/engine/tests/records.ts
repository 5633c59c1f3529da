import { readdirSync, readFileSync } from 'node:fs';

/** A game's stored records: each `fixtures/ID.vN.json` beside a test. */
export function recordsOf({ id }, testUrl) {
  const folder = new URL('fixtures/', testUrl);
  const names = readdirSync(folder).filter((name) => name.startsWith(`${id}.v`));
  return names.map((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
}
