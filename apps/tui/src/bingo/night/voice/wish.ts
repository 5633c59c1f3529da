// The voice as flags and questions give it.
import type { Preferences } from '@parlour/client/internal/night';
import {
  NICKNAME_LIMITS,
  parseNicknames,
  speakersOf,
  SPEED,
  withNicknames,
  type Manner,
  type MannerChange,
  type Nicknames,
  type Speaker,
} from '@parlour/client/internal/voice';
import { all, fail, ok, parseChoice, unwrap, type Result } from '@parlour/engine';
import { quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { readText } from '../../../cli/input.ts';
import { preferencesOf, type Voice } from './style.ts';

export interface VoiceFlags {
  readonly voice?: string;
  readonly voiceLanguage?: string;
  readonly voiceSpeed?: string;
  readonly twice?: boolean;
  readonly digits?: boolean;
  readonly nicknames?: string;
}

/** What the flags ask of this run's voice. */
export interface VoiceWish {
  readonly preferences: Partial<Preferences>;
  readonly manner: MannerChange;
}

const VOICES: Record<Voice, Voice> = { off: 'off', numbers: 'numbers', nicknames: 'nicknames' };

/** A language's tag, and perhaps a voice's name: `es-MX:Paulina`. Neither may pass for a flag. */
const SPEAKER = /^([a-z]{2,3}(?:[-_][a-z\d]+)*)(?:\s*:\s*([\p{L}\d][^\p{C}]{0,59}))?$/iu;

/** To ask for a way of speaking is to ask for a voice. */
export async function readVoiceFlags(flags: VoiceFlags): Promise<VoiceWish> {
  const asked: Partial<Manner> = {
    ...(flags.voiceLanguage !== undefined && unwrap(parseSpeakers(flags.voiceLanguage))),
    ...(flags.voiceSpeed !== undefined && { speed: unwrap(parseSpeed(flags.voiceSpeed)) }),
    ...(flags.twice && { twice: true }),
    ...(flags.digits === false && { digits: false }),
  };
  const own = flags.nicknames === undefined ? undefined : await readNicknames(flags.nicknames);
  const style = flags.voice ?? (own && 'nicknames');
  const implied = Object.keys(asked).length > 0 ? { voice: true } : {};
  return {
    preferences:
      style === undefined
        ? implied
        : preferencesOf(unwrap(parseChoice(style, phrase('terminal.desk.voice.subject'), VOICES))),
    manner(stored) {
      const manner = { ...stored, ...asked };
      return own ? withNicknames(manner, speakersOf(manner)[0]!, own) : manner;
    },
  };
}

export async function readNicknames(file: string): Promise<Nicknames> {
  return unwrap(parseNicknames(await readText(file, NICKNAME_LIMITS.bytes)));
}

/** Reads `es`, `es,en` or `es:Mónica`. Nothing stands for the screen's language. */
export function parseSpeakers(text: string): Result<Pick<Manner, 'first' | 'second'>> {
  const given = text.trim() === '' ? [] : text.split(',');
  if (given.length > 2) return fail('too-many', phrase('terminal.voice.too-many'));
  const speakers = all(given.map(parseSpeaker));
  return speakers.ok ? ok({ first: speakers.value[0], second: speakers.value[1] }) : speakers;
}

export function formatSpeakers(manner: Manner): string {
  const spelt = speakersOf(manner).map(({ language, name }) =>
    name ? `${language}:${name}` : language,
  );
  return spelt.join(', ');
}

export function parseSpeed(text: string): Result<number> {
  const speed = Number(text.replace(',', '.'));
  if (speed >= SPEED.least && speed <= SPEED.most) return ok(speed);
  return fail(
    'out-of-range',
    phrase('terminal.voice.bad-speed', { ...SPEED, given: quoted(text) }),
  );
}

function parseSpeaker(text: string): Result<Speaker> {
  const [, language, name] = SPEAKER.exec(text.trim()) ?? [];
  if (language) return ok({ language: language.replaceAll('_', '-'), name });
  return fail('bad-voice', phrase('terminal.voice.bad-language', { given: quoted(text.trim()) }));
}
