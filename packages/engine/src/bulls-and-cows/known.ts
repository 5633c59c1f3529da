import type { Seed } from '@parlour/rng/seed';
import { deriveSeed } from '@parlour/rng/stream';
import { fieldsOf, readJson, splitMove } from '../input.ts';
import { isTime, playedAt, type GameRecord } from '../record.ts';
import type { Platform } from '../session.ts';
import type { Store } from '../store.ts';
import { sealChallenge } from './challenge.ts';
import type { BullsConfig } from './config.ts';
import { dailySeed, type Day } from './daily/calendar.ts';
import { GIVE_UP, HINT } from './moves.ts';

export type SecretConfig = BullsConfig & { readonly date?: Day; readonly opponent?: string };

/** A sight of a secret that left no record: the player chose it, or a script played it. */
export interface Glimpse {
  readonly source: string;
  readonly at: string;
}

const FOLDER = 'bulls-and-cows/glimpses';
const VERSION = 1;

/** Notes that the player now knows a game's secret. It ignores a store that fails. */
export async function noteGlimpse(
  { store, now }: Platform,
  config: SecretConfig,
  seed: Seed = '',
): Promise<void> {
  const source = sourceOf(config, seed);
  if (source) await keepGlimpse(store, { source, at: now() }).catch(() => undefined);
}

/** Stores a glimpse, unless there was an earlier one of that secret. */
export async function keepGlimpse(store: Store, glimpse: Glimpse): Promise<void> {
  const key = `${FOLDER}/${deriveSeed(glimpse.source, 'id')}`;
  const held = await store.load(key);
  const earlier = held === undefined ? undefined : glimpseOf(readJson(held));
  if (earlier && earlier.at <= glimpse.at) return;
  const text = JSON.stringify({ version: VERSION, ...glimpse });
  if (!(await store.swap(key, held, text))) await keepGlimpse(store, glimpse);
}

export async function readGlimpses(store: Store): Promise<Glimpse[]> {
  return (await store.list(FOLDER)).flatMap(({ text }) => glimpseOf(readJson(text)) ?? []);
}

export function glimpseOf(input: unknown): Glimpse | undefined {
  const { source, at } = fieldsOf(input);
  return typeof source === 'string' && isTime(at) ? { source, at } : undefined;
}

/** When a game first told something about its secret, if it has. */
export function firstToldAt({ moves, startedAt }: GameRecord): string | undefined {
  const first = moves.find(
    ({ text }) => text === GIVE_UP || text === HINT || splitMove(text)[0] === 'guess',
  );
  return first && (first.at ?? startedAt);
}

/** The games whose secret the player had met elsewhere, in a glimpse or a game, before they ended. */
export function findKnown(
  records: readonly GameRecord<SecretConfig>[],
  glimpses: readonly Glimpse[],
): Set<GameRecord> {
  const meetings: (Glimpse & { record?: GameRecord })[] = [...glimpses];
  for (const record of records) {
    const source = sourceOf(record.config, record.seed);
    const at = firstToldAt(record);
    if (source && at) meetings.push({ source, at, record });
  }
  meetings.sort((one, other) => Number(one.at > other.at) - Number(one.at < other.at));

  const known = new Set<GameRecord>();
  const firsts = new Map<string, GameRecord | undefined>();
  for (const { source, at, record } of meetings) {
    if (!firsts.has(source)) {
      firsts.set(source, record);
      continue;
    }
    if (record) known.add(record);
    const first = firsts.get(source);
    if (first && at < playedAt(first)) known.add(first);
  }
  return known;
}

/**
 * Names where a secret comes from. Equal digits would not do, since they also come up by chance.
 * The length is left out because a seed's longer secret starts with its shorter one, unless
 * it is a word.
 */
function sourceOf(config: SecretConfig, seed: Seed): string | undefined {
  const { length, symbols, repeats, words, devious, opponent, date, secret, challenge } = config;
  // A puzzle's seed gives another secret than a round's.
  if (devious || opponent === 'friend' || 'level' in config) return undefined;
  const token = secret ? sealChallenge(secret) : challenge;
  if (token) return `challenge ${token}`;
  return `seed ${words ? `words ${length}` : symbols} ${repeats} ${date ? dailySeed(date) : seed.normalize('NFC')}`;
}
