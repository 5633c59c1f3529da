// What is known of the sets met so far, since different guesses often lead to the same set. The
// cache starts small and doubles up to its limit; after that, small sets, which are cheap to work
// out again, make way for new ones.
//
// A set's key is the sum of 64 pseudo-random bits for each of its codes, and the set is not kept.
// With at most 2²² entries, a look-up takes one set for another with a chance of at most 2⁻⁴². That
// could cost the proof, but not the truth of a total, which is counted from the finished tree.
import { Group } from './group';

/** An empty entry has a bound of 0. */
@unmanaged
class Entry {
  key!: u64;
  bound!: i32;
  guess!: u16;
  stage!: u8;
  mostGroups!: u8;
}

const ENTRY_BYTES: usize = offsetof<Entry>();
/** A bucket fills one 64-byte line of the CPU's cache. */
const BUCKET_BYTES: usize = 4 * ENTRY_BYTES;

let start: usize, mostBytes: usize;
let bytes = BUCKET_BYTES;
let filledBytes: usize = 0;

/** Sets aside a power of two bytes. The system backs only those that the cache has grown into. */
export function openCache(limit: usize): void {
  start = (heap.alloc(limit + BUCKET_BYTES) + BUCKET_BYTES) & ~(BUCKET_BYTES - 1);
  mostBytes = limit;
}

/** Adds what is known of a group to it. */
export function recall(group: Group): void {
  const key = keyOf(group);
  for (let at = bucketOf(key), end = at + BUCKET_BYTES; at < end; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    if (entry.key !== key) continue;
    group.bound = max(group.bound, entry.bound);
    group.guess = entry.guess;
    group.stage = entry.stage;
    group.mostGroups = min<i32>(group.mostGroups, entry.mostGroups);
    return;
  }
}

/** Keeps what is known of a group. */
export function remember(group: Group): void {
  const key = keyOf(group);
  const entry = placeFor(key);
  if (entry.bound === 0) filledBytes += ENTRY_BYTES;
  entry.key = key;
  entry.bound = group.bound;
  entry.guess = <u16>group.guess;
  entry.stage = <u8>group.stage;
  entry.mostGroups = <u8>group.mostGroups;
  if (filledBytes > bytes / 2 && bytes < mostBytes) grow();
}

/** A set has another total under another cap. */
function keyOf(group: Group): u64 {
  return group.key + <u64>group.guessesLeft;
}

function bucketOf(key: u64): usize {
  return start + ((<usize>key * BUCKET_BYTES) & (bytes - 1));
}

/** The key's own entry, or else the one of its bucket that is least worth keeping. */
function placeFor(key: u64): Entry {
  let cheapest = changetype<Entry>(bucketOf(key));
  for (let at = bucketOf(key), end = at + BUCKET_BYTES; at < end; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    if (entry.key === key) return entry;
    if (entry.bound < cheapest.bound) cheapest = entry;
  }
  return cheapest;
}

/** Each bucket splits in two, so an entry either stays or takes the same place in the new half. */
function grow(): void {
  const half = bytes;
  bytes *= 2;
  for (let at = start; at < start + half; at += ENTRY_BYTES) {
    if (bucketOf(changetype<Entry>(at).key) < start + half) continue;
    memory.copy(at + half, at, ENTRY_BYTES);
    memory.fill(at, 0, ENTRY_BYTES);
  }
}
