import { ballName, formatOf, type FormatId } from '@parlour/engine/internal/bingo';
import { speakersOf, tongueOf, type Manner, type Speaker } from './manner.ts';

/** What one voice says. */
export interface Utterance extends Speaker {
  readonly text: string;
  readonly speed: number;
}

/** A ball as it is called, by each voice in turn. */
export function spokenCall(
  format: FormatId,
  ball: number,
  manner: Manner,
  nicknameBy?: (speaker: Speaker) => string,
): Utterance[] {
  const name = ballName(formatOf(format), ball);
  return speakersOf(manner).map((speaker) => {
    const nickname = nicknameBy?.(speaker);
    const once = nickname ? [nickname, name] : [name, digitsOf(ball, manner)];
    return utter(speaker, manner, manner.twice ? [...once, name] : once);
  });
}

/** A deck's faces or question. They are in one language, so a second voice repeats only figures. */
export function spokenWords(texts: readonly string[], manner: Manner): Utterance[] {
  const said = texts.filter(Boolean);
  if (said.length === 0) return [];
  return speakersOf(manner)
    .slice(0, /\p{L}/u.test(said.join('')) ? 1 : undefined)
    .map((speaker) => utter(speaker, manner, manner.twice ? [...said, ...said] : said));
}

export function digitsOf(ball: number, { digits }: Manner): string {
  return digits && ball >= 10 ? [...String(ball)].join(', ') : '';
}

/** Many languages read "13." as "thirteenth", so only English pauses at a full stop. */
export function utter(speaker: Speaker, { speed }: Manner, parts: readonly string[]): Utterance {
  const said = parts.filter(Boolean);
  const sentences = said.map((part) => (/[.?!…]$/.test(part) ? part : `${part}.`));
  const text = tongueOf(speaker) === 'en' ? sentences.join(' ') : said.join('; ');
  return { ...speaker, speed, text };
}
