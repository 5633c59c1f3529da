import { Desk, type NightClient, type Preferences } from '@parlour/client/internal/night';
import type { Problem } from '@parlour/engine';
import type { Night } from './nights.ts';
import { hush, say, type Voice } from './voice.ts';

/** A night that this terminal hosts: a `session` on this machine, or a `room` on a server. */
export interface Hosted extends NightClient {
  readonly session?: Night;
  readonly room?: {
    readonly link: string;
    readonly notices: readonly Problem[];
    /** Stores a closed room's night among this machine's own, and says how that went. */
    readonly keepCopy: () => Promise<string>;
  };
  /** How to come back, which is said on leaving. */
  readonly farewell: (isClosed: boolean) => string;
  /** Takes in others' moves as they are made, until the returned function is called. */
  readonly follow: () => () => void;
}

let lastKeyAt = 0;

export function openDesk(night: NightClient, voice: Voice): Desk {
  // Keys wait in a queue while the screen draws, so a bounce is timed by when they arrived.
  const pressedAt = (): number => lastKeyAt;
  const desk = new Desk(night, { pressedAt, say, hush, kept: preferencesOf(voice) });
  desk.follow();
  return desk;
}

export function timeKeys(): void {
  process.stdin.on('keypress', () => (lastKeyAt = performance.now()));
}

export function preferencesOf(voice: Voice): Pick<Preferences, 'voice' | 'nicknames'> {
  return { voice: voice !== 'off', nicknames: voice === 'nicknames' };
}

export function voiceOf({ voice, nicknames }: Preferences): Voice {
  return !voice ? 'off' : nicknames ? 'nicknames' : 'numbers';
}
