import { errorOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Limits } from '../limits.ts';
import { Rate } from './rate.ts';

const MOST_REMEMBERED = 100_000;

/** What counts as one address. An IPv6 client can choose any of its /64, so that is one. */
export function countedAddress(text: string): string {
  if (!ipaddr.IPv6.isValid(text)) return text;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${address.parts.slice(0, 4).join(':')}/64`;
}

/** Keeps each address and each player within the limits. Every check throws its refusal. */
export class Guard {
  readonly requests: Rate;
  readonly newRooms: Rate;
  readonly hostMoves: Rate;
  readonly playerMoves: Rate;
  readonly wrongPasses: Rate;
  readonly #wrongCodes: Rate;
  readonly #bulkyBodies: Rate;
  readonly #limits: Limits;
  /** Which addresses have found which rooms. */
  readonly #found = new LRUCache<string, true>({ max: MOST_REMEMBERED });
  readonly #streams = new Map<string, number>();
  #allStreams = 0;

  constructor(limits: Limits, now: () => Date) {
    const perMinute = (most: number, what: 'requests' | 'moves' | 'codes'): Rate =>
      new Rate(most, 1, phrase('server.too-fast', { most, what }), now);
    const most = limits.roomsPerAddressHour;
    this.#limits = limits;
    this.requests = perMinute(limits.requestsPerAddressMinute, 'requests');
    this.newRooms = new Rate(most, 60, phrase('server.rooms-too-fast', { most }), now);
    const bulky = limits.bulkyBodiesPerAddressHour;
    this.#bulkyBodies = new Rate(bulky, 60, phrase('server.bulky-too-fast', { most: bulky }), now);
    this.hostMoves = perMinute(limits.hostMovesPerMinute, 'moves');
    this.playerMoves = perMinute(limits.playerMovesPerMinute, 'moves');
    this.wrongPasses = perMinute(limits.wrongPassesPerAddressMinute, 'codes');
    this.#wrongCodes = perMinute(limits.wrongCodesPerAddressMinute, 'codes');
  }

  /**
   * Lets an address learn whether a code exists. One that has tried too many wrong codes learns
   * nothing more, except of rooms that it has found before: a hall's typing mistakes never shut the
   * hall out.
   */
  admit(address: string, code: string, exists: boolean): void {
    if (exists && this.#found.get(`${address} ${code}`)) return;
    const takeBack = this.#wrongCodes.spend(address);
    if (!exists) return;
    takeBack();
    this.remember(address, code);
  }

  remember(address: string, code: string): void {
    this.#found.set(`${address} ${code}`, true);
  }

  /** Counts a body that is over the usual limit, and gives the size that it may reach. */
  allowBulky(address: string): number {
    this.#bulkyBodies.spend(address);
    return this.#limits.bulkyBodyBytes;
  }

  /** Counts an open stream, until the returned function is called. */
  openStream(address: string): () => void {
    const { streams, streamsPerAddress } = this.#limits;
    if (this.#allStreams >= streams || (this.#streams.get(address) ?? 0) >= streamsPerAddress) {
      const why = phrase('server.too-many-streams', { streams, streamsPerAddress });
      throw errorOf('too-many', why);
    }
    this.#countStream(address, 1);
    return () => this.#countStream(address, -1);
  }

  #countStream(address: string, change: number): void {
    const count = (this.#streams.get(address) ?? 0) + change;
    this.#allStreams += change;
    if (count === 0) this.#streams.delete(address);
    else this.#streams.set(address, count);
  }
}
