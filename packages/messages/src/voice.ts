import VOICES from '../dist/voice.js';
import { findLanguage } from './languages.ts';
import { fill } from './say.ts';

/** All that a caller says besides numbers. */
export interface VoiceWords {
  readonly correction: string;
  readonly takeOff: (ball: string) => string;
  readonly mark: (ball: string) => string;
  /** On each line a ball, a space and its nickname. */
  readonly nicknames: string;
}

/** The caller's words in a voice's language, which need not be the reader's. */
export function voiceWords(tag: string): VoiceWords | undefined {
  const language = findLanguage(tag);
  const catalogue = language && VOICES[language];
  if (!catalogue) return undefined;
  const speaker = { language, catalogue };
  return {
    correction: fill('voice.correction', {}, speaker) as string,
    takeOff: (ball) => fill('voice.take-off', { ball }, speaker) as string,
    mark: (ball) => fill('voice.mark', { ball }, speaker) as string,
    nicknames: fill('voice.nicknames', {}, speaker) as string,
  };
}
