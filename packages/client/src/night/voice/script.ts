// The caller's words, as against numbers. A desk loads them when it first needs them.
import { ballName, formatOf, type FormatId, type Formatted } from '@parlour/engine/internal/bingo';
import type { Correction } from '@parlour/engine/internal/night';
import { currentLanguage } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';
import { voiceWords } from '@parlour/messages/voice';
import { speakersOf, tongueOf, type Manner, type Nicknames, type Speaker } from './manner.ts';
import { digitsOf, utter, type Utterance } from './speech.ts';

/** A correction, by each voice that has the words for it. If neither has, by the usual voice. */
export function spokenCorrection(
  game: FormatId | Formatted,
  { was, ball }: Correction,
  manner: Manner,
): Utterance[] {
  const format = formatOf(game);
  const able = speakersOf(manner).filter((speaker) => voiceWords(tongueOf(speaker)));
  return (able.length > 0 ? able : speakersOf({})).map((speaker) => {
    const { correction, takeOff, mark } = voiceWords(tongueOf(speaker))!;
    const order = (verb: (name: string) => string, number?: number): string[] =>
      number ? [verb(ballName(format, number)), format.deck ? '' : digitsOf(number, manner)] : [];
    return utter(speaker, manner, [correction, ...order(takeOff, was), ...order(mark, ball)]);
  });
}

/** The calls of a language's halls, if it has a catalogue. */
function traditionalNicknames(speaker: Speaker): Nicknames {
  const lines = voiceWords(tongueOf(speaker))?.nicknames.matchAll(/^(\d+) (.+)$/gm) ?? [];
  return Object.fromEntries([...lines].map(([, ball, nickname]) => [Number(ball), nickname!]));
}

export function nicknamesOf({ own }: Manner, speaker: Speaker): Nicknames {
  return { ...traditionalNicknames(speaker), ...own[tongueOf(speaker)] };
}

/** Keeps only what differs from tradition. */
export function withNicknames(manner: Manner, speaker: Speaker, changes: Nicknames): Manner {
  const traditional = traditionalNicknames(speaker);
  const changed = Object.entries({ ...manner.own[tongueOf(speaker)], ...changes }).filter(
    ([ball, nickname]) => nickname !== (traditional[Number(ball)] ?? ''),
  );
  return withOwnSet(manner, speaker, Object.fromEntries(changed));
}

/** Puts a whole set in place of the host's own. An empty one brings back tradition. */
export function withOwnSet(manner: Manner, speaker: Speaker, set: Nicknames = {}): Manner {
  return { ...manner, own: { ...manner.own, [tongueOf(speaker)]: set } };
}

/** A voice's language, as the reader calls it. */
export function nameLanguage(speaker: Speaker): string {
  const tongue = tongueOf(speaker);
  const names = new Intl.DisplayNames(localeOf(currentLanguage()), { type: 'language' });
  // `Intl` throws at a tag that is not well formed, and a device may list one.
  return (/^[a-z]{2,3}$/.test(tongue) && names.of(tongue)) || speaker.language;
}
