export {
  speakersOf,
  SPEED,
  tongueOf,
  type Manner,
  type MannerChange,
  type MannerStore,
  type Nicknames,
  type Speaker,
} from '../night/voice/manner.ts';
export {
  formatNicknames,
  NICKNAME_LIMITS,
  parseNickname,
  parseNicknames,
} from '../night/voice/nickname-file.ts';
export { nameLanguage, nicknamesOf, withNicknames, withOwnSet } from '../night/voice/script.ts';
export type { Utterance } from '../night/voice/speech.ts';
