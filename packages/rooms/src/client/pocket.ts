import { NO_DAUBS, type Daubs } from '@parlour/engine/bingo/night/phone';
import type { Notes } from '@parlour/engine/bulls-and-cows/notes';
import type { Store } from '@parlour/engine/store';
import { deriveSeed } from '@parlour/rng/stream';
import * as z from 'zod/mini';
import type { Pass } from './api.ts';

/** What a device keeps for its seat in a room. None of it is ever sent, except the token. */
export interface Pocket {
  readonly token: string;
  /** Whether Bingo cards are marked by hand. */
  readonly byHand: boolean;
  readonly daubs: Daubs;
  /** A duellist's notes on the digits, and which duel of the match they are for. */
  readonly notes: { readonly duel: number; readonly digits: Notes };
}

const VERSION = 1;

const schema = z.object({
  version: z.literal(VERSION),
  token: z.string(),
  byHand: z.boolean(),
  daubs: z.object({ game: z.int(), marks: z.record(z.string(), z.array(z.int())) }),
  notes: z.object({
    duel: z.int(),
    digits: z.record(z.string(), z.enum(['open', 'ruled-out', 'certain'])),
  }),
});

/** The pocket of a seat that has just been taken. */
export function newPocket(token: string): Pocket {
  return { token, byHand: false, daubs: NO_DAUBS, notes: { duel: 0, digits: {} } };
}

/** What this device keeps for a room, if it has a seat there and can read its storage. */
export async function loadPocket(store: Store, room: Pass): Promise<Pocket | undefined> {
  try {
    const { token, byHand, daubs, notes } = schema.parse(
      JSON.parse((await store.load(keyOf(room))) ?? ''),
    );
    return { token, byHand, daubs, notes };
  } catch {
    return undefined;
  }
}

/** Keeps a pocket, and tells whether that worked. Make one call at a time. */
export async function savePocket(store: Store, room: Pass, pocket: Pocket): Promise<boolean> {
  const text = `${JSON.stringify({ version: VERSION, ...pocket })}\n`;
  try {
    return await store.swap(keyOf(room), await store.load(keyOf(room)), text);
  } catch {
    return false;
  }
}

/** The origin is part of the key, so that a token is never shown to another server. */
function keyOf({ origin, code }: Pass): string {
  return `rooms/${code}-${deriveSeed(origin, 'server')}`;
}
