import type { DeskDevices, NightClient, Preferences } from '@parlour/client/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import type { Problem } from '@parlour/engine';
import type { Night } from './nights.ts';
import { hush, say, type Voice } from './voice.ts';

/** A night that this terminal hosts: a `session` on this machine, or a `room` on a server. */
export interface Hosted extends NightClient {
  readonly session?: Night;
  readonly room?: {
    readonly client: RoomClient;
    readonly notices: readonly Problem[];
    /** Stores a closed room's night among this machine's own, and says how that went. */
    readonly keepCopy: () => Promise<string>;
  };
  /** How to come back, which is said on leaving. */
  readonly farewell: (isClosed: boolean) => string;
  /** Takes in others' moves as they are made, until the returned function is called. */
  readonly follow: () => () => void;
}

export function devicesFor(voice: Voice): DeskDevices {
  return { say, hush, kept: preferencesOf(voice) };
}

export function preferencesOf(voice: Voice): Pick<Preferences, 'voice' | 'nicknames'> {
  return { voice: voice !== 'off', nicknames: voice === 'nicknames' };
}

export function voiceOf({ voice, nicknames }: Preferences): Voice {
  return !voice ? 'off' : nicknames ? 'nicknames' : 'numbers';
}
