import type { Phrase } from '@parlour/messages';
import type { Failure } from '../../result.ts';
import { printable } from '../../words.ts';
import * as known from './vocabulary.ts';

/** What a file says of a ticket besides its cells. */
export interface Tags {
  /** Its serial or code, as written: `17`, `A-017`. */
  readonly label?: string | undefined;
  /** Whose it is. */
  readonly holder?: string | undefined;
}

/** What a file holds in the place of one ticket. Whether it is a valid one is not yet known. */
export interface Found extends Tags {
  readonly rows: unknown;
  /** The line of each row, in a file of lines. */
  readonly lines?: readonly number[];
  /** Whether some cell is written as having no number, rather than left empty. */
  readonly hasSign: boolean;
}

/** A file, read as one format's. */
export interface Reading {
  readonly tickets: readonly Found[];
  readonly drawn?: unknown;
  readonly remarks: readonly Phrase[];
  /** Why it cannot be that format's. The tickets found so far still show how well it fits. */
  readonly failure?: Failure | undefined;
}

/** A possible label, after a word that is not known to introduce one: `Lippu` and `35`. */
export interface LabelClue extends Tags {
  readonly word: string;
}

const LONGEST_TAG = /^(.{80}).+/su;

const pattern = (source: string): RegExp => new RegExp(source, 'iu');

/** Unlike `\b`, this knows letters with accents. */
const whole = (word: string): string => String.raw`(?<![\p{L}\d])${word}(?![\p{L}\d])`;

const TICKET_WORD = `${known.TICKET}[ _-]?${known.NUMBER}?`;
const LABEL = String.raw`(\d{1,3} \d{3}\b|[a-z]{0,4}-?\d[\w/-]*)(?: ${known.OUT_OF} \d+)?`;

const OTHER_KEY = pattern(whole(known.OTHER_COLUMN));
const HOLDER_KEY = pattern(`^${known.HOLDER_KIND}? ?${known.HOLDER}$`);
const SURNAME_KEY = pattern(`^${known.SURNAME}$`);
/** In order of preference: beside a "Ticket" column, a "No." column only counts the rows. */
const LABEL_KEYS = [
  `^${TICKET_WORD}$`,
  whole(TICKET_WORD),
  `^(${known.NUMBER}|${known.CODE})$`,
].map(pattern);

const LABEL_AND_HOLDER = String.raw`:? ?${LABEL}(?: ?[:(–-] ?(.*?)\)?)?$`;
const OPENING_LABEL = pattern(
  String.raw`^(?:${TICKET_WORD}|${known.NUMBER}|(?=\d+$)):? ?${LABEL}[ :.(–-]*(.*?)\)?$`,
);
const CLOSING_LABEL = pattern(
  String.raw`(?:\b${TICKET_WORD}|(?<!${known.OCCASION} )${known.NUMBER_SIGN})${LABEL_AND_HOLDER}`,
);
const UNKNOWN_LABEL = pattern(String.raw`^(\p{L}[\p{L} .#]*?)${LABEL_AND_HOLDER}`);
const BARE_KEY = pattern(`^(${TICKET_WORD}|${known.NUMBER})$`);
const CODE = /^[a-z]{1,4}(-\d+|\d{3,})$/i;
const NAMED_HOLDER = pattern(`^${known.HOLDER}:? (.+)`);
const NO_NAME = pattern(String.raw`\d|^(${known.FREE}|fs|null)$`);

/** Which of a table's columns, or of an object's keys, give the tags, and which say nothing known. */
export interface TagKeys {
  readonly label: number | undefined;
  /** A name, then a surname. */
  readonly holder: readonly number[];
  readonly unknown: readonly number[];
}

export function findTagKeys(written: readonly string[]): TagKeys {
  const keys = written.map((key) => key.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
  const places = [...keys.keys()].filter((place) => !OTHER_KEY.test(keys[place]!));
  const first = (words: readonly RegExp[], among: readonly number[]): number[] =>
    words.flatMap((word) => among.find((place) => word.test(keys[place]!)) ?? []);
  const holder = first([HOLDER_KEY, SURNAME_KEY], places);
  const unknown = places.filter((place) => !holder.includes(place));
  return { label: first(LABEL_KEYS, unknown)[0], holder, unknown };
}

export function tagsAt({ label, holder }: TagKeys, values: readonly string[]): Tags {
  return {
    label: values[label ?? -1],
    holder: holder
      .map((at) => values[at])
      .join(' ')
      .trim(),
  };
}

/** The tags in a heading such as `Ticket 7: Mari`, `Strip 3 No. 17` or `Name: Mari`. */
export function tagsInHeading(heading: string): Tags {
  const [, label, holder] = OPENING_LABEL.exec(heading) ?? CLOSING_LABEL.exec(heading) ?? [];
  return { label, holder: holder || NAMED_HOLDER.exec(heading)?.[1] };
}

export function clueInHeading(heading: string): LabelClue | undefined {
  const [, word, label, holder] = UNKNOWN_LABEL.exec(heading) ?? [];
  return word && !OTHER_KEY.test(word) ? { word, label, holder } : undefined;
}

/** Whether a field can be a name, as opposed to a cell, mistyped or not. */
export function isName(field: string): boolean {
  return /\p{L}{2}/u.test(field) && !NO_NAME.test(field);
}

/** The tags in the fields that open a row under no header: a name, a label, or one of each. */
export function tagsInFields(fields: readonly string[]): Tags | undefined {
  const [other, ...more] = fields.filter((field) => !isName(field));
  const label = other && (CODE.test(other) ? other : tagsInHeading(other).label);
  if (more.length > 0 || (other && !label)) return undefined;
  const names = fields.filter((field) => isName(field) && !BARE_KEY.test(field));
  return { label, holder: names.join(' ') };
}

/** Tags that are safe to show, without what a spreadsheet adds to a number. Empty ones are left out. */
export function tidyTags({ label, holder }: Tags): { label?: string; holder?: string } {
  const tidy = (tag: string): string => printable(tag.trim().replace(LONGEST_TAG, '$1…'));
  return {
    ...(label?.trim() && { label: tidy(label.replace(/^'?(\d+)([.,]00?)?$/, '$1')) }),
    ...(holder?.trim() && { holder: tidy(holder) }),
  };
}
