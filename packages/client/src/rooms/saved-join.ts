import { fieldsOf } from '@parlour/engine';
import { deriveSeed } from '@parlour/rng/stream';
import type { Access } from './api.ts';

/** A join that has had no answer. Sending its id again gets the same seat, if it took one. */
export interface SavedJoin {
  readonly id: string;
  readonly name: string;
}

const VERSION = 1;

/** Someone who was removed needs a new seat, so the token that a join replaces is part of its key. */
export function joinKey({ origin, code, token = 'server' }: Access): string {
  return `joins/${code}-${deriveSeed(origin, token)}`;
}

export function formatJoin(join: SavedJoin): string {
  return `${JSON.stringify({ version: VERSION, ...join })}\n`;
}

export function parseJoin(text: string = ''): SavedJoin | undefined {
  try {
    const { version, id, name } = fieldsOf(JSON.parse(text));
    const fits = version === VERSION && typeof id === 'string' && typeof name === 'string';
    return fits ? { id, name } : undefined;
  } catch {
    return undefined;
  }
}
