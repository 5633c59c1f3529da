import type { Preferences } from '@parlour/client/internal/night';

/** What `--voice` takes. Each is followed by the next when the host steps through them. */
export const NEXT_VOICE = { off: 'numbers', numbers: 'nicknames', nicknames: 'off' } as const;

export type Voice = keyof typeof NEXT_VOICE;

export function preferencesOf(voice: Voice): Pick<Preferences, 'voice' | 'nicknames'> {
  return { voice: voice !== 'off', nicknames: voice === 'nicknames' };
}

export function voiceOf({ voice, nicknames }: Preferences): Voice {
  return !voice ? 'off' : nicknames ? 'nicknames' : 'numbers';
}
