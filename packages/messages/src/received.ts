// Phrases from a server, which may be anyone's, or newer than this program. Load this file only
// when one arrives: on the web it brings every message of the engine with it.
import engine from '@parlour/messages/engine';
import type { Phrase } from './phrase.ts';
import { currentLanguage, knows, say, setLanguage } from './say.ts';

/** How a value shows that was left out, or should have been a number. */
const HOLE = /undefined|NaN/g;

/** The phrase, if it makes a whole sentence in the reader's language. It never throws. */
export function receive(id: unknown, values: unknown): Phrase | undefined {
  if (engine) setLanguage(currentLanguage(), engine);
  const sent = (values === undefined ? { id } : { id, values }) as Phrase;
  try {
    // A guest may be called NaNa.
    const holeless = JSON.parse(JSON.stringify(sent).replace(HOLE, '')) as Phrase;
    return isWords(sent) && !say(holeless).match(HOLE) ? sent : undefined;
  } catch {
    return undefined;
  }
}

function isWords(input: unknown): boolean {
  if (typeof input === 'string' || typeof input === 'number') return true;
  if (typeof input !== 'object' || input === null) return false;
  const { figure, lower, items, joiner, id, values, message } = input as Record<string, unknown>;
  if ('figure' in input) return typeof figure === 'number';
  if ('lower' in input) return isWords(lower);
  if ('items' in input)
    return typeof joiner === 'string' && Array.isArray(items) && items.every(isWords);
  if (typeof id === 'string' && knows(id)) return Object.values(values ?? {}).every(isWords);
  return typeof message === 'string';
}
