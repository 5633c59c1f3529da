import { printable } from '../../words.ts';

/** What a file says of a ticket besides its cells. */
export interface Tags {
  /** Its serial or code, as written: `17`, `A-017`. */
  readonly label?: string | undefined;
  /** Whose it is. */
  readonly holder?: string | undefined;
}

const LONGEST_TAG = /^(.{80}).+/su;

const NUMBER_WORD = String.raw`(?:no\.?|nr\.?|number|id|#)`;
const TICKET_WORD = String.raw`(?:ticket|card|serial|label)[ _-]?${NUMBER_WORD}?`;
const HOLDER_WORD = String.raw`(?:name|holder|player|owner|buyer|guest)(?:[ _-]?name)?`;
const LABEL = String.raw`(\d{1,3} \d{3}\b|[a-z]{0,4}-?\d[\w/-]*)`;

/** The surest first: beside a column of tickets, one of plain numbers counts the rows. */
const LABEL_KEYS = [TICKET_WORD, NUMBER_WORD].map((word) => new RegExp(`^${word}$`, 'i'));
const HOLDER_KEY = new RegExp(`^${HOLDER_WORD}$`, 'i');

const OPENING_LABEL = new RegExp(
  String.raw`^(?:${TICKET_WORD}|${NUMBER_WORD}|(?=\d+$)):? ?${LABEL}(?: of \d+)?[ :.(–-]*(.*?)\)?$`,
  'i',
);
const CLOSING_LABEL = new RegExp(
  String.raw`(?:\b${TICKET_WORD}|(?<!(?:night|game|round|table|page|strip) )n[or]\.) ?${LABEL}$`,
  'i',
);
const CODE = /^[a-z]{1,4}(-\d+|\d{3,})$/i;
const NAMED_HOLDER = new RegExp(`^${HOLDER_WORD}:? (.+)`, 'i');

/** Which of a table's columns, or of an object's keys, give the tags. One that none gives is -1. */
export function findTagKeys(keys: readonly string[]): { label: number; holder: number } {
  const placeOf = (word: RegExp): number => keys.findIndex((key) => word.test(key));
  return {
    label: LABEL_KEYS.map(placeOf).find((place) => place >= 0) ?? -1,
    holder: placeOf(HOLDER_KEY),
  };
}

/** The tags in a heading such as `Ticket 7: Mari`, `Strip 3 No. 17` or `Name: Mari`. */
export function tagsInHeading(heading: string): Tags {
  const [, label, holder] = OPENING_LABEL.exec(heading) ?? CLOSING_LABEL.exec(heading) ?? [];
  return { label, holder: holder || NAMED_HOLDER.exec(heading)?.[1] };
}

/** Whether a field can be a name, as opposed to a cell, mistyped or not. */
export function isName(field: string): boolean {
  return /\p{L}{2}/u.test(field) && !/\d|^(free|fs|null)$/i.test(field);
}

/** The tags in the fields that open a row under no header: a name, a label, or one of each. */
export function tagsInFields(fields: readonly string[]): Tags | undefined {
  const [other, ...more] = fields.filter((field) => !isName(field));
  const label = other && (CODE.test(other) ? other : tagsInHeading(other).label);
  if (more.length > 0 || (other && !label)) return undefined;
  const names = fields.filter(
    (field) => isName(field) && !LABEL_KEYS.some((key) => key.test(field)),
  );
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
