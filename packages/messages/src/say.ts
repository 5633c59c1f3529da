import * as builtIn from '@parlour/messages/built-in';
import format, { type CompiledMessage } from 'icu-minify/format';
import { FORMATTERS, joinList } from './formatters.ts';
import { localeOf, type Language } from './languages.ts';
import type { MessageId, Phrase, ValuesOf, Words } from './phrase.ts';

export type Catalogue = Readonly<Record<string, CompiledMessage>>;

interface Speaker {
  readonly language: Language;
  readonly catalogue: Catalogue;
}

let current: Speaker = builtIn;

/** Sets the language of all that is said from now on. A program does so once, before it draws. */
export function setLanguage(language: Language, catalogue: Catalogue): void {
  current = { language, catalogue };
}

export function currentLanguage(): Language {
  return current.language;
}

/** Whether the reader's catalogue has a message. */
export function knows(id: string): boolean {
  return Object.hasOwn(current.catalogue, id);
}

/** A message in the reader's language. The id must be written out in the call. */
export function t<Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): string;
export function t(id: string, values?: object): string {
  return fill(id, values, current) as string;
}

/** Words in the reader's language. */
export function say(words: Words): string {
  return sayIn(words, current);
}

/**
 * Words for a documented `message` field, which no choice of language changes. The exception is a
 * page, which has only its own language. So show or send the result, and never compare or store it.
 */
export function inEnglish(words: Words): string {
  return sayIn(words, builtIn);
}

/** A number as the reader's language writes it. */
export function formatNumber(number: number | bigint, options?: Intl.NumberFormatOptions): string {
  return FORMATTERS.getNumberFormat(localeOf(current.language), options).format(number);
}

/** A day or a time as the reader's language writes it. */
export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return FORMATTERS.getDateTimeFormat(localeOf(current.language), options).format(date);
}

/** A message with its values. It is a list of parts only if a tag gave more than text. */
export function fill(id: string, values: object = {}, speaker: Speaker = current): unknown {
  const said = Object.entries(values).map(([name, value]: [string, Words]): [string, string] => [
    name,
    typeof value === 'object' ? sayIn(value, speaker) : (value as string),
  ]);
  // The web's build writes each message in the place of its id.
  const message = Object.hasOwn(speaker.catalogue, id) ? speaker.catalogue[id]! : id;
  return format(message, localeOf(speaker.language), Object.fromEntries(said), {
    formatters: FORMATTERS,
  });
}

function sayIn(words: Words, speaker: Speaker): string {
  if (typeof words !== 'object') return String(words);
  const locale = localeOf(speaker.language);
  if ('figure' in words) {
    return FORMATTERS.getNumberFormat(locale, words.options).format(words.figure);
  }
  if ('lower' in words)
    return sayIn(words.lower, speaker).replace(/^./, (first) => first.toLowerCase());
  if ('items' in words) {
    const items = words.items.map((item) => sayIn(item, speaker));
    const { joiner } = words;
    return joiner === 'and' || joiner === 'or'
      ? joinList(locale, items, joiner)
      : items.join(joiner);
  }
  // A game from elsewhere gives no id, and a newer server may give one that is not known here.
  const { id, values } = words as Phrase;
  if ('message' in words && !Object.hasOwn(speaker.catalogue, id)) return words.message;
  return fill(id, values, speaker) as string;
}
