import type { DeskState, Preferences } from '@parlour/client/internal/night';
import { t } from '@parlour/messages';

/** What `--voice` takes. Each is followed by the next when the host steps through them. */
export const NEXT_VOICE = { off: 'numbers', numbers: 'nicknames', nicknames: 'off' } as const;

export type Voice = keyof typeof NEXT_VOICE;

export function preferencesOf(voice: Voice): Pick<Preferences, 'voice' | 'nicknames'> {
  return { voice: voice !== 'off', nicknames: voice === 'nicknames' };
}

/** A deck has neither numbers nor nicknames, so its voice is only on or off. */
export function nextVoice(state: DeskState): Partial<Preferences> {
  return state.view.deck ? { voice: !state.voice } : preferencesOf(NEXT_VOICE[voiceOf(state)]);
}

export function nameVoice(state: DeskState): string {
  const isOn = state.view.deck && state.voice;
  return isOn
    ? t('terminal.deck.voice-on')
    : t('terminal.desk.voice.name', { voice: voiceOf(state) });
}

export function voiceOf({ voice, nicknames }: Preferences): Voice {
  return !voice ? 'off' : nicknames ? 'nicknames' : 'numbers';
}
